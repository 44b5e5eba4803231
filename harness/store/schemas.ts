// The shapes of the files that a run stores. Fields that they do not name are let through.

import * as v from 'valibot';
import { GAME_IDS } from '../../sdk/games/index.ts';
import { MAX_SEED } from '../../sdk/random.ts';
import { TUNED } from '../bots/values.ts';

const real = (min = -Number.MAX_VALUE, max = Number.MAX_VALUE) => v.pipe(v.number(), v.minValue(min), v.maxValue(max));
const whole = (min = 0, max = 2 ** 31) => v.pipe(real(min, max), v.integer());
const some = <Item extends v.GenericSchema>(item: Item) => v.pipe(v.array(item), v.nonEmpty());
const hash = v.pipe(v.string(), v.regex(/^[0-9a-f]+$/));
const clock = v.pipe(v.string(), v.regex(/^(real|virtual|[1-9]\d?x)$/));
const score = real(0, 100);
const numbers = v.record(v.string(), real());
const estimate = v.object({ mean: real(), ci95: v.tuple([real(), real()]) });

/** A manifest of another format may have any other shape. */
export const ANY_FORMAT = v.object({});

export const MANIFEST = v.object({
  kit: v.string(),
  command: v.string(),
  settings: v.object({}),
  startedAt: v.pipe(v.string(), v.isoTimestamp()),
  game: v.picklist(GAME_IDS),
  seed: whole(0, MAX_SEED),
  bots: some(v.object({ name: v.string(), hash })),
  pairings: some(v.object({ ours: some(whole()), theirs: some(whole()), firstSeat: v.optional(whole(0, 1)) })),
  teams: v.optional(v.array(v.object({ name: v.string(), bots: some(whole()) }))),
  bothSeats: v.optional(v.boolean()),
  matchesEach: whole(),
  maps: v.nullable(hash),
  clock: v.optional(clock),
  clocks: v.optional(v.array(clock)),
  timeLimitMs: v.optional(whole(1)),
});

/** By command. */
export const SETTINGS: Readonly<Record<string, v.GenericSchema>> = {
  qualify: v.object({
    rounds: whole(1, 10),
    passMark: whole(1, 1e6),
    required: real(0, 1),
    standIns: v.array(v.string()),
  }),
  compare: v.object({ margin: real(0.01, 25), identical: v.boolean() }),
  tournament: v.object({ leftOut: v.optional(v.array(v.object({ name: v.string(), cause: v.string() }))) }),
  tune: v.object({
    parameters: v.pipe(v.record(v.string(), v.object({ value: real(), min: real(), max: real() })), v.minEntries(1)),
    start: numbers,
    current: numbers,
    source: v.nullable(v.string()),
    schedule: some(whole(1)),
    checkMatches: whole(1),
    file: v.nullable(v.string()),
  }),
};

export const RECORD = v.object({
  pairing: whole(),
  match: whole(),
  seed: whole(0, MAX_SEED),
  seat: whole(0, 1),
  score: whole(0, 100),
  ticks: whole(),
  fingerprint: v.optional(v.string()),
  standings: v.optional(v.array(score)),
  figures: v.optional(numbers),
  slowestRepliesMs: v.optional(v.array(whole())),
  kept: v.optional(v.literal(true)),
  conduct: v.optional(
    v.array(
      v.object({
        seat: whole(0, 3),
        fault: v.optional(v.object({ kind: v.string(), message: v.string(), time: real(), log: v.string() })),
        badOrders: v.optional(v.object({ count: whole(), example: v.string() })),
        slowCalls: v.optional(whole()),
      }),
    ),
  ),
});

export const SUMMARY = v.object({
  played: whole(),
  finished: v.boolean(),
  seconds: v.nullable(real(0)),
  headline: v.string(),
  scores: v.optional(v.record(v.string(), estimate)),
});

const point = (dimensions: number) => v.pipe(v.array(real(0, 1)), v.length(dimensions));

export const searchSchema = (dimensions: number) =>
  v.object({
    generations: v.array(v.object({ score: real(), centre: point(dimensions), spreads: point(dimensions) })),
    faults: whole(),
    seconds: real(0),
    check: v.optional(v.object({ before: real(), after: real(), difference: estimate })),
  });

const planet = v.object({
  x: real(-1e4, 1e4),
  y: real(-1e4, 1e4),
  z: real(-1e4, 1e4),
  size: real(0, 1e3),
  owner: whole(0, 4),
  ships: real(0, 1e9),
});

const fleet = v.object({
  player: whole(1, 4),
  from: whole(),
  to: whole(),
  ships: whole(),
  launchTick: whole(-1e4),
  flying: whole(),
});
const start = v.object({
  seed: MANIFEST.entries.seed,
  position: v.object({ tick: whole(), planets: v.array(planet), fleets: v.array(fleet) }),
});
const beforeFork = v.object({
  starts: v.array(start),
  log: v.array(v.object({ tick: whole(), seat: whole(0, 3), text: v.string(), planet: v.optional(whole()) })),
  announcements: v.array(v.object({ tick: whole(), text: v.string() })),
});
const fork = v.object({
  tick: whole(),
  seat: whole(0, 1),
  past: v.string(),
  fleets: v.array(fleet),
  earlier: v.optional(beforeFork),
});

export const MAPS = some(
  v.pipe(
    v.object({ file: v.string(), planets: v.pipe(v.array(planet), v.minLength(2)), fork: v.optional(fork) }),
    v.check(({ planets, fork }) => fork?.fleets.every(({ from, to }) => Math.max(from, to) < planets.length) ?? true),
  ),
);

/** What `play` saves beside a replay. */
export const DETAILS = v.object({
  replay: hash,
  game: MANIFEST.entries.game,
  seed: MANIFEST.entries.seed,
  names: v.pipe(v.array(v.string()), v.minLength(2)),
  logs: v.array(v.array(v.object({ time: real(0), text: v.string(), planet: v.optional(whole()) }))),
  conduct: v.unwrap(RECORD.entries.conduct),
  programSeats: v.optional(v.array(whole(0, 3))),
  start: v.optional(start),
  forkTick: v.optional(whole()),
  earlier: v.optional(beforeFork),
  score,
});

const version = { hash, codeHash: hash, values: v.optional(TUNED) };
const insideItsFolder = v.check((path: string) => !path.split(/[/\\]/).includes('..'));

export const BUILD = v.variant('kind', [
  v.object({ kind: v.literal('sdk'), ...version, code: v.string(), sourceMap: v.string() }),
  v.object({
    kind: v.literal('program'),
    ...version,
    files: some(v.object({ path: v.pipe(v.string(), insideItsFolder), base64: v.string(), executable: v.boolean() })),
    entry: v.string(),
    mended: v.array(v.string()),
  }),
]);
