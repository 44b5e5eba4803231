import { appendFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import type { Estimate } from '../../analysis/interval.ts';
import type { MatchRecord } from '../../analysis/record.ts';
import { DEFAULT_RESULTS } from '../model/options.ts';
import type { PlayedRecord } from '../model/runner.ts';
import { trying, UsageError } from '../system/errors.ts';
import { isFile } from '../system/files.ts';
import { readJson, writeJson } from '../system/json-file.ts';
import { commandLine } from '../system/shell.ts';
import { bytesBefore, formatKept, readKept } from './kept-file.ts';
import { type Manifest, readManifest } from './manifest.ts';
import { countRecords, type Extent, indexOf, readRecords } from './records.ts';
import { SUMMARY } from './schemas.ts';

export const MANIFEST_FILE = 'manifest.json';
export const RECORDS_FILE = 'matches.jsonl';

export interface StoredScore extends Estimate {
  readonly matches: number;
}

/** What a run came to, for commands that look at many runs and cannot read all their records. */
export interface RunResult {
  readonly headline: string;
  /** The first bot's scores, by the opponent's hash. */
  readonly scores?: Readonly<Record<string, StoredScore>>;
}

/** Written each time that a run stops. */
export interface Summary extends RunResult {
  readonly played: number;
  readonly finished: boolean;
  readonly seconds: number | null;
}

/** One run's folder. */
export class StoredRun {
  /** The results folder. */
  readonly root: string;
  readonly id: string;
  readonly folder: string;
  readonly manifest: Manifest;
  readonly keptPath: string;
  private readonly recordsPath: string;
  private readonly summaryPath: string;

  constructor(root: string, id: string) {
    this.root = root;
    this.id = id;
    this.folder = join(root, id);
    this.manifest = readManifest(join(this.folder, MANIFEST_FILE));
    this.keptPath = join(this.folder, 'kept.bin');
    this.recordsPath = join(this.folder, RECORDS_FILE);
    this.summaryPath = join(this.folder, 'summary.json');
  }

  /** A command for the user to paste, which finds this run's results folder. */
  command(...words: readonly (string | number)[]): string {
    return commandFor(this.root, ...words);
  }

  read(onRecord: (record: MatchRecord) => void): Extent {
    return readRecords(this.recordsPath, this.manifest.pairings.length, onRecord);
  }

  /** The bytes of a match whose record says that it was kept. Undefined if the file has lost them. */
  kept(index: number): Uint8Array | undefined {
    return readKept(this.keptPath, index);
  }

  /** For what needs a run's matches one by one. */
  withMatches(): this {
    if (this.manifest.matchesEach > 0) return this;
    throw new UsageError(`a run of ${this.manifest.command} keeps only mean scores, not its matches`);
  }

  played(): number {
    return countRecords(this.recordsPath, this.manifest.pairings.length);
  }

  /** Undefined unless it covers just this many matches: a run that is killed leaves an older one, or none. */
  summaryOf(played: number): Summary | undefined {
    const summary = isFile(this.summaryPath) ? readJson<Summary>(this.summaryPath, SUMMARY) : undefined;
    return summary?.played === played ? summary : undefined;
  }

  // Only the process that has claimed the run may call the rest.

  /** Drops a half-written last line, and kept matches whose records were never stored. */
  mend({ records, bytes, lacksNewline }: Extent): void {
    this.storing(() => {
      truncateSync(this.recordsPath, bytes);
      if (lacksNewline) appendFileSync(this.recordsPath, '\n');
      if (isFile(this.keptPath)) truncateSync(this.keptPath, bytesBefore(this.keptPath, records));
    });
  }

  /**
   * Records are only ever appended, so a crash can cost at most the last line. `lines` holds the same records as JSON
   * Lines, if the caller has them so.
   */
  append(records: readonly PlayedRecord[], lines?: string): void {
    const pairings = this.manifest.pairings.length;
    const kept = records
      .filter((record) => record.packed !== undefined)
      .map((record) => formatKept(indexOf(record, pairings), Buffer.from(record.packed ?? '', 'base64')));
    const formatted = (): string => records.map(({ packed, ...record }) => `${JSON.stringify(record)}\n`).join('');
    this.storing(() => {
      // First, so that no record ever names a kept match that is missing.
      if (kept.length > 0) appendFileSync(this.keptPath, Buffer.concat(kept));
      appendFileSync(this.recordsPath, lines === undefined || kept.length > 0 ? formatted() : lines);
    });
  }

  summarise(summary: Summary): void {
    this.storing(() => writeJson(this.summaryPath, summary));
  }

  private storing(action: () => void): void {
    trying(`store the run in ${this.folder}`, action);
  }
}

/** A command for the user to paste, which finds that results folder. */
export const commandFor = (results: string, ...words: readonly (string | number)[]): string =>
  commandLine(...words, ...(results === DEFAULT_RESULTS ? [] : ['--results', results]));
