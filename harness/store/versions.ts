import { dirname, relative } from 'node:path';
import type { PreviousVersion } from '../../analysis/reports/bench.ts';
import { DEFAULT_GAME } from '../../sdk/games/index.ts';
import type { Build } from '../model/build.ts';
import { sidesOf } from '../model/teams.ts';
import { UsageError } from '../system/errors.ts';
import { conditionsOf } from './manifest.ts';
import { mapsOf, Store, unlessDamaged } from './store.ts';
import type { StoredRun, StoredScore } from './stored-run.ts';

/** A batch looks no further back than this for scores to set beside its own, so that it stays quick. */
const RUNS_SEARCHED = 100;

/** The same for `mybot`, `./mybot`, `bots/mybot` and `mybot/bot.ts`. */
const identity = (name: string): string => relative('.', name).replace(/^bots[/\\]|[/\\](bot|index)\.m?[jt]s$/g, '');

const versionsIn = ({ manifest }: StoredRun, name: string): string[] =>
  manifest.bots.filter((bot) => identity(bot.name) === identity(name)).map(({ hash }) => hash);

/** The version of a bot that played most recently, other than the current one. */
export function previousBuild(store: Store, name: string, currentHash: string): Build {
  for (const run of store.runs()) {
    const hash = versionsIn(run, name).find((hash) => hash !== currentHash);
    if (hash) return store.build(hash);
  }
  throw new UsageError(
    `${name}@prev: no run in ${store.root} has an earlier version of ${name}. Play a batch, edit the bot, and try again`,
  );
}

export function buildByHash(store: Store, name: string, start: string): Build {
  const hashes = store.hashes().filter((hash) => hash.startsWith(start));
  if (hashes.length === 1) return store.build(hashes[0]);
  const known = hashes.length > 0 ? hashes : [...new Set([...store.runs()].flatMap((run) => versionsIn(run, name)))];
  const problem = hashes.length > 0 ? 'that fits several versions' : `there is no such version in ${store.root}`;
  throw new UsageError(
    `${name}@${start}: ${problem}${known.length > 0 ? `. Try ${known.slice(0, 5).join(', ')}` : ''}`,
  );
}

/** How the version before this run's first bot scored under the same conditions: its longest batch against each opponent. */
export function previousVersion(run: StoredRun): PreviousVersion | undefined {
  // `compare` cannot start from a position.
  if (mapsOf(run)[0]?.fork) return undefined;
  const { bots } = run.manifest;
  const scores = new Map<string, StoredScore>();
  let hash: string | undefined;
  let searched = 0;
  for (const earlier of new Store(run.root).runs()) {
    if (earlier.id >= run.id) continue;
    if (++searched > RUNS_SEARCHED) break;
    hash ??= versionsIn(earlier, bots[0].name).find((version) => version !== bots[0].hash);
    if (earlier.manifest.bots[0].hash !== hash || conditionsOf(earlier.manifest) !== conditionsOf(run.manifest))
      continue;
    const summary = unlessDamaged(() => earlier.summaryOf(earlier.played()));
    for (const [opponent, score] of Object.entries(summary?.scores ?? {}))
      if (score.matches > (scores.get(opponent)?.matches ?? 0)) scores.set(opponent, score);
  }
  if (hash === undefined) return undefined;
  return { hash, scores, command: compareCommand(run, hash) };
}

/** Compares the run's first bot with another version of it, against the same opponents under the same conditions. */
function compareCommand(run: StoredRun, hash: string): string {
  const { bots, pairings, game, clock, timeLimitMs } = run.manifest;
  const sides = sidesOf(run.manifest);
  const partner = bots[pairings[0].ours[1]]?.name;
  const maps = mapsOf(run);
  const options = {
    vs: pairings.map(({ theirs }) => sides[theirs[0]].name).join(','),
    game: game === DEFAULT_GAME.id ? undefined : game,
    map: maps.length > 1 ? dirname(maps[0].file) : maps[0]?.file,
    ally: partner,
    clock,
    'time-limit': timeLimitMs,
  };
  const words = Object.entries(options).flatMap(([name, value]) => (value === undefined ? [] : [`--${name}`, value]));
  return run.command('compare', bots[0].name, `${bots[0].name}@${hash}`, ...words);
}
