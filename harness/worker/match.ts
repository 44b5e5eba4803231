import type { MatchRecord } from '../../analysis/record.ts';
import { mapSteadily } from '../../sdk/arrays.ts';
import { Board } from '../../sdk/board.ts';
import { DEFAULT_THINK_EVERY_MS } from '../../sdk/bot.ts';
import { Outlook } from '../../sdk/forecast/outlook.ts';
import { type Game, NOBODY, type Referee } from '../../sdk/games/game.ts';
import { gameOf } from '../../sdk/games/index.ts';
import { boardAt } from '../../sdk/games/playback.ts';
import { MAP_STREAM, Random } from '../../sdk/random.ts';
import { Seat } from '../../sdk/seat.ts';
import { type Batch, type Fixture, fixtureAt, seating } from '../batch/batch.ts';
import { type Clock, clockOf } from '../batch/clocks.ts';
import type { Casualty, Progress, Transcript } from '../batch/messages.ts';
import { BotPlayer } from './bot-player.ts';
import { fingerprint } from './fingerprint.ts';
import { Log } from './log.ts';
import { Observer } from './observer.ts';
import type { Player, Table } from './player.ts';
import { type Listener, ProgramPlayer } from './program-player.ts';
import { Sandbox } from './sandbox.ts';
import { beginMatch, rest, setBudget } from './vitals.ts';

export interface Conditions {
  /** The request that it is played for. */
  readonly job: number;
  readonly casualties: readonly Casualty[];
  readonly isFinal: boolean;
  readonly transcribed?: boolean;
  /** Stops early, for a mere trial. */
  readonly untilTick?: number;
}

/** One attempt at one match of a batch. */
export class Match implements Table {
  readonly game: Game;
  readonly referee: Referee;
  readonly seed: number;
  readonly budgetMs: number;
  readonly timed: boolean;
  readonly isFinal: boolean;
  readonly transcribed: boolean;
  readonly clock: Clock;
  readonly programs: ProgramPlayer[] = [];
  listener: Listener | undefined = undefined;
  private readonly job: number;
  private readonly index: number;
  private readonly fixture: Fixture;
  private readonly lastTick: number;
  private readonly players: readonly Player[];
  private readonly observer: Observer;
  private waitingFor = NOBODY;
  private done = false;
  private replay = '';

  constructor(
    batch: Batch,
    index: number,
    { job, casualties, isFinal, transcribed = false, untilTick }: Conditions,
    timed: boolean,
  ) {
    beginMatch(job, index);
    const game = gameOf(batch);
    const fixture = fixtureAt(batch, index);
    const pairing = batch.pairings[fixture.pairing];
    const board = startingBoard(game, fixture);
    const entrants = mapSteadily(seating(pairing, fixture.seat, game.seats), (bot) => batch.bots[bot]);
    this.game = game;
    this.referee = game.referee(board, fixture.seed);
    this.seed = fixture.seed;
    this.budgetMs =
      game.pace.kind === 'turns' ? (batch.timeLimitMs ?? game.pace.replyWithinMs) : DEFAULT_THINK_EVERY_MS;
    setBudget(this.budgetMs);
    this.timed = timed;
    this.isFinal = isFinal;
    this.transcribed = transcribed;
    this.clock = clockOf(batch, pairing);
    this.job = job;
    this.index = index;
    this.fixture = fixture;
    this.lastTick = untilTick ?? game.rules.lastTick + 1;
    this.observer = new Observer(board, fixture.seat);
    if (transcribed)
      this.referee.record(
        (text) => (this.replay += text),
        entrants.map(({ name }) => name),
      );

    const outlook = Outlook.of(board);
    const sandboxes: Sandbox[] = [];
    this.players = mapSteadily(entrants, (entrant, seat) => {
      const log = new Log(transcribed ? board : undefined);
      if (entrant.build.kind === 'program') {
        const listener: Listener = {
          onNews: () => this.listener?.onNews(),
          onError: (error) => this.listener?.onError(error),
        };
        const program = new ProgramPlayer(this, seat, entrant.name, entrant.build, log, this.clock, listener);
        this.programs.push(program);
        return program;
      }
      const sandbox = new Sandbox(entrant.build, fixture.seed, seat, log, sandboxes);
      const casualty = casualties.findLast((fallen) => fallen.index === index && fallen.seat === seat);
      const place = new Seat(game, outlook, seat);
      if (transcribed) place.takeNote = log.noteTaker();
      return new BotPlayer(this, seat, entrant.name, place, sandbox, casualty);
    });
  }

  /** For a match with no program in it, which never has to wait. */
  play(): this {
    this.advance(this.lastTick);
    this.finish();
    return this;
  }

  /** Plays on until that tick, or until a program has to be waited for. Other matches may run in between. */
  step(untilTick: number): void {
    if (this.done) return;
    beginMatch(this.job, this.index);
    if (this.waitingFor === NOBODY || this.players[this.waitingFor].look())
      this.advance(Math.min(untilTick, this.lastTick));
    for (const program of this.programs) program.flush();
    rest();
  }

  isDone(): boolean {
    return this.done;
  }

  finish(): void {
    this.done = true;
    rest();
    for (const program of this.programs) program.finish();
    this.referee.close();
  }

  slowCalls(): number {
    return this.players.reduce((calls, player) => calls + player.slowCalls, 0);
  }

  record(): MatchRecord {
    const { pairing, match, seed, seat, map } = this.fixture;
    const { board } = this.referee;
    const figures = this.players[seat].figures();
    const conduct = this.players.flatMap((player) => player.conduct() ?? []);
    return {
      pairing,
      match,
      seed,
      seat,
      score: this.referee.scores()[seat],
      ticks: board.tick,
      fingerprint: map && fingerprint(board),
      // The observer's moments are counted from the start of a game.
      ...(map?.fork ? undefined : this.observer.facts()),
      figures: figures && Object.fromEntries(figures),
      conduct: conduct.length > 0 ? conduct : undefined,
    };
  }

  transcript(): Transcript {
    const seats = this.players.map((player) => ({
      log: player.log.entries,
      wiretap: player instanceof ProgramPlayer ? player.wiretap() : undefined,
    }));
    const launches = this.referee.board.fleets.map(({ launchTick, player, from, to, launched }) => ({
      tick: launchTick,
      seat: player - 1,
      from: from.name,
      to: to.name,
      ships: launched,
    }));
    return { record: this.record(), replay: this.replay, launches, seats };
  }

  progress(): Progress {
    return { replay: this.replay, logs: this.players.map(({ log }) => log.entries) };
  }

  private advance(untilTick: number): void {
    const { referee, players, observer } = this;
    this.waitingFor = NOBODY;
    for (;;) {
      const seat = referee.nextSeat(Math.min(untilTick, observer.nextTick));
      if (seat !== NOBODY) {
        if (players[seat].look()) continue;
        this.waitingFor = seat;
        return;
      }
      this.done = referee.isOver() || referee.board.tick >= this.lastTick;
      if (this.done) return;
      if (referee.board.tick >= observer.nextTick) observer.look();
      if (referee.board.tick >= untilTick) return;
    }
  }
}

function startingBoard(game: Game, { map, seed }: Fixture): Board {
  if (map?.fork) return boardAt(game.rules, { ...map.fork, planets: map.planets });
  return new Board(game.rules, map?.planets ?? game.generateMap(new Random(seed, MAP_STREAM)));
}
