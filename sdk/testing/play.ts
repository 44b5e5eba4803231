import type { Planet, World } from '../api.ts';
import type { GameMap } from '../board.ts';
import type { Bot } from '../bot.ts';
import type { Game } from '../games/game.ts';
import { MAP_STREAM, Random } from '../random.ts';
import { overWire, TestMatch } from './test-match.ts';

export const idle: Bot = { think() {} };

interface Options {
  seed?: number;
  map?: GameMap;
  until?: number;
  /** Whether the first bot plays through its stdio runtime. */
  onWire?: boolean;
}

/** Plays bots in process, by seat, without the harness. */
export function play(game: Game, bots: Bot[], { seed = 1, map, until, onWire }: Options = {}) {
  const match = new TestMatch(game, map ?? game.generateMap(new Random(seed, MAP_STREAM)), seed);
  const { referee, allSeats: seats } = match;
  const warnings: string[] = [];
  for (const seat of seats.keys()) {
    const bot = bots[seat % bots.length];
    if (onWire && seat === 0) match.seatProgram(seat, `bot${seat}`, overWire(game, bot, warnings));
    else match.seatBot(seat, bot);
  }
  match.playTo(until);
  return { board: referee.board, referee, seats, world: seats[0].world, warnings, score: referee.scores()[0] };
}

type Step = [time: number, act: (world: World, planets: readonly Planet[]) => unknown];

/** A bot that does each step at its first look from that time on. */
export function scripted(...steps: Step[]): Bot {
  const due = [...steps];
  return {
    think(world) {
      while (due.length > 0 && due[0][0] <= world.time) due.shift()?.[1](world, world.planets);
    },
  };
}

/** Planets on a line. */
export const lineMap = (...planets: [x: number, size: number, ships: number, owner: number][]): GameMap =>
  planets.map(([x, size, ships, owner]) => ({ x, y: 0, z: 0, size, ships, owner }));
