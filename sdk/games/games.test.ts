import { describe, expect, test } from 'vitest';
import expand from '../../bots/expand/bot.ts';
import sample from '../../bots/sample/bot.ts';
import { Random } from '../random.ts';
import { idle, play } from '../testing/play.ts';
import { FormatError } from '../text.ts';
import { GAMES } from './index.ts';

// Registering a game enrols it in these.
describe.each(GAMES)('$id', (game) => {
  const history = (seed) =>
    play(game, [sample], { seed, until: 1000 }).board.planets.map(({ owner, ships }) => [owner, ships]);
  const mapText = game.formatMap(game.generateMap(new Random(3)));

  test('a seed decides the whole match', () => {
    expect(history(7)).toEqual(history(7));
    expect(history(7)).not.toEqual(history(8));
  });

  test("the two sides' scores add up to 100, and playing beats idling", () => {
    const [ours, theirs] = play(game, [expand, idle]).referee.scores();
    expect(ours).toBeGreaterThan(50);
    expect(ours + theirs).toBe(100);
  });

  test("a board and its copy count each player's ships in flight", () => {
    for (const until of [30, 100, 3000]) {
      const { board } = play(game, [sample], { until });
      for (let player = 1; player <= game.seats; player++) {
        const ships = board.fleets.reduce((sum, fleet) => sum + (fleet.player === player ? fleet.ships : 0), 0);
        expect([board.shipsInFlight(player), board.copy().shipsInFlight(player)]).toEqual([ships, ships]);
      }
    }
  });

  test.each([
    ['as written', (text) => text],
    ['with CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['with a byte-order mark', (text) => `\ufeff${text}`],
    ['with tabs', (text) => text.replaceAll(' ', '\t')],
    ['with blank lines', (text) => `\n${text.replaceAll('\n', '\n \n')}`],
    ['with no last newline', (text) => text.trimEnd()],
  ])('a map %s is the same map', (_, save) => {
    expect(game.formatMap(game.parseMap(save(mapText)))).toBe(mapText);
  });

  test('a map with decimal commas, or cut inside a line, is refused with its line', () => {
    expect(() => game.parseMap(mapText.replaceAll('.', ','))).toThrow(/comma/);
    const cut = mapText.slice(0, mapText.lastIndexOf(' '));
    expect(() => game.parseMap(cut)).toThrow(expect.objectContaining({ line: cut.split('\n').length }));
  });

  test("another contest's map is refused", () => {
    const other = GAMES.find(({ pace }) => pace.kind !== game.pace.kind);
    expect(() => game.parseMap(other.formatMap(other.generateMap(new Random(3))))).toThrow(FormatError);
  });
});
