import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { botThat, workspace } from '../testing/workspace.ts';

describe('a batch', () => {
  test('prints the contract in JSON, and stores the same scores', async () => {
    const { json, read } = workspace();
    const report = await json('expand -n 7 --seed 0');
    expect(report).toMatchObject({ game: 'spacewar', bot: 'expand', seed: 0 });
    expect(report.opponents.map(({ name }) => name)).toEqual(['sample', 'attack', 'expand']);
    const records = read('results', report.run, 'matches.jsonl').trim().split('\n').map(JSON.parse);
    for (const [pairing, opponent] of report.opponents.entries()) {
      expect(opponent).toMatchObject({ matches: 7, faults: 0 });
      expect(opponent.wins + opponent.draws + opponent.losses).toBe(7);
      expect(opponent.ci95[0]).toBeLessThanOrEqual(opponent.mean);
      expect(opponent.ci95[1]).toBeGreaterThanOrEqual(opponent.mean);
      expect(records.filter((record) => record.pairing === pairing).map(({ score }) => score)).toEqual(opponent.scores);
    }
  });

  test("says when a name means the user's own bot, which qualify never takes for the course's", async () => {
    const { run, json } = workspace({ 'expand/bot.ts': botThat('') });
    expect((await run('sample -n 1')).stderr).toMatch(/expand is your own expand.bot\.ts here/);
    expect((await json('qualify sample -n 4 --seed 1')).opponents[2]).toMatchObject({ name: 'expand', losses: 4 });
  });

  test.each([1, 501])('-n %i plays exactly that many', async (count) => {
    const { opponents } = await workspace().json(`bench sample --vs sample -n ${count}`);
    expect(opponents[0].scores).toHaveLength(count);
  });

  test('the seed alone decides the scores, whatever -j is', async () => {
    const { json } = workspace();
    const scores = async (options) =>
      (await json(`expand --vs expand,sample -n 40 ${options}`)).opponents.map((o) => o.scores);
    const alone = await scores('--seed 5 -j 1');
    expect(await scores('--seed 5 -j 5')).toEqual(alone);
    expect(await scores('--seed 6 -j 1')).not.toEqual(alone);
  });

  test('without a seed, picks a new one and prints it', async () => {
    const { run, json } = workspace();
    const { seed, opponents } = await json('sample --vs sample -n 20');
    expect((await json(`sample --vs sample -n 20 --seed ${seed}`)).opponents[0].scores).toEqual(opponents[0].scores);
    const printed = (await run('sample --vs sample -n 1')).stdout.match(/seed (\d+)/)[1];
    expect(Number(printed)).not.toBe(seed);
  });

  test('the command beside a worst seed plays that match again, even after the bot is edited', async () => {
    const { json, run, write } = workspace({ 'mine.ts': botThat('world.send(world.mine[0], world.planets[12], 1);') });
    const { opponents } = await json('mine.ts --vs attack,sample -n 6 --seed 3');
    write('mine.ts', 'broken(');
    const { command, score, seat } = opponents[1].worst.at(-1);
    const { stdout } = await run(command.replace('npx sw-bench ', ''));
    expect(stdout.match(/SCORE: (\d+) (\d+)/)[1 + seat]).toBe(String(score));
  });

  test.each([
    ['-n 0', /--matches.*whole number from 1 to/],
    ['-n -5', /--matches.*whole number from 1 to/],
    ['-n abc', /--matches.*whole number from 1 to/],
    ['-n 1.5', /--matches.*whole number from 1 to/],
    ['-j 0', /--jobs.*whole number from 1 to/],
    ['--seed 4294967296', /--seed.*whole number from 0 to/],
    ['--game chess', /--game.*spacewar/],
    ['--vs sample,', /--vs.*separated by commas/],
  ])('%s is refused, naming the option and what it takes', async (options, message) => {
    const { run, folder } = workspace();
    expect(await run(`sample ${options}`)).toMatchObject({
      exitCode: 2,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
    expect(readdirSync(folder)).toEqual([]);
  });
});
