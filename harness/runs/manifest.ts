import { gameById } from '../../sdk/games/index.ts';
import type { Batch } from '../batch/batch.ts';
import { UsageError } from '../errors.ts';
import { readJson } from './json-file.ts';

export const FORMAT = 1;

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
}

const isHash = (value: unknown): boolean => typeof value === 'string' && /^[0-9a-f]+$/.test(value);
const isListOf = <Item>(list: readonly Item[], isItem: (item: Item) => boolean): boolean =>
  Array.isArray(list) && list.length > 0 && list.every(isItem);

export function readManifest(path: string): Manifest {
  const manifest = readJson<Manifest>(path);
  const { format, command, settings, startedAt, game, seed, bots, pairings, matchesEach, maps } = manifest;
  if (format !== FORMAT)
    throw new UsageError(`${path} is of format ${JSON.stringify(format)}; this sw-bench reads format ${FORMAT}`);
  const isTeam = (team: readonly number[]): boolean => isListOf(team, (bot) => bots?.[bot] !== undefined);
  const sound = {
    command: typeof command === 'string',
    settings: settings instanceof Object,
    startedAt: !Number.isNaN(Date.parse(startedAt)),
    game: gameById(game) !== undefined,
    seed: Number.isInteger(seed),
    bots: isListOf(bots, (bot) => typeof bot?.name === 'string' && isHash(bot.hash)),
    pairings: isListOf(pairings, (pairing) => isTeam(pairing?.ours) && isTeam(pairing.theirs)),
    matchesEach: Number.isInteger(matchesEach),
    maps: maps === null || isHash(maps),
  };
  for (const [field, isSound] of Object.entries(sound))
    if (!isSound) throw new UsageError(`${path} is damaged: its "${field}" is missing or wrong`);
  return manifest;
}

/** Equal for runs whose scores against one opponent mean the same: all but the bots, the seed and the length. */
export function conditionsOf(manifest: Manifest): string {
  const { kit, command, settings, startedAt, seed, bots, pairings, matchesEach, ally, ...conditions } =
    manifest as Manifest & { ally?: number };
  return JSON.stringify([conditions, pairings[0].ours.slice(1).map((bot) => bots[bot].hash)]);
}
