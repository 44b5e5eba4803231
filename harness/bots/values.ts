// The values of a bot's parameters travel beside its code, so that trying others needs no new build.

import { createHash } from 'node:crypto';
import { join, parse } from 'node:path';
import * as v from 'valibot';
import { GAME_IDS, gameById } from '../../sdk/games/index.ts';
import type { Values } from '../../sdk/parameters.ts';
import { quote } from '../../sdk/text.ts';
import { type Build, HASH_LENGTH, type ValuesByGame } from '../model/build.ts';
import { UsageError } from '../system/errors.ts';
import { isFile } from '../system/files.ts';
import { readJson, writeJson } from '../system/json-file.ts';
import type { BotSource } from './locate.ts';

/** The shape of a file of tuned values. */
export const TUNED = v.record(v.string(), v.record(v.string(), v.pipe(v.number(), v.finite())));

const TUNED_SUFFIX = '.tuned.json';

/** Where `tune` keeps a bot's values. A zip has no such place. */
export function tunedFile({ kind, path }: BotSource): string | undefined {
  if (kind === 'zip') return undefined;
  return kind === 'folder' ? join(path, `bot${TUNED_SUFFIX}`) : join(parse(path).dir, parse(path).name + TUNED_SUFFIX);
}

export function readTuned(file: string | undefined): ValuesByGame {
  const values = file !== undefined && isFile(file) ? readJson<ValuesByGame>(file, TUNED) : {};
  const stranger = Object.keys(values).find((game) => !gameById(game));
  if (stranger !== undefined)
    throw new UsageError(`${file} has values for ${quote(stranger)}; the games are ${GAME_IDS.join(', ')}`);
  return values;
}

export function writeTuned(file: string, game: string, values: Values): void {
  writeJson(file, { ...readTuned(file), [game]: values });
}

/** The same code with other values is another version, with a hash of its own. */
export function withValues<Kind extends Build>(build: Kind, values: ValuesByGame): Kind {
  if (Object.keys(values).length === 0) return build;
  const all = { ...build.values, ...values };
  const hash = createHash('sha256')
    .update(build.codeHash)
    .update(JSON.stringify(all))
    .digest('hex')
    .slice(0, HASH_LENGTH);
  return { ...build, hash, values: all };
}
