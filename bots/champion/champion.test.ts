import { describe, expect, test } from 'vitest';
import { workspace } from '../../harness/testing/workspace.ts';
import { GAMES } from '../../sdk/games/index.ts';
import { idle, lineMap, play, scripted } from '../../sdk/testing/play.ts';
import champion from './bot.ts';

const gameCalled = (id) => GAMES.find((game) => game.id === id);
const spacewar = gameCalled('spacewar');
const sends = (from, to, ships) => scripted([0, (world, planets) => world.send(planets[from], planets[to], ships)]);
const routesOf = (board, player) =>
  board.fleets.filter((fleet) => fleet.player === player).map(({ from, to }) => `${from.id}>${to.id}`);

describe.each(GAMES)('in $id', ({ id }) => {
  test('the champion beats the reference bots and both sparring partners, with no fault or bad order', async () => {
    const { run } = workspace();
    const { stdout } = await run(`champion --game ${id} --vs sample,attack,expand,lookahead,tempo -n 10 --seed 1 -j 1`);
    const means = [...stdout.matchAll(/^\w+ +([\d.]+) +[\d.]+ to /gm)].map(([, mean]) => Number(mean));
    expect(means).toHaveLength(5);
    expect(Math.min(...means)).toBeGreaterThanOrEqual(60);
    expect(stdout).not.toMatch(/was ignored|rounded down|crash/);
  });

  test.each(['lookahead', 'tempo'])('%s beats sample', async (bot) => {
    const { opponents } = await workspace().json(`${bot} --game ${id} --vs sample -n 10 --seed 1 -j 1`);
    expect(opponents[0].faults).toBe(0);
    expect(opponents[0].mean).toBeGreaterThanOrEqual(80);
  });
});

// The fleets sent and each side's ships by that tick, as release 0.1.0 played them.
describe.each([
  ['spacewar', 7000, [386, 89, 62]],
  ['batalja', 150, [520, 2906, 2906]],
  ['batalja-page', 150, [762, 2494, 2494]],
  ['batalja-2024', 150, [1442, 2900, 2900]],
  ['batalja-2v2', 150, [1558, 2563, 2563]],
])('against itself in %s', (id, until, expected) => {
  const outcome = (bot) => {
    const { board } = play(gameCalled(id), [bot], { seed: 3, until });
    return [board.fleets.length, board.total(1), board.total(2)];
  };

  test('the champion plays as it always has', () => {
    expect(outcome(champion)).toEqual(expected);
  });

  test('being a policy in its own rollouts, and playing on another map meanwhile, changes nothing', () => {
    let looks = 0;
    const think = (world, params) => {
      if (++looks % 40 === 0) {
        world.rollout(
          { me: champion, enemy: champion },
          { until: world.time + (world.rules.turnBased ? 3 : 0.2), seed: 1 },
        );
        play(gameCalled(id), [champion], { seed: 4, until: 2 });
      }
      champion.think(world, params);
    };
    expect(outcome({ ...champion, think })).toEqual(expected);
  });
});

// 18 units is a second of flight.
describe('the champion', () => {
  test('lets the enemy pay for a neutral, and then takes it', () => {
    const map = lineMap([0, 2, 15, 1], [74, 2, 31, 2], [20, 5, 30, 0]);
    const { board } = play(spacewar, [champion, sends(1, 2, 31)], { map, until: 1600 });
    expect(board.planets[2].owner).toBe(1);
    expect(board.total(1)).toBeGreaterThanOrEqual(15 + 2 * 3);
  });

  test('buys a neutral that it can hold, and leaves one that the enemy could snipe', () => {
    const buys = (x) => {
      const map = lineMap([0, 5, 25, 1], [80, 5, 25, 2], [x, 4, 15, 0]);
      return routesOf(play(spacewar, [champion, idle], { map, until: 100 }).board, 1).includes('0>2');
    };
    expect([buys(15), buys(36)]).toEqual([true, false]);
  });

  test('does not spend on a neutral the ships that keep its home safe', () => {
    const buys = (enemyX) => {
      const map = lineMap([0, 4, 30, 1], [enemyX, 4, 30, 2], [-50, 3, 24, 0]);
      return routesOf(play(spacewar, [champion, idle], { map, until: 100 }).board, 1).includes('0>2');
    };
    expect([buys(200), buys(30)]).toEqual([true, false]);
  });

  test('keeps enough at home against a neighbour that goes all in', () => {
    const map = lineMap([90, 0.5, 50, 1], [104, 0.5, 50, 2], [60, 0.1, 10, 0], [30, 0.2, 20, 0], [10, 0.1, 10, 0]);
    const think = (world, params) => champion.think(world, { ...params, threat: 0.3 });
    const allIn = scripted([3, (world, [home, own]) => world.send(own, home, own.ships)]);
    expect(
      play(gameCalled('batalja-2024'), [{ ...champion, think }, allIn], { map, until: 12 }).board.planets[0].owner,
    ).toBe(1);
  });

  test('rescues a planet in time', () => {
    const map = lineMap([0, 2, 40, 1], [74, 6, 40, 2], [20, 2, 1, 1]);
    const owners = new Set();
    const think = (world, params) => {
      owners.add(world.planets[2].owner);
      champion.think(world, params);
    };
    play(spacewar, [{ ...champion, think }, sends(1, 2, 40)], { map, until: 1600 });
    expect([...owners]).toEqual(['me']);
  });

  test('moves idle ships to the front hop by hop', () => {
    const map = lineMap([0, 2, 30, 1], [120, 2, 500, 2], [30, 2, 0, 1], [60, 2, 0, 1]);
    const think = (world, params) => champion.think(world, { ...params, hop: 1.5 });
    const { board } = play(spacewar, [{ ...champion, think }, idle], { map, until: 1400 });
    expect(new Set(routesOf(board, 1))).toEqual(new Set(['0>2', '2>3']));
  });

  test('buys no neutral that cannot pay back before the end', () => {
    const map = lineMap([0, 2, 100, 1], [74, 2, 500, 2], [-20, 2, 70, 0]);
    expect(routesOf(play(spacewar, [champion, idle], { map }).board, 1)).toEqual([]);
  });

  test('counts on a teammate only if that is a champion too', () => {
    // Only the two together can afford planet 4.
    const map = lineMap([20, 0.1, 60, 1], [190, 0.1, 900, 2], [40, 0.1, 60, 3], [195, 0.1, 900, 4], [30, 1, 110, 0]);
    const withAlly = (ally) => play(gameCalled('batalja-2v2'), [champion, idle, ally, idle], { map, until: 12 }).board;
    expect(withAlly(champion).planets[4].owner % 2).toBe(1);
    expect(routesOf(withAlly(idle), 1)).not.toContain('0>4');
  });
});
