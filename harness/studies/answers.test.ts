import { describe, expect, test } from 'vitest';
import { sourceOf, storedText } from '../testing/runs.ts';
import { botThat, workspace } from '../testing/workspace.ts';

const IDLE = botThat('');

/** `expand`, with one line of its source changed. */
function expandWith(part, replacement) {
  expect(sourceOf('expand')).toContain(part);
  return sourceOf('expand').replace(part, replacement);
}

describe('qualify', () => {
  test('fails a weak bot, and says that two opponents are stand-ins', async () => {
    const { run, json } = workspace();
    const { exitCode, stdout } = await run('qualify sample -n 30 --seed 1');
    expect(exitCode).toBe(1);
    expect(stdout).toMatch(/Not passed[\s\S]*800 of 900[\s\S]*attack and expand stand in for/);
    expect(await json('report')).toMatchObject({ passChance: 0, required: 0.95, opponents: [{ matches: 30 }, {}, {}] });
  });

  test('passes at the chance asked for', async () => {
    const { run, json } = workspace();
    const command = 'qualify expand --vs expand -n 100 --seed 1';
    const { passChance, passMark } = await json(command);
    expect(passMark).toBe(267);
    expect((await run(`${command} --chance ${Math.floor(100 * passChance)}`)).exitCode).toBe(0);
    expect((await run(`${command} --chance ${Math.floor(100 * passChance) + 1}`)).exitCode).toBe(1);
  });
});

describe('compare', () => {
  test.each([
    ['expand sample', 'better', 0],
    ['sample expand', 'worse', 1],
    ['expand sample --vs sample,attack', 'better', 0],
  ])('%s is soon found %s', async (bots, verdict, exitCode) => {
    const result = await workspace().run(`compare ${bots} --seed 1 --json`);
    expect(result.exitCode).toBe(exitCode);
    expect(JSON.parse(result.stdout)).toMatchObject({
      verdict,
      matchesNeeded: 0,
      played: expect.toSatisfy((n) => n < 200),
    });
  });

  test('stops at the same match whatever -j is', async () => {
    const { json, path } = workspace({ 'mine.ts': sourceOf('mybot') });
    for (const jobs of [1, 5]) await json(`compare mine.ts expand --vs attack --seed 2 -j ${jobs} --results j${jobs}`);
    expect(storedText(path('j5'))).toBe(storedText(path('j1')));
  });

  test('at its cap it is undecided, and estimates the matches still needed', async () => {
    const { run } = workspace({ 'twin.ts': sourceOf('sample').replace('= 20', '= 21') });
    const { exitCode, stdout } = await run('compare twin.ts sample -n 100 --seed 1');
    expect(exitCode).toBe(3);
    expect(stdout).toMatch(/Undecided: the difference is [\s\S]*about [\d,]+ more matches[\s\S]*\n100 matches in/);
  });

  test.each(['sample', 'copy.ts', 'copy.ts --vs expand'])('sample and %s are recognised as identical', async (rest) => {
    const { run } = workspace({ 'copy.ts': `// Mine now.\n${sourceOf('sample').replaceAll('\n', '\r\n')}` });
    const { exitCode, stdout } = await run(`compare sample ${rest} --json`);
    expect(exitCode).toBe(3);
    expect(JSON.parse(stdout)).toMatchObject({ verdict: 'undecided', reason: 'identical', played: 0, difference: 0 });
  });
});

describe('tournament', () => {
  test('a round robin has a full cross table, best first', async () => {
    const { ratings } = await workspace({ 'idle.ts': IDLE }).json('tournament idle.ts expand sample -n 60 --seed 1');
    expect(ratings[0]).toMatchObject({ name: 'expand', clearOfNext: true });
    for (const [row, { against }] of ratings.entries())
      for (const [column, score] of against.entries())
        expect(score).toEqual(row === column ? null : expect.closeTo(100 - ratings[column].against[row]));
  });

  test('a gauntlet plays only the first bot against the others', async () => {
    const { pairings, ratings } = await workspace().json('tournament --gauntlet attack sample expand -n 4');
    expect(pairings.map(({ bot, name }) => `${bot} ${name}`)).toEqual(['attack sample', 'attack expand']);
    expect(ratings).toHaveLength(3);
  });
});

