// What follows each turn's landings. An ending returns the first team's score, or undefined if play goes on.

import { opposing, sideOf } from '../../rules.ts';
import type { Desk } from './desk.ts';
import type { Engine } from './engine.ts';
import type { LogWriter } from './log.ts';

export type Ending = (engine: Engine, desks: readonly Desk[], log: LogWriter | undefined) => number | undefined;

const FIRST_SIDE = 1;

/** The 2011 engine stops at a fault, or as soon as a player has no ships. */
export const suddenDeath: Ending = (engine, desks, log) => {
  const goesOn = isStanding(engine, desks[0]) && isStanding(engine, desks[1]);
  return goesOn ? atTurnLimit(engine, log) : knockOut(engine, desks, log);
};

const isStanding = (engine: Engine, desk: Desk): boolean => !desk.isOut && engine.hasShips(desk.player);

const knockOut: Ending = (engine, desks, log) => {
  const [red, blue] = desks;
  const losers = desks.filter((desk) => !engine.hasShips(desk.player));
  if (losers.length > 0) log?.line(losers.length > 1 ? 'L lose-lose' : `L ${losers[0].name} out_of_ships`);
  for (const loser of losers) loser.write?.('L out_of_ships\n');
  // ASSUMED: a fault loses even if the other player runs out of ships in that turn.
  if (red.isOut || blue.isOut) return red.isOut ? 0 : 100;
  return engine.board.rules.score(Number(!losers.includes(red)), Number(!losers.includes(blue)));
};

/** QUIRK: the 2024 engine goes by the scores at the start of the turn, so it plays one turn after the deciding one. */
export const lastTeamStanding: Ending = (engine, desks, log) => {
  const { board } = engine;
  let sidesStanding = 0;
  for (const desk of desks) if (desk.hadShips) sidesStanding |= sideOf(desk.player);
  const isDecided = sidesStanding !== (FIRST_SIDE | opposing(FIRST_SIDE));
  for (const desk of desks) {
    const hasShips = engine.hasShips(desk.player);
    if (desk.hadShips && !hasShips) {
      const line = `L ${desk.name} out_of_ships`;
      for (const listener of desks) listener.write?.(`${line}\n`);
      log?.line(line);
      desk.lostInTurn = board.tick;
    }
    desk.survives = isDecided && desk.hadShips;
    desk.hadShips = hasShips;
  }
  const score = isDecided
    ? board.rules.score(sidesStanding & FIRST_SIDE, sidesStanding & opposing(FIRST_SIDE))
    : atTurnLimit(engine, log);
  if (score !== undefined) log?.epilogue(board);
  return score;
};

export function scoreOnTotals({ board }: Engine): number {
  return board.rules.score(board.total(FIRST_SIDE), board.total(opposing(FIRST_SIDE)));
}

function atTurnLimit(engine: Engine, log: LogWriter | undefined): number | undefined {
  const { board } = engine;
  if (board.tick < board.rules.lastTick) return undefined;
  log?.turnLimit(board);
  return scoreOnTotals(engine);
}
