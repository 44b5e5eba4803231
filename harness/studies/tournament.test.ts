import { describe, expect, test } from 'vitest';
import { textFile } from '../bots/programs/tree.ts';
import { formatZip } from '../bots/programs/zip.ts';
import { turnTaker } from '../testing/programs.ts';
import { sourceOf } from '../testing/runs.ts';
import { botThat, workspace } from '../testing/workspace.ts';

/** Attacks the nearest planet that is not its side's, once it has this many ships. */
const attackerAt = (ships) =>
  botThat(`for (const from of world.mine) {
    const to = best([...world.neutrals, ...world.enemies], (planet) => -from.distanceTo(planet));
    if (to && from.ships > ${ships}) world.send(from, to, from.ships >> 1);
  }`);

const zipOf = (files) => formatZip(new Map(Object.entries(files).map(([path, text]) => [path, textFile(text)])));

test('a class of 13 goes from its uploads to the sheet in two commands', async () => {
  const plain = ['Ants', 'Bees', 'Cats', 'Dogs', 'Eels', 'Foxes', 'Geese', 'GarbageCollectors', '=Čmrlji, d.o.o'];
  const { run, json, read } = workspace({
    ...Object.fromEntries(plain.map((team, index) => [`up/${team}/bot1/bot.ts`, attackerAt(20 + 10 * index)])),
    'up/Pair/bot1/run.sh': turnTaker(),
    'up/Pair/bot2/run.sh': turnTaker('[ $turns = 5 ] && exit 3'),
    'up/Zipped.zip': zipOf({ 'Zipped/bot1/bot.ts': attackerAt(15), 'Zipped/bot2/bot.ts': attackerAt(25) }),
    'up/Single/bot.ts': attackerAt(200),
    'up/Broken/bot1/bot.ts': attackerAt(20),
    'up/Broken/bot2/bot.ts': 'export default {',
  });
  const played = await run('tournament up/* --game batalja-2v2 -n 2 --seed 1 --time-limit 20000');
  expect((await run('report --sheet sheet.csv')).exitCode).toBe(0);

  expect(played.exitCode, played.stderr).toBe(0);
  expect(played.stdout).toMatch(/^ ?\d+ {2}GarbageCollectors /m);
  expect(played.stdout).toMatch(/Left out: up\/Broken\n {2}up\/Broken\/bot2\/bot.ts does not build/);
  const [head, ...rows] = read('sheet.csv').trimEnd().split('\n');
  expect(head).toBe('\ufeffrank,team,rating,rating_low,rating_high,points,matches,wins,draws,losses,faults,cause');
  expect(rows).toHaveLength(13);
  expect(rows[12]).toMatch(/^,up\/Broken,,{9}"?left out: .*does not build/);
  expect(rows.find((row) => row.includes('up/Pair'))).toMatch(/,22,"?crash in 22: .*3/);

  const { ratings, leftOut } = await json('report');
  expect(leftOut).toEqual([{ name: 'up/Broken', cause: expect.stringContaining('does not build') }]);
  expect(ratings.map(({ name }) => name)).toEqual(expect.arrayContaining(['up/Zipped.zip', 'up/=Čmrlji, d.o.o']));
  expect(ratings.reduce((sum, { points }) => sum + points, 0)).toBe(100 * 66 * 2);
  for (const [place, { rank, rating, points }] of ratings.entries())
    expect(rows[place]).toMatch(new RegExp(`^${rank},.*,${Math.round(rating) + 0},-?\\d*,-?\\d*,${points},22,`));
  expect((await json('resume')).leftOut).toEqual(leftOut);
  await run('report -o matches.csv');
  expect(read('matches.csv')).toMatch(/^\d+,up\/Pair,up\/Zipped.zip,/m);
});

test('the sheet, the terminal and the page agree on tied teams, and on how long they played', async () => {
  const idle = botThat('');
  const { run, read } = workspace({
    'Bees.zip': zipOf({ 'Bees/bot1/bot.ts': idle, 'Bees/bot2/bot.ts': idle }),
    'Owls/bot.ts': idle,
  });
  const { stdout } = await run('tournament Bees.zip Owls --game batalja-2v2 -n 4 --seed 1');
  await run('report --sheet sheet.csv');
  await run('report -o page.html');
  const page = read('page.html').replace(/<(script|style)[\s\S]*?<\/\1>|<[^>]*>/g, '');
  const rows = read('sheet.csv').trimEnd().split('\n').slice(1);
  expect(rows).toHaveLength(2);
  for (const [rank, team, , low, high] of rows.map((row) => row.split(','))) {
    expect(rank).toBe('1');
    expect(stdout).toMatch(new RegExp(`^1 +${team} +0 +${low} to \\+${high} `, 'm'));
    expect(page).toMatch(new RegExp(`1\\. ${team}\\*?\\s*0\\s*${low} to \\+${high}`));
  }
  expect(page).toMatch(/(Bees.zip against Owls|Owls against Bees.zip)Watch/);
  expect(page).toContain('ends after turn 1000');
  expect((await run('check Bees.zip/bot2 --game batalja-2v2')).stdout).toContain('Bees.zip/bot2 builds');
});

test("view shows a tournament's closest match, in whatever order the bots were named", async () => {
  const { json } = workspace();
  const shown = async (names) => {
    const { run, pairings } = await json(`tournament ${names} -n 2 --seed 3`);
    const { bots, scores, frames } = await json(`view ${run}`);
    const margin = (score) => Math.abs(score - 50);
    expect(margin(scores[0])).toBe(Math.min(...pairings.flatMap(({ scores }) => scores.map(margin))));
    return { bots, scores, frames };
  };
  expect(await shown('sample attack expand')).toEqual(await shown('expand attack sample'));
});

describe('ratings', () => {
  test('copies of one bot are rated alike', async () => {
    const copies = ['a.ts', 'b.ts', 'c.ts', 'd.ts', 'e.ts'];
    const { json } = workspace(Object.fromEntries(copies.map((name) => [name, sourceOf('sample')])));
    const { ratings } = await json(`tournament ${copies.join(' ')} -n 40 --seed 2`);
    for (const { rank, rating, ci95, clearOfNext } of ratings) {
      expect({ rank, rating, clearOfNext }).toEqual({ rank: 1, rating: expect.closeTo(0), clearOfNext: false });
      expect(ci95).toEqual([expect.closeTo(-15, -1.3), expect.closeTo(15, -1.3)]);
    }
  });

  test.each([1, 7])('do not depend on the order of the names, with %i matches each', async (matches) => {
    const { json } = workspace();
    const ratingsOf = async (names) => (await json(`tournament ${names} -n ${matches} --seed 3`)).ratings;
    const ratings = await ratingsOf('sample attack expand');
    expect(ratings).toHaveLength(3);
    expect(await ratingsOf('expand sample attack')).toEqual(ratings);
  });
});

describe('teams', () => {
  const files = { 'a.ts': attackerAt(20), 'b.ts': attackerAt(40), 'c++/bot.ts': attackerAt(60) };

  test('A+B is A with the ally B, on either side, and in play', async () => {
    const { json } = workspace(files);
    const team = await json('a.ts+b.ts --vs c+++a.ts -n 4 --seed 1');
    expect(team).toMatchObject({ game: 'batalja-2v2', bot: 'a.ts+b.ts', opponents: [{ name: 'c+++a.ts' }] });
    const allied = await json('a.ts --ally b.ts --vs c+++a.ts -n 4 --seed 1 --game batalja-2v2');
    expect(allied.opponents[0].scores).toEqual(team.opponents[0].scores);
    expect((await json('play a.ts+b.ts c++ --seed 1')).bots).toEqual(['a.ts', 'c++', 'b.ts', 'c++']);
  });

  test('teams that differ only in their second bot are not identical', async () => {
    const { json } = workspace(files);
    expect((await json('compare a.ts+b.ts a.ts+c++ -n 2')).reason).not.toBe('identical');
    expect((await json('compare a.ts+a.ts a.ts -n 2')).reason).toBe('identical');
  });

  test('a path that exists wins', async () => {
    const { json } = workspace({ ...files, 'a.ts+b.ts': attackerAt(30) });
    expect((await json('a.ts+b.ts --vs sample -n 1')).game).toBe('spacewar');
  });

  test.each([
    ['tournament a.ts b.ts c++ --ally sample --game batalja-2v2', /--ally would give the same teammate to every team/],
    ['tournament a.ts b.ts typo', /there is no bot "typo"/],
    ['tournament a.ts b.ts nowhere/*', /no file or folder fits nowhere\/\*/],
    ['tournament a.ts broken.ts', /fewer than 2 of the bots can play:\n {2}broken.ts does not build/],
    ['tournament --gauntlet broken.ts a.ts b.ts', /first bot of a gauntlet/],
    ['a.ts+typo', /there is no bot "typo"/],
    ['a.ts+b.ts+sample', /is 3 bots, and a team is two/],
    ['a.ts+b.ts --game spacewar', /a.ts\+b.ts is a team of two bots, and spacewar has no teams/],
    ['a.ts+b.ts --ally sample', /a.ts\+b.ts is a team already/],
    ['play a.ts+b.ts a.ts b.ts sample', /a.ts\+b.ts is a team/],
    ['pack a.ts+b.ts', /is a team; name one of its bots/],
  ])('%s is refused', async (words, message) => {
    const { exitCode, stderr } = await workspace({ ...files, 'broken.ts': 'export default {' }).run(words);
    expect({ exitCode, stderr }).toEqual({ exitCode: 2, stderr: expect.stringMatching(message) });
  });
});

test('check gives a line for each of many bots, and goes on after a broken one', async () => {
  const { run, json } = workspace({
    'up/broken/run.sh': '#!/bin/sh\necho no such class >&2; exit 1',
    'up/good/bot.ts': attackerAt(20),
    'up/team/bot1/bot.ts': attackerAt(20),
    'up/team/bot2/bot.ts': botThat('throw new Error("oops")'),
  });
  const { stdout, exitCode } = await run('check up/* --game batalja-2v2');
  expect(exitCode).toBe(1);
  expect(stdout.split('\n').slice(0, 3)).toEqual([
    expect.stringMatching(/^up\/broken {2}problem .*no such class/),
    'up/good    ok       plays batalja-2v2',
    expect.stringMatching(/^up\/team {4}problem {2}bot2: .*oops/),
  ]);
  const { passed, bots } = await json('check up/broken up/good --game batalja-2v2');
  expect([passed, ...bots.map((bot) => bot.passed)]).toEqual([false, false, true]);
  expect(await json('check up/good --game batalja-2v2')).toEqual(bots[1]);
});
