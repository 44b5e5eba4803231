import { Board } from '../../sdk/board.ts';
import { Engine, type Offsets } from '../../sdk/games/spacewar/engine.ts';
import { parseMessage } from '../../sdk/games/spacewar/protocol.ts';
import { FRAME_MS, rules } from '../../sdk/games/spacewar/rules.ts';
import { shipsAt } from '../../sdk/rules.ts';
import { wordsOf } from '../../sdk/text.ts';

interface Send {
  frame: number;
  player: number;
  from: number;
  to: number;
  asked: number;
  sent: number;
  offsets: number[];
}

/** A game of the judge's own logic on a fixed frame, with every random draw. */
export interface Vector {
  frameMs: number;
  planets: number[][];
  sends: Send[];
  checkpoints: [frame: number, line: string][];
  lastFrame: number;
  score: number[];
}

const POPULATION_TOLERANCE = 0.05;

/** Plays a vector on the engine that batches use, and returns the first difference, if any. */
export function checkVector(vector: Vector): string | undefined {
  if (vector.frameMs !== FRAME_MS) return `its frame is ${vector.frameMs} ms, and the engine's is ${FRAME_MS} ms`;
  const board = new Board(
    rules,
    vector.planets.map(([x, y, z, size, ships, owner]) => ({ x, y, z, size, ships, owner })),
  );
  let offsets: number[] = [];
  const recorded = { next: (): number => ((offsets.shift() ?? 0) + 1) / 2, copy: (): Offsets => recorded };
  const engine = new Engine(board, [recorded, recorded]);

  const checkpoints = vector.checkpoints.map(([frame, line]) => ({ frame, check: () => compareStatus(board, line) }));
  const sends = vector.sends.map(({ frame, player, from, to, asked, sent, offsets: draws }) => ({
    frame,
    check: () => {
      offsets = [...draws];
      const launched = engine.launch(player, board.planets[from], board.planets[to], asked);
      return launched === sent ? undefined : `${launched} crafts left planet ${from}, not ${sent}`;
    },
  }));
  for (const { frame, check } of [...checkpoints, ...sends].sort((a, b) => a.frame - b.frame)) {
    engine.advanceTo(frame);
    const difference = check();
    if (difference) return `frame ${frame}: ${difference}`;
  }

  engine.advanceTo(rules.lastTick);
  if (Math.abs(board.tick - vector.lastFrame) > 1) return `it ended in frame ${board.tick}, not ${vector.lastFrame}`;
  const score = rules.score(board.total(1), board.total(2));
  return score === vector.score[0] ? undefined : `the first player scored ${score}, not ${vector.score[0]}`;
}

function compareStatus(board: Board, line: string): string | undefined {
  const message = parseMessage(wordsOf(line));
  if (message?.kind !== 'planets') return 'the checkpoint is no PLANETS line';
  for (const planet of board.planets) {
    const { owner, ships } = message.readings[planet.id];
    const ours = shipsAt(planet, board.tick);
    if (planet.owner !== owner || !(Math.abs(ours - ships) <= POPULATION_TOLERANCE))
      return `planet ${planet.id} has ${ours} for player ${planet.owner}, not ${ships} for player ${owner}`;
  }
  return undefined;
}
