import type { QualifySettings } from '../../analysis/reports/qualify.ts';
import { builtIn } from '../bots/locate.ts';
import { DEFAULT_OPPONENTS } from '../runs/planning.ts';
import { type BenchOptions, opponentsIn, playOpponents } from './bench.ts';

export interface QualifyOptions extends BenchOptions {
  /** In per cent. */
  readonly chance: number;
}

const ROUNDS = 3;
/** 800 of 900. */
const PASS_SHARE = [8, 9];
const STAND_INS = ['attack', 'expand'];
const USUAL_MATCHES = 1000;

export function qualify(bot: string, options: QualifyOptions): Promise<void> {
  // A bot of the user's that happens to be called expand is not the course's.
  const opponents = options.vs ? opponentsIn(options) : DEFAULT_OPPONENTS.map(builtIn);
  const settings: QualifySettings = {
    rounds: ROUNDS,
    passMark: Math.ceil((100 * ROUNDS * opponents.length * PASS_SHARE[0]) / PASS_SHARE[1]),
    required: options.chance / 100,
    standIns: STAND_INS.filter((name) => opponents.includes(name) || opponents.includes(builtIn(name))),
  };
  return playOpponents(bot, { command: 'qualify', settings }, USUAL_MATCHES, { ...options, vs: opponents });
}
