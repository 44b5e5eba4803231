// A seat can simulate a match, and that match has seats. So this file and sim/ import each other.

import type { GameRules, World } from './api.ts';
import type { Board } from './board.ts';
import { type Figures, withFigure } from './figures.ts';
import type { Move, Outlook } from './forecast/outlook.ts';
import type { Game } from './games/game.ts';
import { Memory, type SavedMemory } from './memory.ts';
import { integerBelow, MAX_SEED } from './random.ts';
import { opposing, playerAt } from './rules.ts';
import type { Match, Rollout, RolloutOptions, Sides, SimulateOptions } from './sim/api.ts';
import { checkFields, checkSeed } from './sim/checks.ts';
import { playersBySeat, tickToStopAt } from './sim/players.ts';
import { playOptionsOf, Simulation } from './sim/simulation.ts';
import { MatchState, type Snapshot, startAt } from './sim/state.ts';
import { OrderBook } from './view/order-book.ts';
import { Perspective } from './view/perspective.ts';
import { type Host, WorldView } from './view/world.ts';

/** What a seat holds besides the board: the look that is under way, and its bot's memory. */
export interface SeatSnapshot {
  readonly moves: readonly Move[];
  readonly messages: readonly string[];
  readonly hasOrders: boolean;
  readonly memory: SavedMemory | undefined;
}

/** A seat, and all that it belongs to. */
export interface Place {
  readonly game: Game;
  readonly board: Board;
  readonly index: number;
  readonly seat: Seat;
}

/** An SDK bot's place at a board: the world that it is shown, and the book that takes its orders. */
export class Seat implements Host {
  readonly rules: GameRules;
  readonly world: World;
  readonly orders: OrderBook;
  readonly memory = new Memory();
  figures: Figures | undefined = undefined;
  takeNote: Host['takeNote'] = undefined;
  private readonly game: Game;
  private readonly view: Perspective;

  /** Seats at one board may share an outlook. */
  constructor(game: Game, outlook: Outlook, seat: number) {
    this.game = game;
    this.rules = gameRulesOf(game);
    this.view = new Perspective(outlook.board, playerAt(seat));
    this.orders = new OrderBook(this.view, outlook);
    this.world = new WorldView(this.view, this.orders, this);
  }

  record(name: string, value: number): void {
    this.figures = withFigure(this.figures, name, value);
  }

  simulate(options: SimulateOptions = {}): Match {
    const { seed } = checkFields("simulate's argument", options, ['seed']);
    return new Simulation(this.whatItSees(seed, false));
  }

  rollout(players: Sides, when?: number | RolloutOptions): Rollout {
    const { game, view } = this;
    const seat = view.player - 1;
    const { until, thinkEvery, seed } = playOptionsOf(when, ['until', 'thinkEvery', 'seed']);
    const start = this.whatItSees(seed, seed === undefined);
    const state = new MatchState(start, start.referee);
    state.play(playersBySeat(game, seat, players, thinkEvery), tickToStopAt(game, view.board.tick, until));
    const { board } = state.referee;
    return {
      time: view.timeOf(board.tick),
      score: state.referee.scores()[seat],
      lead: board.total(view.side) - board.total(opposing(view.side)),
      planets: board.planets.map((planet) => ({ owner: view.ownerOf(planet.owner), ships: board.wholeShips(planet) })),
    };
  }

  hasOrders(): boolean {
    return this.orders.soFar().length > 0 || this.told().length > 0;
  }

  /** Within one look, this grows with everything that a snapshot would show. */
  revision(): number {
    return this.orders.soFar().length + this.told().length + this.memory.uses;
  }

  snapshot(): SeatSnapshot {
    return this.lookSoFar(this.memory.save(this.world));
  }

  restore({ moves, messages, memory }: SeatSnapshot): void {
    const { world } = this;
    for (const { from, to, ships } of moves) world.send(world.planets[from.id], world.planets[to.id], ships);
    for (const text of messages) world.tell(text);
    this.memory.inherited = memory;
  }

  private lookSoFar(memory: SavedMemory | undefined): SeatSnapshot {
    return { moves: this.orders.soFar().slice(), messages: this.told().slice(), hasOrders: this.hasOrders(), memory };
  }

  private told(): readonly string[] {
    return this.view.board.mail?.outbox(this.view.player) ?? NOTHING_TOLD;
  }

  /** A match that starts from the public board, and this seat's own mail and orders. */
  private whatItSees(chosenSeed: number | undefined, sharesRandom: boolean): Snapshot {
    const { game } = this;
    const { player, board: original } = this.view;
    // In a batch Math.random is the bot's own seeded stream, so the match's seed still decides everything.
    const seed = chosenSeed === undefined ? integerBelow({ next: Math.random }, MAX_SEED + 1) : checkSeed(chosenSeed);
    const board = original.copy();
    if (original.mail) board.mail?.deliver(player, original.mail.inbox(player));
    const seats: SeatSnapshot[] = [];
    // In a turn game its orders are part of this turn's reply: hidden from the others, and launched in seat order.
    if (game.pace.kind === 'turns') seats[player - 1] = this.lookSoFar(undefined);
    else
      for (const { from, to, ships } of this.orders.soFar())
        board.launch(board.planets[from.id], board.planets[to.id], ships);
    return { ...startAt(game, board, seed, player - 1, sharesRandom), seats };
  }
}

const NOTHING_TOLD: readonly string[] = [];

function gameRulesOf({ id, pace, rules }: Game): GameRules {
  return {
    game: id,
    turnBased: pace.kind === 'turns',
    halfOnly: rules.halfOnly === true,
    oneFleetPerTurn: rules.oneFleetPerTick === true,
    hasTeammate: rules.teamMessages === true,
    capturesWith: rules.capturesWith,
    holdsWith: rules.holdsWith,
    staysBehind: rules.staysBehind ?? 0,
    orderDelay: rules.orderDelayTicks * rules.tickLength,
  };
}
