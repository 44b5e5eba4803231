import { writeFileSync } from 'node:fs';
import champion from 'sw-bench/bots/champion';
import expand from 'sw-bench/bots/expand';
import { createMatch } from 'sw-bench/sim';

const match = createMatch({ game: 'spacewar', seed: 1 });
match.play([expand, champion], 2);

// Would the champion have saved this game?
const other = match.clone();
other.play([champion, champion]);
match.play([expand, champion]);

console.log(`expand scores ${match.scores[0]}, and champion ${other.scores[0]}`);
writeFileSync('what-if.replay', other.replay());
