import { expect, test } from 'vitest';
import { botThat, workspace } from '../testing/workspace.ts';

const lopsided = (first, second) => `2\n-40 0 0 ${first} 25 1\n40 0 0 ${second} 25 2\n`;
const IDLE = { 'idle.ts': botThat('') };

test("a folder's maps are played in name order, each from the first seat and then the second", async () => {
  const { json } = workspace({
    ...IDLE,
    'maps/b.txt': lopsided(1, 9),
    'maps/a.txt': lopsided(9, 3),
    'maps/.DS_Store': '\0',
  });
  const { opponents } = await json('idle.ts --vs idle.ts --map maps -n 6');
  expect(opponents[0]).toMatchObject({ scores: [72, 28, 16, 84, 72, 28], sampleSize: 2 });
});

test('a map saved on Windows gives the same scores', async () => {
  const { json } = workspace({
    clean: lopsided(5.5, 5),
    saved: `\ufeff${lopsided(5.5, 5).replaceAll('\n', '\r\n').trimEnd()}`,
  });
  const [clean, saved] = await Promise.all(
    ['clean', 'saved'].map((map) => json(`sample --vs sample -n 6 --seed 1 --map ${map}`)),
  );
  expect(saved.opponents[0].scores).toEqual(clean.opponents[0].scores);
});

test.each([
  ['cut short', '3\n-40 0 0 5 25 1\n40 0 0 5 25 2\n', /map\.txt, line 3: .*2 of its 3 planets/],
  ['with decimal commas', lopsided('5,5', 5), /map\.txt, line 2: size "5,5".*decimal point/],
  ['of another game', 'U 100 100 red\nP 0 1 1 0.5 50 red\n', /map\.txt, line 1: a Space War map begins/],
  ['with a planet too many', `${lopsided(5, 5)}0 0 0 2 2 0\n`, /line 4: the map should end/],
  ['with one player', lopsided(5, 5).replace('25 2', '25 0'), /player 2 owns none/],
  ['past a limit', '1000000000\n', /line 1: planet count must be a whole number from 2 to 500/],
  ['with too many crafts', `30\n${'0 0 0 5 100000 1\n0 0 9 5 100000 2\n'.repeat(15)}`, /over 2000000 crafts/],
  ['that is huge', ' '.repeat(2 ** 21), /over the limit of 1 MB/],
  ['in UTF-16', Buffer.from(`\ufeff${lopsided(5, 5)}`, 'utf16le'), /map\.txt: it is not UTF-8/],
  ['that is empty', '', /map\.txt, line 1: the file is empty/],
])('a map %s is refused with the cause', async (_, text, message) => {
  const result = await workspace({ 'map.txt': text }).run('sample --map map.txt');
  expect(result).toMatchObject({ exitCode: 2, stderr: expect.stringMatching(message) });
});
