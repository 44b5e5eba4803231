// Times the built library on mid-game matches, and prints a line of JSON for each task.
// It is JavaScript so that plain Node runs it, and resolves 'sw-bench' to dist/ as a user's script does.

import champion from 'sw-bench/bots/champion';
import expand from 'sw-bench/bots/expand';
import { createMatch } from 'sw-bench/sim';

const SECONDS_EACH = 0.6;
const game = process.argv[2];
// Ten turns of Batalja count as one second of Space War.
const second = createMatch({ game }).world(0).rules.turnBased ? 10 : 1;
const COARSE = 0.3 * second;

const matches = [];
for (let seed = 1; matches.length < 8; seed++) {
  const match = createMatch({ game, seed }).play([expand, expand], 8 * second);
  if (!match.isOver) matches.push(match);
}

const rollout = (bot, thinkEvery) => (match) =>
  match.world(0).rollout({ me: bot, enemy: bot }, { until: match.time + 5 * second, seed: 1, thinkEvery }).lead;

const TASKS = {
  clone: (match) => match.clone().time,
  // A clone is copied in full only when it is first used.
  'clone, and advance 0.1 s or a turn': (match) => match.clone().advance(second / 10).ships[0],
  'the same, and clone the result': (match) =>
    match
      .clone()
      .advance(second / 10)
      .clone().time,
  'clone, and advance 5 s or 50 turns': (match) => match.clone().advance(5 * second).ships[0],
  'rollout, nobody': rollout(),
  'rollout, expand': rollout(expand),
  'rollout, expand, coarse': rollout(expand, COARSE),
  'rollout, champion': rollout(champion),
  'rollout, champion, coarse': rollout(champion, COARSE),
};

function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function rateOf(task) {
  const started = cpuSeconds();
  let calls = 0;
  for (let rounds = 1; cpuSeconds() - started < SECONDS_EACH; rounds = Math.ceil(1.3 * rounds)) {
    for (let round = 0; round < rounds; round++) for (const match of matches) task(match);
    calls += rounds * matches.length;
  }
  return calls / (cpuSeconds() - started);
}

for (const [what, task] of Object.entries(TASKS)) {
  // The first pass compiles the code.
  rateOf(task);
  console.log(JSON.stringify({ what, rate: rateOf(task), work: matches.map(task) }));
}
