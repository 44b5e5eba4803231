import type { World } from '../../../api.ts';
import type { GameMap } from '../../../board.ts';
import { integerBelow, Random } from '../../../random.ts';
import type { Policy } from '../../../sim/api.ts';
import { overWire, type Program, TestMatch } from '../../../testing/test-match.ts';
import type { Game } from '../../game.ts';
import { gameById } from '../../index.ts';

export type Player = { readonly policy: Policy } | { readonly program: Program };

export const edition = (id: string): Game => gameById(id) as Game;

/** A match that keeps the engine's log. The seats are named a, b, c and d. */
export class Table extends TestMatch {
  log = '';

  constructor(game: Game, map: GameMap | string, players: readonly Player[]) {
    super(game, typeof map === 'string' ? game.parseMap(map) : map, 0);
    const names = players.map((_, seat) => 'abcd'[seat]);
    this.referee.record((text) => (this.log += text), names);
    for (const [seat, player] of players.entries()) {
      if ('policy' in player) this.seatBot(seat, { think: player.policy });
      else this.seatProgram(seat, names[seat], player.program);
    }
  }
}

/** Gives these replies in turn, and then passes. */
export function script(...replies: string[]): Player {
  return { program: (text) => (text.endsWith('S\n') ? (replies.shift() ?? 'E\n') : '') };
}

/** The policy as a packed bot, behind the client. */
export const packed = (game: Game, think: Policy): Player => ({ program: overWire(game, { think }) });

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
