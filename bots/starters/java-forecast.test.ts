// The forecast is written twice, since Batalja takes only Java. These tests hold the two to the same answers.

import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { kitPath } from '../../harness/system/kit.ts';
import { lacks } from '../../harness/testing/workspace.ts';
import { bataljaEditions } from '../../sdk/games/batalja/index.ts';
import { gameById } from '../../sdk/games/index.ts';
import { MAP_STREAM, Random } from '../../sdk/random.ts';
import { overWire, TestMatch } from '../../sdk/testing/test-match.ts';
import { filesBelow } from '../../tools/files.ts';
import expand from '../expand/bot.ts';
import mybot from '../mybot/bot.ts';
import step4 from '../tutorial/step4.ts';
import { isProbed, probe } from './testing/probe.ts';

const POSITIONS = 10_000;

/** Sends small fleets about, so that landings often tie, and talks to its teammate. */
const restless = {
  think(world) {
    const from = world.mine[world.time % world.mine.length];
    if (from && world.time % 3 === 0) world.send(from, from.neighbours[world.time % 7], 1 + (world.time % 20));
    if (world.time % 5 === 0) world.tell(world.time % 2 ? `č ${world.time}` : '');
  },
};

/** All that one seat is sent in a match between real bots. The first two are between equals, and played to the end. */
function inputOfMatch(game, seed) {
  const match = new TestMatch(game, game.generateMap(new Random(seed, MAP_STREAM)), seed);
  const isLong = seed < 2;
  const bots = isLong ? [restless] : [expand, mybot, expand, restless, step4];
  const heard = seed % game.seats;
  for (let seat = 0; seat < game.seats; seat++) {
    const bot = bots[(seed + seat * (1 + (seed % 3))) % bots.length];
    if (seat === heard) match.seatProgram(seat, 'heard', overWire(game, bot));
    else match.seatBot(seat, bot);
  }
  return match.playTo(isLong ? game.rules.lastTick : 300).received[heard];
}

/** What TypeScript answers and replies to the inputs that it is given. */
class Expected {
  inputs = [];
  answers = [];
  /** For each query asked: its name, and where its answers end. */
  queries = [];
  ends = [];
  replies = '';
  positionsWithFleets = 0;
  lastTime = 0;

  add(game, input) {
    const { think } = probe((query, values) => {
      this.queries.push(query);
      this.ends.push(this.answers.push(...values));
    });
    const counting = (world) => {
      if (isProbed(world) && world.fleets.length > 0) this.positionsWithFleets++;
      this.lastTime = Math.max(this.lastTime, world.time);
      think(world);
    };
    this.inputs.push(input);
    this.replies += overWire(game, { think: counting })(input, 0);
  }
}

describe.skipIf(lacks('javac'))('the Java SDK answers and orders as the TypeScript one does', () => {
  let folder = '';
  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'sw-bench-test-'));
    const sdk = kitPath('bots', 'starters', 'batalja', 'java');
    const sources = readdirSync(sdk).flatMap((name) => (name.endsWith('.java') ? join(sdk, name) : []));
    const strictly = ['--release', '8', '-Xlint:all,-options', '-Werror', '-encoding', 'US-ASCII'];
    await execa('javac', [...strictly, '-d', folder, ...sources, kitPath('bots', 'starters', 'testing', 'Probe.java')]);
  });
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  /** Java gets nothing but the engine's lines, as in the contest. */
  async function expectSameInJava({ inputs, answers, queries, ends, replies }, lineEnd = '\n') {
    const files = inputs.map((input, index) => {
      writeFileSync(join(folder, `${index}.in`), input.replaceAll('\n', lineEnd));
      return `${index}.in`;
    });
    const { stdout } = await execa('java', ['-XX:TieredStopAtLevel=1', '-cp', '.', 'Probe', 'answers', ...files], {
      cwd: folder,
      stripFinalNewline: false,
    });
    const bytes = readFileSync(join(folder, 'answers'));
    const inJava = (index) => (8 * index < bytes.length ? bytes.readDoubleBE(8 * index) : undefined);
    const wrong = answers.findIndex((answer, index) => answer !== inJava(index));
    if (wrong >= 0) expect(inJava(wrong), queries[ends.findIndex((end) => end > wrong)]).toBe(answers[wrong]);
    expect(bytes.length).toBe(8 * answers.length);
    expect(stdout === replies, 'the replies are the same').toBe(true);
  }

  test.each(bataljaEditions)(`on ${POSITIONS} positions of $id`, async (game) => {
    const expected = new Expected();
    for (let seed = 0; expected.positionsWithFleets < POSITIONS; seed++) expected.add(game, inputOfMatch(game, seed));
    expect(expected.lastTime).toBe(game.rules.lastTick - 1);
    await expectSameInJava(expected);
  });

  test.each([
    ['LF', '\n'],
    ['CRLF', '\r\n'],
  ])("on the real engines' recordings, with %s line ends", async (_, lineEnd) => {
    const expected = new Expected();
    for (const file of filesBelow(kitPath('tools', 'batalja', 'fixtures')).filter((path) => path.endsWith('.in'))) {
      const input = readFileSync(file, 'utf8');
      expected.add(gameById(input.startsWith('U 100') ? 'batalja' : 'batalja-2024'), input);
    }
    expect(expected.positionsWithFleets).toBeGreaterThan(200);
    await expectSameInJava(expected, lineEnd);
  });
});
