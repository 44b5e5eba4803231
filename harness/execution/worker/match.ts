import type { MatchRecord } from '../../../analysis/record.ts';
import { mapSteadily } from '../../../sdk/arrays.ts';
import { DEFAULT_THINK_EVERY_MS } from '../../../sdk/bot.ts';
import { Outlook } from '../../../sdk/forecast/outlook.ts';
import { type Game, NOBODY, playUntil, type Referee } from '../../../sdk/games/game.ts';
import { gameOf } from '../../../sdk/games/index.ts';
import { boardAt } from '../../../sdk/games/playback.ts';
import { Seat } from '../../../sdk/seat.ts';
import type { Clock } from '../../model/batch.ts';
import { type Batch, type MatchSetup, seating, setupAt, startingPosition } from '../../model/batch.ts';
import { clockOf } from '../../model/clocks.ts';
import { launchesOn, type MatchSoFar, type Transcript } from '../../model/transcript.ts';
import type { WorkerCrash } from '../../model/worker-crash.ts';
import { Log } from '../../players/log.ts';
import type { MatchContext, Player } from '../../players/player.ts';
import { type Listener, ProgramPlayer } from '../../players/program/program-player.ts';
import { BotPlayer } from '../../players/sdk/bot-player.ts';
import { Sandbox } from '../../players/sdk/sandbox.ts';
import { beginMatch, rest, setBudget } from '../../players/sdk/worker-status.ts';
import { packMatch } from '../kept/kept-match.ts';
import { fingerprint } from './fingerprint.ts';
import { Standings } from './standings.ts';

export interface Conditions {
  /** The request that it is played for. */
  readonly job: number;
  readonly crashes: readonly WorkerCrash[];
  readonly isFinal: boolean;
  readonly transcribed?: boolean;
  /** Stops early, for a test match. */
  readonly untilTick?: number;
}

/** One attempt at one match of a batch. */
export class Match implements MatchContext {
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
  presentTick = 0;
  private readonly job: number;
  private readonly index: number;
  private readonly setup: MatchSetup;
  private readonly lastTick: number;
  private readonly players: readonly Player[];
  /** By seat, with gaps where programs sit. */
  private readonly sandboxes: Sandbox[] = [];
  private readonly standings: Standings;
  private waitingFor = NOBODY;
  private done = false;
  private replay = '';

  constructor(
    batch: Batch,
    index: number,
    { job, crashes, isFinal, transcribed = false, untilTick }: Conditions,
    timed: boolean,
  ) {
    beginMatch(job, index);
    const game = gameOf(batch);
    const setup = setupAt(batch, index);
    const pairing = batch.pairings[setup.pairing];
    const board = boardAt(game.rules, startingPosition(game, setup));
    const bots = mapSteadily(seating(pairing, setup.seat, game.seats), (bot) => batch.bots[bot]);
    this.game = game;
    this.referee = game.referee(board, setup.seed);
    this.seed = setup.seed;
    this.budgetMs =
      game.pace.kind === 'turns' ? (batch.timeLimitMs ?? game.pace.replyWithinMs) : DEFAULT_THINK_EVERY_MS;
    setBudget(this.budgetMs);
    this.timed = timed;
    this.isFinal = isFinal;
    this.transcribed = transcribed;
    this.clock = clockOf(batch, pairing);
    this.job = job;
    this.index = index;
    this.setup = setup;
    this.lastTick = untilTick ?? game.rules.lastTick + 1;
    this.standings = new Standings(board, setup.seat);
    if (transcribed)
      this.referee.record(
        (text) => (this.replay += text),
        bots.map(({ name }) => name),
      );

    const outlook = Outlook.of(board);
    this.players = mapSteadily(bots, (bot, seat) => {
      const log = new Log(board, transcribed);
      if (bot.build.kind === 'program') {
        const listener: Listener = {
          onNews: () => this.listener?.onNews(),
          onError: (error) => this.listener?.onError(error),
        };
        const program = new ProgramPlayer(this, seat, bot.name, bot.build, log, this.clock, listener);
        this.programs.push(program);
        return program;
      }
      const sandbox = new Sandbox(bot.build, game, setup.seed, seat, log, this.sandboxes);
      const crash = crashes.findLast((each) => each.index === index && each.seat === seat);
      const place = new Seat(game, outlook, seat);
      if (transcribed) place.takeNote = log.noteTaker();
      return new BotPlayer(this, seat, bot.name, place, sandbox, crash);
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
    for (const sandbox of this.sandboxes) sandbox?.close();
    this.referee.close();
  }

  slowCalls(): number {
    return this.players.reduce((calls, player) => calls + player.slowCalls, 0);
  }

  record(): MatchRecord {
    const { pairing, match, seed, seat, map } = this.setup;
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
      // Standings are taken at moments that are counted from the start of a game.
      ...(map?.fork ? undefined : this.standings.facts()),
      figures: figures && Object.fromEntries(figures),
      conduct: conduct.length > 0 ? conduct : undefined,
      slowestRepliesMs: this.programs.length > 0 ? this.slowestReplies() : undefined,
    };
  }

  transcript(): Transcript {
    const seats = this.players.map((player) => ({
      log: player.log.entries,
      io: player instanceof ProgramPlayer ? player.io() : undefined,
    }));
    return { record: this.record(), replay: this.replay, launches: launchesOn(this.referee.board), seats };
  }

  /** The bytes from which it can be rebuilt without its bots. */
  pack(): Buffer {
    const logs = this.players.map(({ log }) => log.endToKeep());
    return packMatch(this.game, this.setup, this.referee, logs);
  }

  progress(): MatchSoFar {
    return { replay: this.replay, logs: this.players.map(({ log }) => log.entries) };
  }

  private slowestReplies(): number[] | undefined {
    const replies = this.players.map((player) => (player instanceof ProgramPlayer && player.slowestReplyMs()) || 0);
    return replies.some((ms) => ms > 0) ? replies : undefined;
  }

  private advance(untilTick: number): void {
    const { referee, players, standings } = this;
    for (;;) {
      this.waitingFor = playUntil(referee, players, Math.min(untilTick, standings.nextTick));
      if (this.waitingFor !== NOBODY) return;
      this.done = referee.isOver() || referee.board.tick >= this.lastTick;
      if (this.done) return;
      if (referee.board.tick >= standings.nextTick) standings.look();
      if (referee.board.tick >= untilTick) return;
    }
  }
}
