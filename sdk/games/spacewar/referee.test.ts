import { describe, expect, test } from 'vitest';
import { Board } from '../../board.ts';
import { idle, lineMap, play, scripted } from '../../testing/play.ts';
import { spacewar } from './index.ts';
import { formatPopulation, formatReal } from './protocol.ts';
import { parseReplay } from './replay.ts';

const MAP = lineMap([-40, 5, 25, 1], [40, 5, 25, 2], [0, 2, 3, 0]);

/** Two programs at the judge, and what each has been sent since the map. */
function judge({ waitedFor = false } = {}) {
  const referee = spacewar.referee(new Board(spacewar.rules, MAP), 1);
  const sent = [[], []];
  for (const seat of [0, 1])
    referee.seatProgram(seat, (text) => sent[seat].push(text.trimEnd()), { name: '', waitedFor });
  const maps = sent.map((lines) => lines.shift());
  const frame = (lines = [], seat = 0) => {
    for (const line of lines) referee.hear(seat, line);
    referee.nextSeat(referee.board.tick + 1);
    return sent.map((lines) => lines.splice(0));
  };
  return { referee, sent, maps, frame };
}

describe('a program', () => {
  test('sees itself as player 1 from either seat, and both hear each launch', () => {
    const { maps, frame } = judge();
    expect(maps[1]).toBe('3\n-40 0 0 5 25 2\n40 0 0 5 25 1\n0 0 0 2 3 0');
    expect(frame(['SEND 1 2 4', 'STATUS'], 1)).toEqual([['SEND 2 1 2 4'], ['SEND 1 1 2 4', 'PLANETS 25 2 21 1 3 0']]);
  });

  test.each([
    ['2.9', 2],
    ['1e1', 1],
    ['+1', 1],
    ['99999999999999999999', 25],
    ['3 and more', 3],
    ['\t4\r', 4],
  ])('that asks for %j crafts launches %i', (count, crafts) => {
    expect(judge().frame([`SEND 0 1 ${count}`])[0]).toEqual([`SEND 1 0 1 ${crafts}`]);
  });

  test.each([
    ['SEND 0 1 0.9', /leading whole number/],
    ['SEND 0 1 abc', /leading whole number/],
    ['SEND 0 1 -3', /leading whole number/],
    ['SEND 1 0 5', /not yours/],
    ['SEND 0 0 5', /the same/],
    ['SEND 0 3 5', /no such planet/],
    ['SEND -1 1 5', /no such planet/],
    ['SEND 0.0 1 5', /whole numbers/],
    ['SEND 0 1', /three numbers/],
    ['send 0 1 5', /upper case/],
    ['thinking...', /stderr/],
  ])('has %j ignored, and the reason is kept', (line, reason) => {
    const { referee, frame } = judge();
    expect(frame([line])).toEqual([[], []]);
    expect(referee.ignoredLines(0)).toEqual([{ count: 1, example: expect.stringMatching(reason) }]);
  });

  test('gets ten lines a frame, and an empty line ends its share', () => {
    const { frame } = judge();
    expect(frame(Array(12).fill('SEND 0 1 1'))[0]).toHaveLength(10);
    expect(frame(['', 'SEND 0 1 1'])[0]).toHaveLength(2);
    expect(frame()[0]).toHaveLength(1);
  });

  test('on the virtual clock is answered at its next look, and its orders leave a frame after its last', () => {
    const { referee, sent } = judge({ waitedFor: true });
    referee.retire(1);
    const answer = (...lines) => {
      for (const line of lines) referee.hear(0, line);
      referee.nextSeat(1000);
      return referee.board.tick;
    };
    referee.nextSeat(1000);
    expect([answer('STATUS'), answer('SEND 0 1 5', 'STATUS'), answer('STATUS')]).toEqual([0, 9, 18]);
    expect(referee.board.fleets[0].launchTick).toBe(1);
    expect(sent[0].at(-1)).toBe('PLANETS 20.1986 1 25.1986 2 3 0');
  });
});

