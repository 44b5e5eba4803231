import type { Board } from '../../board.ts';
import { sideOf } from '../../rules.ts';
import type { Write } from '../game.ts';
import type { Edition } from './editions.ts';
import { Engine } from './engine.ts';
import { colourOf } from './protocol.ts';
import type { SeatState } from './seat-state.ts';
import { formatState } from './state-text.ts';
import { Stats } from './stats.ts';

/** Writes what the real engine prints on its stdout. */
export class LogWriter {
  readonly stats: Stats;
  private readonly edition: Edition;
  private readonly seatStates: readonly SeatState[];
  private readonly write: Write;

  constructor(edition: Edition, seatStates: readonly SeatState[], write: Write) {
    this.edition = edition;
    this.seatStates = seatStates;
    this.write = write;
    this.stats = new Stats(seatStates.length);
  }

  line(text: string): void {
    this.write(`${text}\n`);
  }

  begin(board: Board): void {
    const { edition } = this;
    this.line(`U ${edition.field} ${edition.field}`);
    for (const { name, player } of this.seatStates)
      this.line(`C ${name} ${colourOf(edition, player)}${edition.teams ? ` ${sideOf(player) - 1}` : ''}`);
    if (edition.teams) this.write(formatState(edition, board));
    else this.state(board);
  }

  state(board: Board): void {
    const scores = this.seatStates.map(
      ({ player }) => `R ${board.shipsOf(player)} ${colourOf(this.edition, player)}\n`,
    );
    this.write(scores.join('') + formatState(this.edition, board));
  }

  turnLimit(board: Board): void {
    const { seatStates } = this;
    const scores = seatStates.map(({ player }) => board.shipsOf(player));
    const highest = Math.max(...scores);
    const leaders = scores.filter((score) => score === highest).length;
    if (this.edition.suddenDeath) {
      // QUIRK: only red's line ends in a space.
      const loser =
        scores[0] < highest ? `L ${seatStates[0].name} out_of_turns ` : `L ${seatStates[1].name} out_of_turns`;
      this.line(`${leaders > 1 ? 'D' : loser}\n`);
      return;
    }
    // QUIRK: everybody is named, once for each player who trails.
    const everybody = seatStates.map(({ name }) => `L ${name} out_of_turns\n\n`).join('');
    const trailing = scores.filter((score) => score > 0 && score < highest).length;
    this.write(everybody.repeat(trailing) + (leaders > 1 ? 'D\n\n'.repeat(leaders) : ''));
  }

  /** Drains the fleets and writes the STAT blocks. That is done on a copy: a log must not change the match's result. */
  epilogue(board: Board): void {
    const engine = new Engine(this.edition, board.copy());
    engine.stats = this.stats;
    while (engine.board.fleetsInFlight().length > 0) {
      engine.step();
      this.state(engine.board);
    }
    engine.close();
    for (const { name, player, survives, lostInTurn } of this.seatStates) {
      const turnsPlayed = survives ? board.tick : (lostInTurn ?? this.edition.lastTurn);
      const fields = Object.entries({ turnsPlayed, survive: survives, ...this.stats.counts[player] });
      this.line(`STAT: ${name}\n${fields.map(([field, value]) => `${field}: ${value}\n`).join('')}`);
    }
  }
}
