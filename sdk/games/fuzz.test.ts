// Damaged input is refused with a FormatError, or is good enough to play. Nothing else may come of it.

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import expand from '../../bots/expand/bot.ts';
import { Board } from '../board.ts';
import { Outlook } from '../forecast/outlook.ts';
import { Random } from '../random.ts';
import { Seat } from '../seat.ts';
import { fuzzing, mutationsOf } from '../testing/mutations.ts';
import { play } from '../testing/play.ts';
import { FormatError } from '../text.ts';
import { NOBODY } from './game.ts';
import { GAMES } from './index.ts';
import { boardAt } from './playback.ts';
import { Positions } from './positions.ts';
import { formatOf } from './replays.ts';

function unlessRefused(parse) {
  try {
    return parse();
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    expect(error.line).toBeGreaterThanOrEqual(1);
    return undefined;
  }
}

const isScore = (score) => Number.isInteger(score) && score >= 0 && score <= 100;

describe.each(GAMES)('$id', (game) => {
  const map = game.generateMap(new Random(1));
  const isRealTime = game.pace.kind === 'clock';
  const until = isRealTime ? 700 : 12;

  test('maps', () => {
    const plays = (text) => {
      const parsed = unlessRefused(() => game.parseMap(text));
      return parsed === undefined || isScore(play(game, [expand], { map: parsed, until }).score);
    };
    fc.assert(fc.property(mutationsOf(game.formatMap(map)), plays), fuzzing(300));
  });

  test("a program's lines", () => {
    const sound = isRealTime ? 'SEND 0 2 5\nSEND 0 1 1\nSTATUS\n' : 'A 0 2 5\nM hello\nE\n';
    const isRefereed = (text) => {
      const referee = game.referee(new Board(game.rules, map), 1);
      referee.record(() => {}, ['a', 'b', 'c', 'd']);
      referee.seatProgram(0, () => {}, { name: 'a', waitedFor: true });
      for (let seat = 1; seat < game.seats; seat++) referee.seatBot(seat, 1000);
      const lines = text.split(/\r\n|\r|\n/);
      for (let seat = referee.nextSeat(until); seat !== NOBODY; seat = referee.nextSeat(until)) {
        if (seat > 0) referee.order(seat, [], 0);
        else if (lines.length > 0) referee.hear(0, lines.shift());
        else referee.retire(0, { kind: 'exit', message: '' });
      }
      return (
        referee.scores().every(isScore) &&
        referee.board.planets.every((planet) => referee.board.wholeShips(planet) >= 0)
      );
    };
    fc.assert(fc.property(mutationsOf(sound.repeat(3)), isRefereed), fuzzing(300));
  });

  test('replays', () => {
    const opens = (text) => {
      const playback = unlessRefused(() => formatOf(text).read(text));
      if (playback === undefined) return true;
      const { rules } = GAMES.find(({ id }) => id === playback.game);
      const board = boardAt(rules, new Positions(rules, playback).at(playback.endTick));
      return Number.isFinite(Outlook.of(board).total(1, board.tick));
    };
    fc.assert(fc.property(mutationsOf(recordOf(game, map, 2 * until)), opens), fuzzing(300));
  });
});

function recordOf(game, map, until) {
  const referee = game.referee(new Board(game.rules, map), 1);
  const outlook = Outlook.of(referee.board);
  let text = '';
  referee.record((piece) => (text += piece), ['a', 'b', 'c', 'd']);
  const seats = Array.from({ length: game.seats }, (_, seat) => new Seat(game, outlook, seat));
  for (const seat of seats.keys()) referee.seatBot(seat, 20);
  for (let seat = referee.nextSeat(until); seat !== NOBODY; seat = referee.nextSeat(until)) {
    expand.think(seats[seat].world);
    referee.order(seat, seats[seat].orders.close(), 0);
  }
  return text;
}
