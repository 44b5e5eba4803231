import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { atArgument } from '../../analysis/time.ts';
import { formatOf } from '../../sdk/games/replays.ts';
import { spacewar } from '../../sdk/games/spacewar/index.ts';
import { kitPath } from '../system/kit.ts';
import { embeddedMatch } from '../testing/pages.ts';
import { botThat, workspace } from '../testing/workspace.ts';

const read = (text) => formatOf(text).read(text);
const REPLAY = readFileSync(kitPath('analysis/viewer/fixtures/drip-grow-101.replay'), 'utf8');

// It has no memory and no luck, so from any position it plays on just as it did.
const STEADY = botThat(`for (const from of world.mine) {
  const to = best(world.planets.filter((p) => p.owner !== 'me' && p.owner !== 'ally'), (p) => -p.ships - from.distanceTo(p));
  if (to && from.ships > 60) world.send(from, to, from.ships >> 1);
}`);
const IDLE = botThat('');

describe('play --from', () => {
  test.each(['batalja', 'batalja-page', 'batalja-2024', 'batalja-2v2'])(
    'in %s, the same bots play on to the very same states',
    async (game) => {
      const folder = workspace({ 'steady.ts': STEADY });
      const { scores } = await folder.json(`play steady.ts steady.ts --game ${game} --seed 4`);
      // A fork numbers its new fleets afresh.
      const states = (file) => {
        const ids = new Map();
        const inOrder = (id) => `F ${ids.get(id) ?? ids.set(id, ids.size).get(id)}`;
        return folder
          .read(file)
          .match(/^[RPF] .*/gm)
          .join('\n')
          .replace(/^F \d+/gm, inOrder);
      };
      const { flights } = read(folder.read('game.log'));
      const at = flights[flights.length >> 2].firstTick + 1;
      expect((await folder.json(`play --from game.log --at ${at}`)).scores).toEqual(scores);
      expect(states('fork.log') === states('game.log')).toBe(true);
    },
  );

  test("in the real judge's replay, the past is kept and the fleets in flight land", async () => {
    const folder = workspace({ 'real.replay': REPLAY, 'idle.ts': IDLE });
    const original = read(REPLAY);
    await folder.json('play idle.ts idle.ts --from real.replay --at 1');
    const fork = read(folder.read('fork.replay'));
    expect(fork.frames.slice(0, 10)).toEqual(original.frames.slice(0, 10));
    expect(fork.flights.length).toBe(original.flights.filter(({ launchTick }) => launchTick <= 453).length);
    // Both captures of the opening are made by crafts that were in flight at the fork.
    expect(original.frames[10].owners.slice(4, 6)).toEqual([0, 0]);
    expect(fork.frames.at(-1).owners.slice(4, 6)).toEqual([1, 2]);
    expect(folder.read('real.replay')).toBe(REPLAY);
  });

  test('a fork starts at the very tick, and its page is exact and keeps the earlier log', async () => {
    const think = `if (world.time === 0) world.note(world.planets[2], 'mine');
      if (world.time > 1) world.send(world.mine[0], world.planets[2], 1);
      console.log(world.planets.map(({ ships }) => ships).join(' '), world.fleets.length);`;
    const folder = workspace({ 'bot.ts': botThat(think), 'idle.ts': IDLE });
    await folder.run('play bot.ts idle.ts --seed 1');
    const original = await embeddedMatch(folder, 'view game.replay');
    const look = original.log[170];
    await folder.json(`play --from game.replay --at ${atArgument(spacewar, look.tick)}`);
    const { log, playback } = await embeddedMatch(folder, 'view fork.replay');
    expect(log.slice(0, 170)).toEqual(original.log.slice(0, 170));
    expect(log.slice(170, 172)).toEqual([{ ...original.log[0], tick: look.tick, text: '' }, look]);
    expect(playback.exactFromTick).toBe(0);
  });

  test("a page's command forks its own match, whatever has been played since", async () => {
    const folder = workspace({ 'real.replay': REPLAY });
    const forkFrom = async (file, at) => {
      const { fork } = await embeddedMatch(folder, `view ${file}`);
      folder.write(file, 'overwritten');
      const { bots } = await folder.json(`${fork.command.replace('npx sw-bench ', '')} --at ${at}`);
      return { bots, hint: fork.hint, frame: read(folder.read('fork.replay')).frames[9] };
    };
    const frame = read(REPLAY).frames[9];
    const bots = ['champion', 'champion'];
    expect(await forkFrom('real.replay', 1)).toEqual({ bots, frame, hint: expect.stringContaining('any SDK bots') });
    expect(await forkFrom('fork.replay', 2)).toEqual({ bots, frame, hint: undefined });
  });

  test('bad usage is refused', async () => {
    const folder = workspace({
      'fork.replay': REPLAY,
      'a.replay': REPLAY,
      'p.sh': '#!/bin/sh\nwhile read line; do echo STATUS; done\n',
    });
    for (const [words, message] of [
      ['play sample sample --from a.replay', '--from and --at go together'],
      ['sample --at 3', '--from and --at go together'],
      ['play sample sample --from a.replay --at 14', 'from 0.00 s to 13.58 s'],
      ['play sample sample --from a.replay --at 1,5', '--at'],
      ['play sample sample --from a.replay --at 1 --game batalja', 'a match of spacewar'],
      ['play --from a.replay --at 1', 'name the bots'],
      ['play sample p.sh --from a.replay --at 1', 'only SDK bots'],
      ['play sample sample --from fork.replay --at 1', 'would overwrite'],
    ]) {
      const { stderr, exitCode } = await folder.run(words);
      expect([exitCode, stderr]).toEqual([2, expect.stringContaining(message)]);
    }
  });
});

test('a batch from a position keeps its seat, says how often it wins, and can be watched', async () => {
  const folder = workspace({ 'real.replay': REPLAY });
  const batch = (seat) => folder.json(`expand --vs expand --from real.replay --at 11 -n 20 --seed 1 --seat ${seat}`);
  const [lost, won] = [await batch(1), await batch(2)];
  expect([lost.opponents[0].wins, won.opponents[0].wins]).toEqual([0, 20]);
  expect(lost.weaknesses.phases).toEqual([]);
  expect((await folder.run(`report ${won.run}`)).stdout).toContain(
    'From there it wins 100% of its matches against expand',
  );
  const { scores } = await folder.json(`play --run ${won.run} --match 3`);
  expect(scores[1]).toBe(won.opponents[0].scores[2]);
  expect(read(folder.read('game.replay')).frames[50]).toEqual(read(REPLAY).frames[50]);
});

test('--diff shows the first order in which two versions differ', async () => {
  const version = (turn) =>
    botThat(`if (world.time === 0 || world.time === ${turn}) world.send(world.mine[0], world.enemies[0], 3);`);
  const folder = workspace({ 'old.ts': version(9), 'new.ts': version(4), 'idle.ts': IDLE });
  const match = 'play new.ts idle.ts --game batalja-2024 --seed 1 --diff';
  const { difference } = await folder.json(`${match} old.ts`);
  expect(difference).toMatchObject({
    at: 5,
    byOpponent: false,
    versions: [
      { bot: 'new.ts', orders: [{ from: 0, ships: 3 }] },
      { bot: 'old.ts', orders: [] },
    ],
  });
  expect((await folder.run(`${match} old.ts`)).stdout).toMatch(
    /first differ at turn 5:\n.*sends 3 from #0.*\n.*sends nothing/,
  );
  expect((await folder.run(`${match} new.ts`)).stdout).toContain('the same orders throughout');
});