test.each([
  ['tournament sample', /from 2 to 64 bots/],
  ['tournament sample expand sample', /sample is entered twice/],
  ['compare sample expand --margin 0', /--margin.*from 0.01 to 25/],
  ['qualify sample --chance 0.95', /--chance.*per cent/],
  ['sample --vs sample@prev', /no run in results has an earlier version of sample/],
  ['sample --vs sample@abcdef', /no such version/],
])('%s is refused', async (command, message) => {
  expect(await workspace().run(command)).toMatchObject({
    exitCode: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

test('with --ally, each of the compared bots has it for a teammate', async () => {
  const { json, read } = workspace();
  const { folder } = await json('compare expand attack --vs sample --ally sample --game batalja-2v2 -n 2');
  expect(JSON.parse(read(folder, 'manifest.json')).pairings).toEqual([
    { ours: [0, 3], theirs: [2] },
    { ours: [1, 3], theirs: [2] },
  ]);
});

describe('versions', () => {
  test('@prev and @HASH play a bot as it was', async () => {
    const { json, write } = workspace();
    const versions = [];
    for (const bot of ['attack', 'sample', 'expand']) {
      write('bots/mine/bot.ts', sourceOf(bot));
      versions.push((await json('mine --vs sample -n 1')).hash);
    }
    const play = async (opponents) => (await json(`./bots/mine --vs ${opponents} -n 8 --seed 1`)).opponents;
    for (const _ of ['once', 'again']) {
      const [previous, first, sample, attack] = await play(`mine@prev,mine@${versions[0].slice(0, 6)},sample,attack`);
      expect(previous).toMatchObject({ name: 'mine@prev', hash: versions[1], scores: sample.scores });
      expect(first).toMatchObject({ hash: versions[0], scores: attack.scores });
    }
  });

  test('a batch says how the bot moved, against the same opponents under the same conditions', async () => {
    const { json, run, write } = workspace({ 'mine.ts': sourceOf('sample') });
    const before = await json('mine.ts --vs sample -n 100');
    expect((await json('mine.ts --vs expand,sample -n 1')).moved).toBeNull();
    await json(`mine.ts --vs sample,attack -n 2 --game batalja`);
    write('mine.ts', sourceOf('expand'));
    const { moved, opponents } = await json('mine.ts --vs attack,sample -n 100');
    const mean = expect.closeTo(opponents[1].mean - before.opponents[0].mean);
    expect(moved).toMatchObject({ since: before.hash, opponents: [{ name: 'sample', mean }] });
    expect(moved.command).toBe(`npx sw-bench compare mine.ts mine.ts@${before.hash} --vs attack,sample`);
    expect((await run('report')).stdout).toMatch(/Since its previous version: \+\d+\.\d \(\+.*\) vs sample/);
    const elsewhere = await json('mine.ts --vs sample -n 2 --game batalja-2v2 --ally attack');
    expect(elsewhere.moved).toMatchObject({
      opponents: [],
      command: expect.stringMatching(/--game batalja-2v2 --ally attack$/),
    });
  });
});

describe('why do I lose', () => {
  const weaknessesOf = async (source, options) =>
    (await workspace({ 'mine.ts': source }).json(`mine.ts ${options} --seed 1`)).weaknesses;

  test.each([25, 35, 40])('a bot that ignores planets over %i away is weakest when neutrals are far', async (reach) => {
    const source = expandWith('if (cost === 0)', `if (cost === 0 || source.distanceTo(planet) > ${reach})`);
    const { features, watch } = await weaknessesOf(source, '-n 200');
    expect(features[0]).toMatchObject({ name: expect.stringMatching(/distance to the.* neutral/), weakWhen: 'high' });
    expect(watch[0]).toMatchObject({ why: 'first weakness', turnedAt: expect.any(Number) });
  });

  test('a bot that takes the first planet for its home is weakest in the second seat', async () => {
    const source = expandWith('source.timeTo(planet)', 'world.planets[0].timeTo(planet)');
    expect((await weaknessesOf(source, '-n 200')).features[0]).toMatchObject({ name: 'seat', weakWhen: 'high' });
  });

  test('sample against itself has no weakness', async () => {
    const weaknesses = await weaknessesOf(sourceOf('sample'), '--vs sample -n 6000');
    expect(weaknesses).toMatchObject({ matches: 6000, features: [], phases: [] });
  });

  test("a bot's own figures join the search", async () => {
    const source = expandWith(
      'const { forecast } = world;',
      `world.record('nap', nap); world.record('noise', noise);
      if (world.time < nap) return;
      const { forecast } = world;`,
    ).replace('export default', 'const [nap, noise] = [2 * Math.random() ** 3, Math.random()];\n$&');
    expect((await weaknessesOf(source, '--vs expand -n 400')).figures).toMatchObject([
      { name: 'nap', weakWhen: 'high' },
    ]);
  });
});
