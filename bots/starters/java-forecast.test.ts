// The forecast is written twice, since Batalja takes only Java. These tests hold the two to the same answers.

import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { kitPath } from '../../harness/kit.ts';
import { lacks } from '../../harness/testing/workspace.ts';
import { Board } from '../../sdk/board.ts';
import { connect } from '../../sdk/connect.ts';
import { bataljaEditions } from '../../sdk/games/batalja/index.ts';
import { NOBODY } from '../../sdk/games/game.ts';
import { gameById } from '../../sdk/games/index.ts';
import { MAP_STREAM, Random } from '../../sdk/random.ts';
import { filesBelow } from '../../tools/files.ts';
import expand from '../expand/bot.ts';
import mybot from '../mybot/bot.ts';
import step4 from '../tutorial/step4.ts';
import { isProbed, probe } from './testing/probe.ts';

const POSITIONS = 10_000;
const linesOf = (text) => text.split('\n').slice(0, -1);

/** A TypeScript bot behind the protocol: a function from the engine's text to the bot's. */
function programOf(game, bot) {
  let printed = '';
  const client = connect(game, bot, { write: (text) => (printed += text), nowMs: () => 0 }, () => {});
  return (text) => {
    printed = '';
    for (const line of linesOf(text)) client.hear(line);
    return printed;
  };
}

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
  const referee = game.referee(new Board(game.rules, game.generateMap(new Random(seed, MAP_STREAM))), seed);
  const isLong = seed < 2;
  const bots = isLong ? [restless] : [expand, mybot, expand, restless, step4];
  const inputs = [];
  const replies = [];
  for (let seat = 0; seat < game.seats; seat++) {
    const program = programOf(game, bots[(seed + seat * (1 + (seed % 3))) % bots.length]);
    [inputs[seat], replies[seat]] = ['', ''];
    const write = (text) => {
      inputs[seat] += text;
      replies[seat] += program(text);
    };
    referee.seatProgram(seat, write, { name: `bot${seat}`, waitedFor: true });
  }
  const untilTick = isLong ? game.rules.lastTick : 300;
  for (let seat = referee.nextSeat(untilTick); seat !== NOBODY; seat = referee.nextSeat(untilTick)) {
    const lines = linesOf(replies[seat]);
    replies[seat] = '';
    for (const line of lines) referee.hear(seat, line);
  }
  referee.close();
  return inputs[seed % game.seats];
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
    this.replies += programOf(game, { think: counting })(input);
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
