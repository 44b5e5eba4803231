import type { QualifySettings } from '../../analysis/reports/qualify.ts';
import type { Batch, Clock } from '../model/batch.ts';
import { UsageError } from '../system/errors.ts';
import { checkShape, damagedField, readJson } from '../system/json-file.ts';
import { ANY_FORMAT, MANIFEST, SETTINGS } from './schemas.ts';

/** Format 2 adds kept matches, teams and a tournament's seating. A run of format 1 reads as one that has none of them. */
export const FORMAT = 2;
const FORMATS_READ = [1, FORMAT];

/** What a run is for. */
export interface Purpose {
  readonly command: string;
  /** That command's own. */
  readonly settings: object;
}

/** A batch with its bots and maps by hash. It is written once, and never changes. */
export interface Manifest extends Omit<Batch, 'bots' | 'maps'>, Purpose {
  readonly format: number;
  readonly kit: string;
  readonly startedAt: string;
  readonly bots: readonly { readonly name: string; readonly hash: string }[];
  /** Null for generated maps. */
  readonly maps: string | null;
  /** Those that its pairings get, each once. Otherwise only the bots' snapshots could tell. */
  readonly clocks?: readonly Clock[];
}

export function readManifest(path: string): Manifest {
  const manifest = readJson<Manifest>(path, ANY_FORMAT);
  const { format, command, settings, bots, pairings, teams } = manifest;
  if (!FORMATS_READ.includes(format))
    throw new UsageError(
      `${path} is of format ${JSON.stringify(format)}; this sw-bench reads formats ${FORMATS_READ.join(' and ')}`,
    );
  checkShape(path, manifest, MANIFEST);
  if (Object.hasOwn(SETTINGS, command)) checkShape(path, settings, SETTINGS[command]);
  if (pairings.some(({ ours, theirs }) => Math.max(...ours, ...theirs) >= bots.length))
    throw damagedField(path, 'pairings');
  if (teams?.some((team) => Math.max(...team.bots) >= bots.length)) throw damagedField(path, 'teams');
  const { passMark = 0, rounds = 0 }: Partial<QualifySettings> = settings;
  if (passMark > 100 * rounds * pairings.length) throw damagedField(path, 'passMark');
  return manifest;
}

/** Equal for runs whose scores against one opponent mean the same: all but the bots, the seed and the length. */
export function conditionsOf(manifest: Manifest): string {
  const { game, maps, clock, timeLimitMs, bots, pairings } = manifest;
  return JSON.stringify([game, maps, clock, timeLimitMs, pairings[0].ours.slice(1).map((bot) => bots[bot].hash)]);
}
