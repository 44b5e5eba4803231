import { describe, expect, test } from 'vitest';
import { Random } from '../../random.ts';
import { bataljaEditions } from './index.ts';
import { edition } from './testing/table.ts';

describe.each(bataljaEditions)('$id', (game) => {
  const maps = Array.from({ length: 300 }, (_, seed) => game.generateMap(new Random(seed)));
  const [field, fewest, most] = game.rules.halfOnly ? [100, 8, 14] : [200, 20, 34];

  test('maps are mirrored, with one home for each seat', () => {
    const lengths = maps.map((map) => map.length);
    expect([Math.min(...lengths), Math.max(...lengths)]).toEqual([fewest, most]);
    for (const map of maps.slice(0, 20)) {
      const half = map.length / 2;
      const homes = [0, half, 1, half + 1].slice(0, game.seats);
      for (const [id, { x, y, size, ships, owner }] of map.entries()) {
        expect(map[(id + half) % map.length]).toMatchObject({ x: field - x, y: field - y, size, ships });
        expect(owner).toBe(homes.indexOf(id) + 1);
        expect(ships).toBe(Math.round(size * (owner > 0 && game.id === 'batalja' ? 110 : 100)));
      }
    }
  });

  test('a map is read back as it was written, however it is saved', () => {
    const text = game.formatMap(maps[0]);
    const resaved = `\uFEFF${text.replaceAll(' ', ' \t').replaceAll('\n', ' \r\n\r\n')}S`;
    for (const saved of [text, resaved]) expect(game.parseMap(saved)).toMatchObject(maps[0]);
  });
});

const DUEL = 'U 200 200 green\nP 0 1 1 0.1 10 green\nP 1 9 9 0.1 10 blue\n';

test.each([
  ['batalja', '', /empty/],
  ['batalja', '2\n-40 0 0 5 25 1\n40 0 0 5 25 2\n', /Space War map/],
  ['batalja', DUEL, /begins with "U 100 100"/],
  ['batalja-2v2', DUEL, /for 4 players, but yellow owns no planet/],
  ['batalja-2024', `${DUEL}P 2 5 5 0.1 10 cyan`, /for 2 players, so it has no cyan/],
  ['batalja-2024', `${DUEL}P 2 5 5 0.1 10 red`, /"red" is none of/],
  ['batalja-2024', `${DUEL}P 1 5 5 0.1 10 null`, /already a planet 1/],
  ['batalja-2024', `${DUEL}P 2 5 5 0,1 10 null`, /decimal point/],
  ['batalja-2024', `${DUEL}P 2 5 5 0.15 10 null`, /multiple of 0.1/],
  ['batalja-2024', `${DUEL}P 2 201 5 0.1 10 null`, /from 0 to 200/],
  ['batalja-2024', `${DUEL}P 2 5 5 0.1 10`, /expected "P name/],
  ['batalja-2024', `${DUEL}F 0 1 0 1 1 5 green`, /only P lines/],
])('%s refuses the map %j', (id, text, message) => {
  expect(() => edition(id).parseMap(text)).toThrow(message);
});
