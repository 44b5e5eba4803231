import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Board } from '../../sdk/board.ts';
import { NOBODY } from '../../sdk/games/game.ts';
import { GAMES } from '../../sdk/games/index.ts';
import { Positions } from '../../sdk/games/positions.ts';
import { formatOf } from '../../sdk/games/replays.ts';
import { spacewar } from '../../sdk/games/spacewar/index.ts';
import { integerBelow, Random } from '../../sdk/random.ts';
import { historyOf } from './history.ts';
import { COLOURS } from './palette.ts';
import { planetForecast } from './planet-forecast.ts';

const read = (text) => formatOf(text).read(text);

/** Returns the record, the score, and each side's true total by tick. */
function playRandomly(game, seed) {
  const random = new Random(seed, 0);
  const board = new Board(game.rules, game.generateMap(random));
  const referee = game.referee(board, seed);
  const totals = new Map();
  let text = '';
  const note = (piece) => {
    text += piece;
    if (/PLANETS|^R /.test(piece) && !totals.has(board.tick)) totals.set(board.tick, [board.total(1), board.total(2)]);
  };
  referee.record(note, ['a', 'b', 'c', 'd']);
  for (let seat = 0; seat < game.seats; seat++) referee.seatBot(seat, 100);
  for (let seat = referee.nextSeat(Infinity); seat !== NOBODY; seat = referee.nextSeat(Infinity)) {
    const [from, to] = [0, 1].map(() => board.planets[integerBelow(random, board.planets.length)]);
    const moves = from.owner === seat + 1 && from !== to ? [{ from, to, ships: board.wholeShips(from) >> 1 }] : [];
    referee.order(seat, moves, 0);
  }
  referee.close();
  return { text, totals, score: referee.scores()[0] };
}

describe.each(GAMES)('$id', (game) => {
  test('a record that is cut at any byte after its map gives the frames up to there', () => {
    const { text } = playRandomly(game, 1);
    const { frames } = read(text);
    for (let length = 2000; length < 3500; length++) {
      const cut = read(text.slice(0, length));
      expect(JSON.stringify(cut.frames)).toBe(JSON.stringify(frames.slice(0, cut.frames.length)));
      expect(cut.result).toBeUndefined();
    }
  });

  test.each([1, 2, 3])('a record gives back the edition, the totals and the score (seed %i)', (seed) => {
    const { text, totals, score } = playRandomly(game, seed);
    const playback = read(text);
    const { ships } = historyOf(game.rules, playback);
    expect(playback.game).toBe(game.id);
    // Only a game in turns records its fleets.
    const slack = game.pace.kind === 'turns' ? 0 : 1;
    expect(Math.abs(playback.result.score - score)).toBeLessThanOrEqual(slack);
    const errors = playback.frames.flatMap(({ tick }, frame) =>
      (totals.get(tick) ?? []).map((total, side) =>
        Math.abs(ships[side][frame] + (ships[side + 2]?.[frame] ?? 0) - total),
      ),
    );
    expect(errors.length).toBeGreaterThan(20);
    expect(errors.filter((error) => error > 0).length).toBeLessThanOrEqual((slack * errors.length) / 50);
  });
});

test('on a real replay, the forecast comes true wherever no later fleet interferes', () => {
  const playback = read(readFileSync(new URL('fixtures/drip-grow-101.replay', import.meta.url), 'utf8'));
  const positions = new Positions(spacewar.rules, playback);
  const undisturbed = playback.frames
    .map(({ tick }) => positions.at(tick))
    .flatMap((position) => position.planets.map((_, id) => planetForecast(spacewar.rules, playback, position, id)))
    .filter(({ rows, laterFleets }) => laterFleets === 0 && rows.some(({ landed }) => landed.length > 0))
    .map(({ rows }) => rows.at(-1));
  expect(undisturbed.length).toBeGreaterThan(0);
  for (const { forecast, actual } of undisturbed) {
    expect(forecast.owner).toBe(actual.owner);
    expect(Math.abs(forecast.ships - actual.ships)).toBeLessThanOrEqual(1);
  }
});

// Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
const VISIONS = {
  usual: [1, 0, 0, 0, 1, 0, 0, 0, 1],
  protanopia: [0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052],
  deuteranopia: [0.367, 0.861, -0.228, 0.28, 0.673, 0.047, -0.012, 0.043, 0.969],
  tritanopia: [1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304],
};
const TO_XYZ = [0.4339, 0.3762, 0.19, 0.213, 0.715, 0.072, 0.018, 0.109, 0.873];

test.each(Object.entries(VISIONS))('with %s vision, any two colours are 20 or more apart in CIELAB', (_, matrix) => {
  const times = (m, [a, b, c]) => [0, 3, 6].map((row) => Math.max(0, m[row] * a + m[row + 1] * b + m[row + 2] * c));
  const seen = COLOURS.map((colour) => {
    const linear = colour.match(/\w\w/g).map((hex) => (Number.parseInt(hex, 16) / 255) ** 2.2);
    const [x, y, z] = times(TO_XYZ, times(matrix, linear)).map(Math.cbrt);
    return [116 * y, 500 * (x - y), 200 * (y - z)];
  });
  for (const [index, a] of seen.entries())
    for (const b of seen.slice(0, index))
      expect(Math.hypot(...a.map((value, axis) => value - b[axis]))).toBeGreaterThan(20);
});
