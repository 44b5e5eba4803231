// What follows each turn's landings. An ending returns the first team's score, or undefined if play goes on.

import { opposing, sideOf } from '../../rules.ts';
import type { Engine } from './engine.ts';
import type { LogWriter } from './log.ts';
import type { SeatState } from './seat-state.ts';

export type Ending = (
  engine: Engine,
  seatStates: readonly SeatState[],
  log: LogWriter | undefined,
) => number | undefined;

const FIRST_SIDE = 1;

/** The 2011 engine stops at a fault, or as soon as a player has no ships. */
export const suddenDeath: Ending = (engine, seatStates, log) => {
  const goesOn = isStanding(engine, seatStates[0]) && isStanding(engine, seatStates[1]);
  return goesOn ? atTurnLimit(engine, log) : knockOut(engine, seatStates, log);
};

const isStanding = (engine: Engine, seatState: SeatState): boolean =>
  !seatState.isOut && engine.hasShips(seatState.player);

const knockOut: Ending = (engine, seatStates, log) => {
  const [red, blue] = seatStates;
  const losers = seatStates.filter((seatState) => !engine.hasShips(seatState.player));
  if (losers.length > 0) log?.line(losers.length > 1 ? 'L lose-lose' : `L ${losers[0].name} out_of_ships`);
  for (const loser of losers) loser.write?.('L out_of_ships\n');
  // ASSUMED: a fault loses even if the other player runs out of ships in that turn.
  if (red.isOut || blue.isOut) return red.isOut ? 0 : 100;
  return engine.board.rules.score(Number(!losers.includes(red)), Number(!losers.includes(blue)));
};

/** QUIRK: the 2024 engine goes by the scores at the start of the turn, so it plays one turn after the deciding one. */
export const lastTeamStanding: Ending = (engine, seatStates, log) => {
  const { board } = engine;
  let sidesStanding = 0;
  for (const seatState of seatStates) if (seatState.hadShips) sidesStanding |= sideOf(seatState.player);
  const isDecided = sidesStanding !== (FIRST_SIDE | opposing(FIRST_SIDE));
  for (const seatState of seatStates) {
    const hasShips = engine.hasShips(seatState.player);
    if (seatState.hadShips && !hasShips) {
      const line = `L ${seatState.name} out_of_ships`;
      for (const listener of seatStates) listener.write?.(`${line}\n`);
      log?.line(line);
      seatState.lostInTurn = board.tick;
    }
    seatState.survives = isDecided && seatState.hadShips;
    seatState.hadShips = hasShips;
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
