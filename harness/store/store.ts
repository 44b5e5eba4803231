import { createHash, randomBytes } from 'node:crypto';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Batch, SuppliedMap } from '../model/batch.ts';
import { type Build, HASH_LENGTH } from '../model/build.ts';
import { clockOf } from '../model/clocks.ts';
import { DEFAULT_RESULTS } from '../model/options.ts';
import { trying, UsageError } from '../system/errors.ts';
import { isFile, isFolder } from '../system/files.ts';
import { readJson, writeJson } from '../system/json-file.ts';
import { KIT_VERSION } from '../system/kit.ts';
import { FORMAT, type Manifest, type Purpose } from './manifest.ts';
import { BUILD, MAPS } from './schemas.ts';
import { MANIFEST_FILE, RECORDS_FILE, StoredRun } from './stored-run.ts';

/** A results folder: a folder per run, and the snapshots of bots and maps, which runs share. */
export class Store {
  readonly root: string;

  constructor(root = DEFAULT_RESULTS) {
    this.root = root;
  }

  begin(purpose: Purpose, batch: Batch): StoredRun {
    const startedAt = new Date().toISOString();
    const [day, time, ms] = startedAt.replace(/[-:Z]/g, '').split(/[T.]/);
    const id = `${day}-${time}-${ms}${randomBytes(2).toString('hex').slice(1)}`;
    const bots = batch.bots.map(({ name, build }) => ({ name, hash: build.hash }));
    const maps = batch.maps.length === 0 ? null : hashOf(batch.maps);
    const clocks = [...new Set(batch.pairings.map((pairing) => clockOf(batch, pairing)))];
    const manifest: Manifest = {
      format: FORMAT,
      kit: KIT_VERSION,
      ...purpose,
      startedAt,
      ...batch,
      bots,
      maps,
      clocks,
    };
    trying(`store the run in ${this.root}`, () => {
      for (const { build } of batch.bots) this.snapshot('bots', build.hash, build);
      if (maps) this.snapshot('maps', maps, batch.maps);
      // Not recursive, so that two runs can never share a folder.
      mkdirSync(join(this.root, id));
      writeFileSync(join(this.root, id, RECORDS_FILE), '');
      // Last, since a folder with a manifest is a run.
      writeJson(join(this.root, id, MANIFEST_FILE), manifest);
    });
    return new StoredRun(this.root, id);
  }

  /** Newest first. */
  ids(): string[] {
    const names = isFolder(this.root) ? trying(`read ${this.root}`, () => readdirSync(this.root)) : [];
    return names
      .filter((name) => isFile(join(this.root, name, MANIFEST_FILE)))
      .sort()
      .reverse();
  }

  /** Newest first. One damaged run must not stop work with the others, so it is passed over. */
  *runs(onDamaged?: (error: UsageError) => void): Generator<StoredRun> {
    for (const id of this.ids()) {
      const run = unlessDamaged(() => new StoredRun(this.root, id), onDamaged);
      if (run) yield run;
    }
  }

  /** A run by its id, the start or end of that, or the path of its folder; by default the newest. */
  open(name?: string): StoredRun {
    if (name && isFile(join(name, MANIFEST_FILE))) return new StoredRun(dirname(name), basename(name));
    const ids = this.ids();
    if (name !== undefined && ids.includes(name)) return new StoredRun(this.root, name);
    const found = name === undefined ? ids.slice(0, 1) : ids.filter((id) => id.startsWith(name) || id.endsWith(name));
    if (found.length === 1) return new StoredRun(this.root, found[0]);
    if (ids.length === 0) throw new UsageError(`there are no runs in ${this.root}; --results names another folder`);
    if (found.length === 0)
      throw new UsageError(`there is no run "${name}" in ${this.root}; "sw-bench runs" lists them`);
    throw new UsageError(`"${name}" fits ${found.length} runs in ${this.root}, such as ${found[0]} and ${found[1]}`);
  }

  /** The hashes of all stored bots. */
  hashes(): string[] {
    const folder = join(this.root, 'bots');
    return isFolder(folder) ? readdirSync(folder).flatMap((file) => /^\w+(?=\.json$)/.exec(file) ?? []) : [];
  }

  build(hash: string): Build {
    return readJson(snapshotPath(this.root, 'bots', hash), BUILD);
  }

  private snapshot(kind: 'bots' | 'maps', hash: string, value: object): void {
    const path = snapshotPath(this.root, kind, hash);
    mkdirSync(dirname(path), { recursive: true });
    // Even if it is there, since a damaged one would spoil this run too.
    writeJson(path, value);
  }
}

/** A stored run's batch, with its bots as they were. */
export function batchOf(run: StoredRun): Batch {
  const store = new Store(run.root);
  const bots = run.manifest.bots.map(({ name, hash }) => ({ name, build: store.build(hash) }));
  return { ...run.manifest, bots, maps: mapsOf(run) };
}

export function mapsOf({ root, manifest }: StoredRun): SuppliedMap[] {
  return manifest.maps === null ? [] : readJson(snapshotPath(root, 'maps', manifest.maps), MAPS);
}

export function unlessDamaged<Value>(read: () => Value, onDamaged?: (error: UsageError) => void): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    onDamaged?.(error);
    return undefined;
  }
}

const snapshotPath = (root: string, kind: string, hash: string): string => join(root, kind, `${hash}.json`);

const hashOf = (value: object): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, HASH_LENGTH);
