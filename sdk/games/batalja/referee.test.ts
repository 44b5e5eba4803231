import { describe, expect, test } from 'vitest';
import { edition, type Player, script, Table } from './testing/table.ts';

const OLD = 'U 100 100\nP 0 0 0 0.1 20 red\nP 1 20 0 0.1 20 blue\nP 2 0 2 0.1 10 null\n';
const NEW = 'U 200 200\nP 0 0 0 0.1 20 green\nP 1 20 0 0.1 20 blue\nP 2 0 2 0.1 10 null\n';
const TEAMS = `${NEW}P 3 50 0 0.1 20 yellow\nP 4 70 0 0.2 20 cyan\n`;

const old = (...players: Player[]) => new Table(edition('batalja'), OLD, players);
const duel = (...players: Player[]) => new Table(edition('batalja-2024'), NEW, players);
const teams = (...players: Player[]) => new Table(edition('batalja-2v2'), TEAMS, players);
const notices = ({ log }: Table) => log.split('\n').filter((line) => /^(L |D$|\w>L)/.test(line));

test("the rules page's example", () => {
  const start = 'U 100 100 red\nP 1 10 20 0.6 60 red\nP 2 90 80 0.6 60 blue\nS\n';
  const table = new Table(edition('batalja-page'), start, [script('A 1 2\nE\n'), script()]).playTo(2);
  expect(table.received[0]).toBe(`${start}P 1 10 20 0.6 36 red\nP 2 90 80 0.6 66 blue\nF 1 30 1 2 1 8\nS\n`);
});

test.each([
  ['batalja', 'red'],
  ['batalja-page', 'null'],
])('on %s, a fleet as large as the garrison leaves the planet %s', (id, colour) => {
  const table = new Table(edition(id), OLD, [script('A 0 2\nE\n'), script()]).playTo(1);
  expect(table.log).toContain(`P 2 0 2 0.1 0 ${colour}\n`);
});

describe('a 2024 reply', () => {
  test.each([
    ['A 0 1 7', [7]],
    ['A +0 01 +07 more', [7]],
    ['A 0 1 19  ', [19]],
    ...['', ' 0', ' -3', ' 20', ' 2147483647'].map((count): [string, number[]] => [`A 0 1${count}`, [10]]),
    ['A 0 1\nA 00 1\nA -0 1', [10, 5, 2]],
    ['A 0 1 19\nA 00 1', [19, 0]],
    ['Attack 0 1\nEnd\nMsg\nM hello', []],
    ['E \nA 0 nowhere', []],
  ])('%j sends %j', (lines, ships) => {
    const { referee } = duel(script(`${lines}\nE\n`), script()).playTo(1);
    expect(referee.board.fleets.map((fleet) => fleet.launched)).toEqual(ships);
    expect(referee.breachBy(0)).toBeUndefined();
  });

  test.each([
    ['', 'Validation error: Empty command sent'],
    [' A 0 1', 'Validation error: response must be one of A or E'],
    ['Attack 1 0', 'Validation error: Origin planet must be owned by the player'],
    ['A 0 2', 'Validation error: Cannot send more than one fleet from a planet in one turn'],
    ['Lost', 'Player sent:Lost'],
    ...['A', 'A 9 0', 'A 00', 'A 00 9', 'A 00  1', 'A 0,3', 'A 00 1 2.5', 'A 00 1 2147483648'].map((line) => [
      line,
      `Engine failure: "${line}"`,
    ]),
  ])('is void with the line %j', (line, text) => {
    const table = duel(script(`A 0 1\n${line}\nE\n`), script('A 1 0\nE\n')).playTo();
    expect(notices(table)).toEqual([expect.stringContaining(`L a ${text}`), 'L a out_of_ships']);
    expect(table.referee.breachBy(0)).toEqual({ kind: 'bad-output', message: expect.stringContaining(`"${line}"`) });
    expect(table.referee.board.fleets).toEqual([]);
    expect(table.referee.scores()).toEqual([0, 100]);
  });

  test('is checked in full before a bad destination is found', () => {
    const table = duel(script('A 0 9\nX\nE\n'), script()).playTo(1);
    expect(notices(table)[0]).toBe('L a Validation error: response must be one of A or E');
  });

  test('has its ignored lines counted', () => {
    const { referee } = duel(script('Attack 0 1\nEnd\nE\n'), script()).playTo(1);
    expect(referee.ignoredLines(0)).toEqual([{ count: 2, example: expect.stringContaining('"Attack 0 1"') }]);
  });
});