test.each([
  [5, '5'],
  [19.51164, '19.5116'],
  [0.000031, '3.1e-05'],
  [19.99996, '20'],
  [0.0001234567, '0.000123457'],
  [1234567, '1.23457e+06'],
  [-0, '0'],
])('%d is printed as %s', (value, text) => {
  expect(formatReal(value)).toBe(text);
});

describe('the game', () => {
  test('lasts 13,593 frames, and an emptied planet stays owned', () => {
    const everything = { think: (world) => world.send(world.planets[0], world.planets[2], 1000) };
    expect(play(spacewar, [everything, idle], { map: MAP }).board).toMatchObject({
      tick: 13593,
      planets: [{ owner: 1 }, {}, {}],
    });
  });

  test('goes on while a player with no planet has crafts in flight', () => {
    const map = lineMap([0, 1, 50, 1], [10, 1, 5, 2], [200, 1, 9, 0]);
    const strike = scripted([0, (world, planets) => world.send(planets[0], planets[1], 50)]);
    const flee = scripted([0, (world, planets) => world.send(planets[1], planets[2], 5)]);
    const { board, score } = play(spacewar, [strike, flee], { map });
    expect(board.tick * spacewar.rules.tickLength).toBeCloseTo(189 / 18, 0);
    expect(score).toBe(100);
  });

  test("spreads an SDK bot's orders over frames, ten to each", () => {
    const many = scripted([
      0,
      (world, [home, target]) => Array.from({ length: 25 }, () => world.send(home, target, 1)),
    ]);
    const ticks = play(spacewar, [many, idle], { map: MAP, until: 50 }).board.fleets.map(
      ({ launchTick }) => launchTick,
    );
    expect(ticks).toEqual([...Array(10).fill(1), ...Array(10).fill(2), ...Array(5).fill(3)]);
  });
});

describe('a replay', () => {
  const recorded = () => {
    const referee = spacewar.referee(new Board(spacewar.rules, MAP), 1);
    let text = '';
    referee.record((piece) => (text += piece), []);
    for (const seat of [0, 1]) referee.seatProgram(seat, () => {}, { name: '', waitedFor: false });
    referee.hear(1, 'SEND 1 2 4');
    referee.nextSeat(2 ** 30);
    return text;
  };

  test("is in the judge's format", () => {
    expect(recorded()).toMatch(
      /^3\n-40 0 0 5 25 1\n.*\n.*\n0 SEND 2 1 2 4\n0\.101522 PLANETS 25\.5076 1 21\.5076 2 3 0\n[\s\S]*\n29\.9998 END\n$/,
    );
  });

  test('reads the same from Windows, and up to the cut when cut short', () => {
    const text = recorded();
    const whole = parseReplay(text);
    expect(parseReplay(`\ufeff${text.replaceAll('\n', '\r\n').trimEnd()}`)).toEqual(whole);
    const cut = parseReplay(text.slice(0, 1000));
    expect(cut.endSeconds).toBeUndefined();
    expect(cut.events).toEqual(whole.events.slice(0, text.slice(0, 1000).split('\n').length - 5));
  });

  test('with a bad line is refused with that line', () => {
    expect(() => parseReplay(recorded().replace('SEND 2 1 2', 'SEND 2 1 9'))).toThrow(
      expect.objectContaining({ line: 5 }),
    );
  });
});

test('a population is printed as any other real number', () => {
  const edges = [0, 0.5, 1, 9.999995, 9.9999951, 10, 12.00005, 19.99996, 20.5, 99.99996, 100.001, 999.9996, 1234.567];
  const spread = Array.from({ length: 50_000 }, (_, index) => 1100 ** ((index * 0.6180339887) % 1));
  expect([...edges, ...spread].filter((ships) => formatPopulation(ships) !== formatReal(ships))).toEqual([]);
});
