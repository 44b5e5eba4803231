import { createHash } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa, execaSync } from 'execa';
import type { MatchRecord } from '../../analysis/record.ts';
import { kitPath } from '../../harness/system/kit.ts';

/** One line of the results. */
export interface Figure {
  readonly what: string;
  readonly value: number;
  readonly unit: string;
  /** Already scaled to this machine. */
  readonly atLeast?: number;
  readonly atMost?: number;
  /** Of the work done: a change that is only faster leaves it alone. */
  readonly checksum?: string;
}

export interface Yardstick {
  /** The speed limit, in matches per CPU second, measured now. */
  limit(): number;
  /** This machine's speed over that of the one for which rates were set. */
  scale(): number;
}

export type Benchmark = (yardstick: Yardstick) => AsyncGenerator<Figure>;

export const FOLDER = mkdtempSync(join(tmpdir(), 'sw-bench-figures-'));
process.on('exit', () => rmSync(FOLDER, { recursive: true, force: true }));

export const write = (name: string, text: string): void => writeFileSync(join(FOLDER, name), text);

export interface Timing {
  readonly wall: number;
  /** Of the whole process tree. */
  readonly cpu: number;
  readonly peakMb: number;
  readonly stdout: string;
}

export interface TimingOptions {
  /** The folder of a built kit. By default, this one. */
  readonly kit?: string;
  /** Watching memory takes CPU, so it is done only when asked for. */
  readonly watchMemory?: boolean;
}

/** Runs the built kit as a user would. */
export function timeKit(words: string, options: TimingOptions = {}): Promise<Timing> {
  return timeNode([join(options.kit ?? kitPath(), 'dist', 'cli.js'), ...words.split(' ')], options);
}

export async function timeNode(words: readonly string[], { watchMemory }: TimingOptions = {}): Promise<Timing> {
  const started = performance.now();
  const running = execa(
    'bash',
    ['-c', '"$@"; status=$?; times >&2; exit $status', 'bash', process.execPath, ...words],
    { cwd: FOLDER, reject: false, maxBuffer: 2 ** 30 },
  );
  let peakMb = 0;
  const watcher = watchMemory
    ? setInterval(() => (peakMb = Math.max(peakMb, megabytesBelow(running.pid))), 250)
    : undefined;
  const { stdout, stderr, exitCode } = await running;
  const wall = (performance.now() - started) / 1000;
  clearInterval(watcher);
  if (exitCode === 2) throw new Error(`${words.join(' ')}: ${stderr}`);
  const times = [...(stderr.split('\n').at(-1) ?? '').matchAll(/(\d+)m([\d.]+)s/g)];
  return {
    wall,
    cpu: times.reduce((sum, [, minutes, seconds]) => sum + 60 * Number(minutes) + Number(seconds), 0),
    peakMb,
    stdout,
  };
}

function megabytesBelow(root: number | undefined): number {
  const rows = execaSync('ps', ['-A', '-o', 'pid=,ppid=,rss='])
    .stdout.split('\n')
    .map((row) => row.trim().split(/\s+/).map(Number));
  const below = (parent: number | undefined): number =>
    rows.reduce((sum, [pid, ppid, kb]) => (ppid === parent ? sum + kb + below(pid) : sum), 0);
  return below(root) / 1024;
}

export interface Played extends Timing {
  readonly records: readonly MatchRecord[];
  readonly mean: number;
  readonly checksum: string;
}

/** A command that stores a run, on a fixed seed. */
export async function timeRun(words: string, options: TimingOptions = {}): Promise<Played> {
  const timing = await timeKit(`${words} --seed 2027 --json`, options);
  const lines = readFileSync(join(FOLDER, JSON.parse(timing.stdout).folder, 'matches.jsonl'), 'utf8');
  const records: MatchRecord[] = lines
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
  const scores = records.map(({ score }) => score);
  return {
    ...timing,
    records,
    mean: scores.reduce((sum, score) => sum + score, 0) / scores.length,
    checksum: checksumOf(scores),
  };
}

export const checksumOf = (work: unknown): string =>
  createHash('sha256').update(JSON.stringify(work)).digest('hex').slice(0, 6);

export const ticksIn = ({ records }: Played): number => records.reduce((sum, { ticks }) => sum + ticks, 0);

export async function quickest(times: number, measure: () => Promise<Timing>): Promise<number> {
  let wall = Number.POSITIVE_INFINITY;
  for (let round = 0; round < times; round++) wall = Math.min(wall, (await measure()).wall);
  return wall;
}
