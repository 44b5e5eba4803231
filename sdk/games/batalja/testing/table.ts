import type { Policy, World } from '../../../api.ts';
import { Board, type GameMap } from '../../../board.ts';
import { connect } from '../../../connect.ts';
import { Outlook } from '../../../forecast/outlook.ts';
import { integerBelow, Random } from '../../../random.ts';
import { Seat } from '../../../seat.ts';
import { type Game, NOBODY, type Referee } from '../../game.ts';
import { gameById } from '../../index.ts';

/** Is given each text that the referee writes, and returns what it prints in answer. */
export type Program = (text: string) => string;

export type Player = { readonly policy: Policy } | { readonly program: Program };

export const edition = (id: string): Game => gameById(id) as Game;

/** A match between plain functions. The seats are named a, b, c and d. A program that falls silent times out. */
export class Table {
  readonly referee: Referee;
  readonly seats: readonly Seat[];
  readonly received: string[];
  log = '';
  private readonly players: readonly Player[];
  private readonly unread: string[][];

  constructor(game: Game, map: GameMap | string, players: readonly Player[]) {
    const board = new Board(game.rules, typeof map === 'string' ? game.parseMap(map) : map);
    const outlook = Outlook.of(board);
    const names = players.map((_, seat) => 'abcd'[seat]);
    this.players = players;
    this.referee = game.referee(board, 0);
    this.seats = players.map((_, seat) => new Seat(game, outlook, seat));
    this.received = players.map(() => '');
    this.unread = players.map(() => []);
    this.referee.record((text) => (this.log += text), names);
    for (const [seat, player] of players.entries()) {
      if ('policy' in player) this.referee.seatBot(seat, 1);
      else {
        const write = (text: string): void => {
          this.received[seat] += text;
          this.unread[seat].push(...player.program(text).split('\n').slice(0, -1));
        };
        this.referee.seatProgram(seat, write, { name: names[seat], waitedFor: true });
      }
    }
  }

  play(untilTick = Number.POSITIVE_INFINITY): this {
    const { referee, seats } = this;
    for (let seat = referee.nextSeat(untilTick); seat !== NOBODY; seat = referee.nextSeat(untilTick)) {
      const player = this.players[seat];
      if ('policy' in player) {
        player.policy(seats[seat].world);
        referee.order(seat, seats[seat].orders.close(), 0);
      } else {
        const line = this.unread[seat].shift();
        if (line === undefined) referee.retire(seat, { kind: 'timeout', message: 'it fell silent' });
        else referee.hear(seat, line);
      }
    }
    return this;
  }
}

/** Gives these replies in turn, and then passes. */
export function script(...replies: string[]): Player {
  return { program: (text) => (text.endsWith('S\n') ? (replies.shift() ?? 'E\n') : '') };
}

/** The policy as a packed bot, behind the client. */
export function packed(game: Game, think: Policy): Player {
  let printed = '';
  const client = connect(game, { think }, { write: (text) => (printed += text), nowMs: () => 0 }, () => {});
  return {
    program: (text) => {
      printed = '';
      for (const line of text.split('\n').slice(0, -1)) client.hear(line);
      return printed;
    },
  };
}

/** A program that sends all that the protocol allows: empty fleets, fleets to their origin, any count. */
export function wild(seed: number, turns: number): Player {
  const random = new Random(seed);
  let colour = '';
  let turn = 0;
  return {
    program: (text) => {
      if (text.startsWith('U')) colour = text.trim().split(' ')[3];
      if (!text.endsWith('S\n')) return '';
      const planets = [...text.matchAll(/^P (\d+) .* (\d+) (\w+)$/gm)];
      const sources = ++turn > turns ? [] : planets.filter((planet) => planet[3] === colour && random.next() < 0.8);
      const lines = sources.map(
        ([, name, ships]) =>
          `A ${name} ${planets[integerBelow(random, planets.length)][1]} ${integerBelow(random, Number(ships) + 2)}\n`,
      );
      return `${lines.join('')}E\n`;
    },
  };
}

export const holdings = (world: World): object[] => world.planets.map(({ owner, ships }) => ({ owner, ships }));
