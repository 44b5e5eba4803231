// Replays recordings of the real engines through ours.

import { filesInArguments, readText } from './files.ts';
import { checkVector } from './spacewar/vectors.ts';

const files = filesInArguments('npm run -s conformance -- PATH...');
const results = files
  .filter((file) => file.endsWith('.json'))
  .map((file) => ({ file, difference: checkVector(JSON.parse(readText(file))) }));

for (const { file, difference } of results) if (difference) console.log(`${file}: ${difference}`);
const matched = results.filter(({ difference }) => difference === undefined).length;
console.log(`matched ${matched} of ${results.length}`);
process.exitCode = matched > 0 && matched === results.length ? 0 : 1;
