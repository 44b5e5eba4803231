import { randomBytes } from 'node:crypto';
import { appendFileSync, closeSync, mkdirSync, openSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Batch } from '../batch/batch.ts';
import type { Build } from '../bots/build.ts';
import { trying, UsageError } from '../errors.ts';
import { isFile } from '../files.ts';
import { KIT_VERSION } from '../kit.ts';

const FORMAT = 1;

/** A batch with its bots by hash, and what the run was for. */
export interface Manifest extends Omit<Batch, 'bots'> {
  readonly format: number;
  readonly kit: string;
  readonly command: string;
  readonly startedAt: string;
  readonly bots: readonly { readonly name: string; readonly hash: string }[];
}

/** Appends a run's records. They are only ever appended, so a crash can cost at most the last line. */
export class RunWriter {
  readonly id: string;
  readonly folder: string;
  private readonly records: number;

  constructor(id: string, folder: string) {
    this.id = id;
    this.folder = folder;
    this.records = openSync(join(folder, 'matches.jsonl'), 'a');
  }

  append(lines: string): void {
    trying(`store the run in ${this.folder}`, () => appendFileSync(this.records, lines));
  }

  close(): void {
    closeSync(this.records);
  }
}

/** A results folder: a folder per run, and the bots' snapshots, which runs share. */
export class Store {
  private readonly root: string;

  constructor(root: string) {
    this.root = root;
  }

  begin(command: string, batch: Batch): RunWriter {
    const startedAt = new Date().toISOString();
    const id = `${startedAt.slice(0, 19).replace(/[-:]/g, '').replace('T', '-')}-${randomBytes(2).toString('hex')}`;
    const bots = batch.bots.map(({ name, build }) => ({ name, hash: build.hash }));
    const manifest: Manifest = { format: FORMAT, kit: KIT_VERSION, command, startedAt, ...batch, bots };
    return trying(`store the run in ${this.root}`, () => {
      mkdirSync(join(this.root, 'bots'), { recursive: true });
      for (const { build } of batch.bots)
        if (!isFile(this.snapshotPath(build.hash))) writeWhole(this.snapshotPath(build.hash), build);
      // Not recursive, so that two runs can never share a folder.
      mkdirSync(join(this.root, id));
      writeWhole(join(this.root, id, 'manifest.json'), manifest);
      return new RunWriter(id, join(this.root, id));
    });
  }

  /** A stored run's batch, with its bots as they were. */
  batchOf(id: string): Batch {
    const path = join(this.root, id, 'manifest.json');
    if (!isFile(path)) throw new UsageError(`there is no run "${id}" in ${this.root}`);
    const manifest = readJson<Manifest>(path);
    if (manifest.format !== FORMAT)
      throw new UsageError(`${path} is of format ${manifest.format}; this sw-bench reads ${FORMAT}`);
    const bots = manifest.bots.map(({ name, hash }) => ({ name, build: readJson<Build>(this.snapshotPath(hash)) }));
    return { ...manifest, bots };
  }

  private snapshotPath(hash: string): string {
    return join(this.root, 'bots', `${hash}.json`);
  }
}

/** A reader sees either the whole file or none. */
function writeWhole(path: string, value: unknown): void {
  const draft = `${path}.${process.pid}.draft`;
  writeFileSync(draft, `${JSON.stringify(value, null, 1)}\n`);
  renameSync(draft, path);
}

function readJson<Value>(path: string): Value {
  const text = trying(`read ${path}`, () => readFileSync(path, 'utf8'));
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new UsageError(`${path} is damaged: ${(error as Error).message}`);
  }
}
