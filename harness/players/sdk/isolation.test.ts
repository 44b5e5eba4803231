import { expect, test } from 'vitest';
import { gameById } from '../../../sdk/games/index.ts';
import { attack, FAILING, LIKE_PLAIN, PACED, packInto, sourceOfOdd } from '../../testing/odd-bots.ts';
import { sourceOf } from '../../testing/runs.ts';
import { botThat, workspace } from '../../testing/workspace.ts';

const PLAIN = ['', attack()];
const ISOLATED = 'globalThis.isOdd = true;';

/** What became of `sample`'s matches against each bot, by name. `sample` draws random numbers, so it shows any leak. */
async function play(space, bots, options) {
  const { opponents } = await space.json(['sample', '--vs', bots.join(','), '--seed', '1', ...options.split(' ')]);
  return Object.fromEntries(opponents.map((opponent) => [opponent.name, opponent]));
}

const course = ({ scores, faults, opponentFaults, weakness }) => ({ scores, faults, opponentFaults, weakness });

/** Plays each bot in process and packed, and returns the ships that it had at each look. */
async function bothWays(bots) {
  const space = workspace();
  const names = Object.keys(bots);
  for (const [at, name] of names.entries()) {
    space.write(`bot${at}.ts`, sourceOfOdd(bots[name]));
    await packInto(space, `bot${at}.ts`, `packed${at}`, gameById('batalja'));
  }
  const entered = names.flatMap((_, at) => [`bot${at}.ts`, `packed${at}`]);
  const { folder, opponents } = await space.json(`sample --vs ${entered} --game batalja --seed 1 -n 1 -j 1`);
  const records = space.read(folder, 'matches.jsonl').trim().split('\n').map(JSON.parse);
  const courses = records.map(({ score, ticks, standings }, at) => ({
    score,
    ticks,
    standings,
    faults: opponents[at].opponentFaults,
  }));
  return names.map((name, at) => ({
    name,
    inProcess: courses[2 * at],
    packed: courses[2 * at + 1],
    troubles: opponents[2 * at].troubles,
  }));
}

test('odd bots play as the plain one does, in process and packed', async () => {
  const [plain, ...odd] = await bothWays({ plain: PLAIN, ...LIKE_PLAIN });
  expect(plain.packed).toEqual({ ...plain.inProcess, faults: 0 });
  for (const { name, inProcess, packed } of odd)
    expect.soft({ inProcess, packed }, name).toEqual({ inProcess: plain.packed, packed: plain.packed });
});

test('every clock and timer shows game time, in process and packed', async () => {
  const [plain, first, ...others] = await bothWays({ plain: PLAIN, ...PACED });
  expect(first.packed).toEqual({ ...first.inProcess, faults: 0 });
  expect(first.packed).not.toEqual(plain.packed);
  for (const { name, inProcess, packed } of others)
    expect.soft({ inProcess, packed }, name).toEqual({ inProcess: first.packed, packed: first.packed });
});

test('odd bots fail at the same turn in process and packed', async () => {
  for (const { name, inProcess, packed, troubles } of await bothWays(FAILING)) {
    expect.soft(packed, name).toEqual({ ...inProcess, faults: 1 });
    expect.soft(troubles[0]?.example.fault.message, name).toMatch(FAILING[name][2]);
  }
});

test.each(['spacewar', 'batalja-2v2'])('in %s, a bot scores the same on a thread of its own', async (game) => {
  const space = workspace({
    'shared.ts': "export { default } from 'sw-bench/bots/tempo';",
    'isolated.ts': `${ISOLATED} export { default } from 'sw-bench/bots/tempo';`,
    'random.ts': `${ISOLATED} ${sourceOf('sample')}`,
  });
  const results = await play(space, ['shared.ts', 'isolated.ts', 'sample', 'random.ts'], `--game ${game} -n 2`);
  expect(course(results['isolated.ts'])).toEqual(course(results['shared.ts']));
  expect(course(results['random.ts'])).toEqual(course(results.sample));
});

test('two bots may give one method two meanings, whatever -j is', async () => {
  const picking = (index) =>
    botThat(attack('targets.pick()'), { before: `Array.prototype.pick = function () { return this.at(${index}); };` });
  const space = workspace({
    'first.ts': picking(0),
    'last.ts': picking(-1),
    'plain-first.ts': botThat(attack('targets.at(0)')),
    'plain-last.ts': botThat(attack('targets.at(-1)')),
  });
  const scores = async (words) => (await space.json(`${words} --seed 1 -n 2`)).opponents[0].scores;
  expect(await scores('first.ts --vs last.ts -j 2')).toEqual(await scores('plain-first.ts --vs plain-last.ts -j 1'));
});

test("Node's own random numbers follow the seed", async () => {
  const before = 'import { randomBytes, randomInt, webcrypto } from "node:crypto";';
  const think =
    "world.record('drawn', randomInt(1e9) + randomBytes(1)[0] + webcrypto.getRandomValues(new Uint32Array(1))[0]);";
  const { json, read } = workspace({ 'bot.ts': botThat(think, { before }) });
  const drawn = async () =>
    read((await json('bot.ts --vs sample --game batalja --seed 1 -n 2')).folder, 'matches.jsonl').match(/"drawn":\d+/g);
  const first = await drawn();
  expect(await drawn()).toEqual(first);
  expect(new Set(first).size).toBe(2);
});

test('promises that never end are a fault, and the batch goes on', async () => {
  const space = workspace({ 'bot.ts': botThat('(async () => { for (;;) await null; })();') });
  const { 'bot.ts': result } = await play(space, ['bot.ts'], '-n 1');
  expect(result).toMatchObject({ faults: 0, opponentFaults: 1, troubles: [{ kind: 'timeout' }] });
});

test('each bot has the whole memory limit, whatever the other one and earlier matches took', async () => {
  const before = 'const table = new Uint8Array(560 * 2 ** 20).fill(1);';
  const { json } = workspace({ 'bot.ts': botThat('if (table[world.time] !== 1) throw 1;', { before }) });
  const { opponents } = await json('bot.ts --vs bot.ts --game batalja -n 2 -j 1');
  expect(opponents[0]).toMatchObject({ matches: 2, faults: 0, opponentFaults: 0 });
});
