import type { MatchRecord } from '../../analysis/record.ts';
import { Board } from '../../sdk/board.ts';
import { DEFAULT_THINK_EVERY_MS } from '../../sdk/bot.ts';
import { Outlook } from '../../sdk/forecast/outlook.ts';
import { type Game, NOBODY, type Referee } from '../../sdk/games/game.ts';
import { gameById } from '../../sdk/games/index.ts';
import { MAP_STREAM, Random } from '../../sdk/random.ts';
import { Seat } from '../../sdk/seat.ts';
import { type Batch, type Fixture, fixtureAt, seating } from '../batch/batch.ts';
import type { Casualty, Transcript } from '../batch/messages.ts';
import { BotPlayer, type Table } from './bot-player.ts';
import { fingerprint } from './fingerprint.ts';
import { Log } from './log.ts';
import { Observer } from './observer.ts';
import { Sandbox } from './sandbox.ts';
import { beginMatch } from './vitals.ts';

export interface Conditions {
  readonly casualties: readonly Casualty[];
  /** Whether each call to a bot is timed. */
  readonly timed: boolean;
  readonly transcribed?: boolean;
}

/** One attempt at one match of a batch. */
export class Match implements Table {
  readonly game: Game;
  readonly referee: Referee;
  readonly budgetMs: number;
  readonly timed: boolean;
  private readonly fixture: Fixture;
  private readonly players: readonly BotPlayer[];
  private readonly observer: Observer;
  private replay = '';

  constructor(batch: Batch, index: number, { casualties, timed, transcribed }: Conditions) {
    beginMatch(index);
    const game = gameById(batch.game) as Game;
    const fixture = fixtureAt(batch, index);
    const board = new Board(game.rules, fixture.map?.planets ?? game.generateMap(new Random(fixture.seed, MAP_STREAM)));
    const entrants = seating(batch.pairings[fixture.pairing], fixture.seat, game.seats).map((bot) => batch.bots[bot]);
    this.game = game;
    this.fixture = fixture;
    this.referee = game.referee(board, fixture.seed);
    this.budgetMs = game.pace.kind === 'turns' ? game.pace.replyWithinMs : DEFAULT_THINK_EVERY_MS;
    this.timed = timed;
    this.observer = new Observer(board, fixture.seat);
    if (transcribed)
      this.referee.record(
        (text) => (this.replay += text),
        entrants.map(({ name }) => name),
      );

    const outlook = Outlook.of(board);
    const sandboxes: Sandbox[] = [];
    this.players = entrants.map(({ build }, seat) => {
      const sandbox = new Sandbox(build, fixture.seed, seat, new Log(transcribed ? board : undefined), sandboxes);
      const casualty = casualties.findLast((fallen) => fallen.index === index && fallen.seat === seat);
      return new BotPlayer(this, seat, new Seat(game, outlook, seat), sandbox, casualty);
    });
  }

  play(): this {
    const { referee, players, observer } = this;
    for (;;) {
      const seat = referee.nextSeat(observer.nextTick);
      if (seat !== NOBODY) players[seat].look();
      else if (referee.isOver()) break;
      else observer.look();
    }
    referee.close();
    return this;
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
      ...this.observer.facts(),
      figures: figures && Object.fromEntries(figures),
      conduct: conduct.length > 0 ? conduct : undefined,
    };
  }

  transcript(): Transcript {
    return { record: this.record(), replay: this.replay, logs: this.players.map(({ sandbox }) => sandbox.log.entries) };
  }
}
