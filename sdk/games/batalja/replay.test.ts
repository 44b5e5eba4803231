import { describe, expect, test } from 'vitest';
import { Random } from '../../random.ts';
import { FormatError } from '../../text.ts';
import { bataljaEditions } from './index.ts';
import { parseReplay } from './replay.ts';
import { edition, script, Table, wild } from './testing/table.ts';

describe.each(bataljaEditions)('$id', (game) => {
  const players = Array.from({ length: game.seats }, (_, seat) => wild(seat, 30));
  const { log, referee } = new Table(game, game.generateMap(new Random(3)), players).playTo(30);
  const { board } = referee;

  test('a log gives back the board, with the sender of every fleet', () => {
    const { frames } = parseReplay(log);
    expect(frames).toHaveLength(31);
    expect(frames[30].planets).toEqual(
      board.planets.map((planet) => ({ owner: planet.owner, ships: board.wholeShips(planet) })),
    );
    expect(frames[30].fleets).toMatchObject(
      board.fleetsInFlight().map(({ player, ships, from, to }) => ({ player, ships, from: from.id, to: to.id })),
    );
  });

  test('it reads the same with a byte order mark, CRLF and the dots of stderr', () => {
    expect(parseReplay(`\uFEFF...\r\n${log.replaceAll('\n', '\r\n')}`)).toEqual(parseReplay(log));
  });

  test('cut short anywhere, it is read up to there', () => {
    const whole = parseReplay(log).frames.map((frame) => frame.planets);
    for (let length = 1500; length < 4000; length += 37) {
      const cut = parseReplay(log.slice(0, length)).frames.map((frame) => frame.planets);
      expect(cut).toEqual(whole.slice(0, Math.max(1, cut.length)));
    }
  });
});

const duel = edition('batalja-2024');
const { log } = new Table(duel, duel.generateMap(new Random(1)), [script(), script('E\n', 'L bye\n')]).playTo();

test('faults, endings and STAT blocks are read, for names with spaces too', () => {
  const { notices, players } = parseReplay(log.replace(/\bb\b/g, 'a 2'));
  expect(notices).toEqual([
    { frame: 1, seat: 1, kind: 'fault', text: 'Player sent:L bye' },
    { frame: 2, seat: 1, kind: 'out_of_ships', text: 'out_of_ships' },
  ]);
  expect(players.map(({ name, stats }) => [name, stats.size, stats.get('survive')])).toEqual([
    ['a', 16, true],
    ['a 2', 16, false],
  ]);
});

test.each([
  ['nothing', ''],
  ['a Space War replay', '2\n-40 0 0 5 25 1\n'],
  ['no planets', 'U 200 200\nC a green 0\n'],
  ['a missing player', log.replace('C a green 0\n', '')],
  ['a missing planet', log.replace(/(R \d+ blue\n)P 0 .*\n/, '$1')],
  ['an unknown planet', log.replace('R ', 'F 0 1 0 99 1 2 green\nR ')],
  ['a stray line', `${log}Exception in thread "main"\n`],
])('a log with %s is refused', (_, text) => {
  expect(() => parseReplay(text)).toThrow(FormatError);
});