describe('the 2011 engine', () => {
  test('ignores a count, and takes any other line that passes the check for an attack', () => {
    const { referee } = old(script('Attack 0 1 x\nEnd 1 0\nE\n'), script('A 1 0\nE\n')).playTo(1);
    expect(referee.board.fleets.map(({ player, launched }) => [player, launched])).toEqual([
      [1, 10],
      [1, 10],
      [2, 5],
    ]);
  });

  test.each(['', 'End'])('fails on the line %j', (line) => {
    const table = old(script(`${line}\nE\n`), script()).playTo();
    expect(notices(table)).toEqual([expect.stringContaining('L a Engine failure')]);
    expect(table.received[1]).toBe('U 100 100 blue\n');
  });

  test('calls it lose-lose when both run out of ships', () => {
    const map = 'U 100 100\nP 0 0 0 0.1 3 red\nP 1 2 0 0.1 3 blue\n';
    const even = new Table(edition('batalja'), map, [
      script('A 0 1\nA 00 1\nE\n'),
      script('A 1 0\nA 01 0\nE\n'),
    ]).playTo();
    expect(notices(even)).toEqual(['L lose-lose']);
    expect(even.received.map((text) => text.endsWith('S\nL out_of_ships\n'))).toEqual([true, true]);
    expect(even.referee.scores()).toEqual([50, 50]);
  });

  test.each([
    ['0.1 20 red', '0.1 21 red', 'L b out_of_turns\n\n', [100, 0]],
    ['0.1 20 blue', '0.1 21 blue', 'L a out_of_turns \n\n', [0, 100]],
    ['', '', '\nD\n\n', [50, 50]],
  ])('ends after turn 1000 (%s)', (from, to, ending, scores) => {
    const { log, referee } = new Table(edition('batalja'), OLD.replace(from, to), [script(), script()]).playTo();
    expect([log.slice(-ending.length), referee.board.tick, referee.scores()]).toEqual([ending, 1000, scores]);
  });
});

test('a bot that has ended is logged as an exit, and one that is silent as a timeout', () => {
  const ended = old(script(), script());
  ended.referee.retire(1, { kind: 'exit', message: 'it ended' });
  expect(notices(ended.playTo())).toEqual(['b>L exit', 'L b Player sent:L exit']);
  expect(notices(old(script('A 0 1\n'), script()).playTo())).toEqual(['a>L timeout', 'L a Player sent:L timeout']);
});

test('2v2 plays on without a faulty bot, whose later seats lose that turn', () => {
  const table = teams(script('A 0 4\nE\n'), script('L\n'), script('A 3 4\nM lost\nE\n'), script('')).playTo();
  expect(notices(table)).toEqual([
    'L b Player sent:L',
    'L b out_of_ships',
    'd>L timeout',
    'L d Player sent:L timeout',
    'L d out_of_ships',
  ]);
  expect(table.referee.board.fleets.map((fleet) => fleet.player)).toEqual([1]);
  expect(table.received[0]).not.toContain('M lost');
  expect([table.referee.board.tick, table.referee.scores()]).toEqual([3, [100, 0, 100, 0]]);
});

test("at the 2024 turn limit the teams' totals decide, before draining", () => {
  const passes = new Array(999).fill('E\n');
  const map = TEAMS.replace('0.1 20 green', '0.2 21 green').replace('0.1 10 null', '0.1 500 null');
  const late = script(...passes, 'A 3 2\nE\n');
  const table = new Table(edition('batalja-2v2'), map, [script(), script(), late, script()]).playTo();
  expect([table.referee.board.tick, table.referee.scores()]).toEqual([1000, [100, 0, 100, 0]]);
  expect(notices(table)).toHaveLength(3 * 4);
  expect(table.log).toContain('STAT: c\nturnsPlayed: 1000\nsurvive: false\nfleetGenerated: 509\nfleetLost: 500\n');
});
