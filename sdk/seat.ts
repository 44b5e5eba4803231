import type { GameRules, Policy, Rollout, World } from './api.ts';
import type { Board } from './board.ts';
import { DEFAULT_THINK_EVERY_MS } from './bot.ts';
import { type Figures, withFigure } from './figures.ts';
import { type Move, Outlook } from './forecast/outlook.ts';
import { type Game, NOBODY } from './games/game.ts';
import { integerBelow } from './random.ts';
import { opposing, playerAt, sideOf } from './rules.ts';
import { OrderBook } from './view/order-book.ts';
import { Perspective } from './view/perspective.ts';
import { type Host, type Policies, WorldView } from './view/world.ts';

/** An SDK bot's place at a board: the world that it is shown, and the book that takes its orders. */
export class Seat implements Host {
  readonly rules: GameRules;
  readonly world: World;
  readonly orders: OrderBook;
  figures: Figures | undefined = undefined;
  takeNote: Host['takeNote'] = undefined;
  private readonly game: Game;
  private readonly view: Perspective;

  /** Seats at one board may share an outlook. */
  constructor(game: Game, outlook: Outlook, seat: number) {
    this.game = game;
    this.rules = {
      turnBased: game.pace.kind === 'turns',
      halfOnly: game.rules.halfOnly === true,
      oneFleetPerTurn: game.rules.oneFleetPerTick === true,
      hasTeammate: game.rules.teamMessages === true,
      capturesWith: game.rules.capturesWith,
      holdsWith: game.rules.holdsWith,
      staysBehind: game.rules.staysBehind ?? 0,
      orderDelay: game.rules.orderDelayTicks * game.rules.tickLength,
    };
    this.view = new Perspective(outlook.board, playerAt(seat));
    this.orders = new OrderBook(this.view, outlook);
    this.world = new WorldView(this.view, this.orders, this);
  }

  record(name: string, value: number): void {
    this.figures = withFigure(this.figures, name, value);
  }

  rollout(policies: Policies, untilTick: number): Rollout {
    const { game, view } = this;
    const board = view.board.copy();
    const moves = this.orders.soFar();
    const bySeat = Array.from({ length: game.seats }, (_, seat) =>
      sideOf(playerAt(seat)) === view.side ? policies.me : policies.enemy,
    );
    const seat = view.player - 1;
    // In a turn game they are part of this turn's reply: hidden from the others, and launched in seat order.
    if (game.pace.kind === 'turns') bySeat[seat] = beginningWith(moves, policies.me);
    else for (const { from, to, ships } of moves) board.launch(board.planets[from.id], board.planets[to.id], ships);
    const finalScores = playOn(game, board, bySeat, untilTick);
    const ours = board.total(view.side);
    const theirs = board.total(opposing(view.side));
    return {
      time: view.timeOf(board.tick),
      score: finalScores?.[seat] ?? board.rules.score(ours, theirs),
      lead: ours - theirs,
      planets: board.planets.map((planet) => ({ owner: view.ownerOf(planet.owner), ships: board.wholeShips(planet) })),
    };
  }
}

function beginningWith(moves: readonly Move[], policy: Policy | undefined): Policy {
  let unsent = moves;
  return (world) => {
    for (const { from, to, ships } of unsent) world.send(world.planets[from.id], world.planets[to.id], ships);
    unsent = [];
    policy?.(world);
  };
}

/** Returns the scores by seat, if the game has ended. */
function playOn(
  game: Game,
  board: Board,
  policies: readonly (Policy | undefined)[],
  untilTick: number,
): number[] | undefined {
  // In a batch Math.random is the bot's own seeded stream, so its rollouts are reproducible.
  const referee = game.referee(board, integerBelow({ next: Math.random }, 2 ** 32));
  const outlook = Outlook.of(board);
  const seats = policies.map((policy, seat) => {
    referee.seatBot(seat, policy ? DEFAULT_THINK_EVERY_MS : Number.POSITIVE_INFINITY);
    return policy && new Seat(game, outlook, seat);
  });
  for (let due = referee.nextSeat(untilTick); due !== NOBODY; due = referee.nextSeat(untilTick)) {
    const seat = seats[due];
    if (seat) policies[due]?.(seat.world);
    referee.order(due, seat?.orders.close() ?? [], 0);
  }
  referee.close();
  return referee.isOver() ? referee.scores() : undefined;
}
