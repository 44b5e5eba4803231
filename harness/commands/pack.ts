import { writeFileSync } from 'node:fs';
import { basename, dirname, join, parse, resolve } from 'node:path';
import { counted, printable } from '../../analysis/terminal/style.ts';
import type { Game } from '../../sdk/games/game.ts';
import type { Values } from '../../sdk/parameters.ts';
import { withParams } from '../batch/params.ts';
import { compilePrograms, Pool } from '../batch/pool.ts';
import { declarationOf, gameFor } from '../batch/prepare.ts';
import type { Entrant } from '../bots/build.ts';
import { enterBots } from '../bots/enter.ts';
import { locateBot } from '../bots/locate.ts';
import { UsageError } from '../errors.ts';
import { isFile, isFolder } from '../files.ts';
import { scratchFolder } from '../programs/reaper.ts';
import { programOf } from '../programs/snapshot.ts';
import type { Tree } from '../programs/tree.ts';
import { formatZip, readZip } from '../programs/zip.ts';
import { VERSIONED } from '../runs/versions.ts';
import { javaFiles } from '../submission/java-files.ts';
import { refuseToOverwrite, saveFolder, saveZip } from '../submission/output.ts';
import { execFindings, programFiles } from '../submission/program-files.ts';
import { sdkFiles } from '../submission/sdk-files.ts';
import { formatFindings, tryOut } from '../submission/trial.ts';

export interface PackOptions {
  readonly output?: string;
  readonly game?: string;
  readonly param?: Values;
  readonly withNode?: boolean;
  readonly unzipped?: boolean;
  readonly results: string;
  readonly json?: boolean;
}

export async function pack(name: string, options: PackOptions): Promise<void> {
  await Pool.with(1, async (pool) => {
    const [entry] = await enterBots([name], options.results);
    const declared = await declarationOf(pool, entry);
    const game = gameFor([declared], options.game);
    const bot = await withParams(entry, game.id, declared.parameters, options.param);
    const tree = await filesOf(bot, game, options);
    const zip = game.contest.submission.kind === 'zip' && !options.unzipped ? await formatZip(tree) : undefined;
    const path = destination(entry, game, zip !== undefined, options.output);
    refuseToOverwrite(path, homesOf(entry.name));

    const packed = { name: `the packed ${bot.name}`, build: programOf(zip ? await unzipped(zip) : tree, bot.name) };
    // The runtime needs no wall clock, so an SDK bot can play a whole match in a moment.
    const trial = await tryOut(pool, packed, {
      game: game.id,
      clock: bot.build.kind === 'sdk' ? 'virtual' : undefined,
    });
    // In process, a bad order is seen before the runtime drops it, and a crash has a place in the source.
    const inProcess = bot.build.kind === 'sdk' ? await tryOut(pool, bot, { game: game.id }) : undefined;
    const findings = [...(inProcess?.findings.length ? inProcess : trial).findings, ...execFindings(tree)];
    if (trial.failed || inProcess?.failed)
      throw new UsageError(
        [`${packed.name} does not play, so nothing was written`, ...formatFindings(findings)].join('\n'),
      );
    if (zip) saveZip(path, zip);
    else saveFolder(path, tree);

    const notes = [...requirements(bot, game, options), game.contest.reminder];
    const lines = [
      `Wrote ${printable(path)} (${counted(tree.size, 'file')}).`,
      `Verified: built in an empty folder, and ${trial.account}.`,
    ];
    const report = { path, game: game.id, files: [...tree.keys()].sort(), findings, notes };
    console.log(options.json ? JSON.stringify(report) : [...lines, ...formatFindings(findings), ...notes].join('\n'));
  });
}

async function filesOf(bot: Entrant, game: Game, { withNode = false }: PackOptions): Promise<Tree> {
  const { name, build } = bot;
  if (build.kind === 'sdk') return sdkFiles(build, game, withNode);
  if (withNode) throw new UsageError(`--with-node is for TypeScript bots, and ${name} is a program`);
  if (game.contest.submission.kind === 'java-folder') return javaFiles(name, build, game.contest);
  await compilePrograms([bot]);
  return programFiles(build, game.id);
}

/** Where the bot's own files are. A stored version must not overwrite those of today's either. */
function homesOf(name: string): string[] {
  const plain = isFile(name) || isFolder(name) ? name : name.replace(VERSIONED, '$1');
  if (!isFile(plain) && !isFolder(plain) && !isFolder(join('bots', plain))) return [];
  const { kind, path } = locateBot(plain);
  return kind === 'folder' || kind === 'zip' ? [path] : [path, dirname(path)];
}

function destination(
  { name, build }: Entrant,
  { contest: { submission } }: Game,
  isZip: boolean,
  output: string | undefined,
): string {
  const usual = `${isFile(name) ? parse(name).name : basename(resolve(name))}-submission`;
  if (isZip)
    return output === undefined || isFolder(output) || output.endsWith('/')
      ? join(output ?? '.', `${usual}.zip`)
      : output;
  const folder = output ?? usual;
  const mustBeNamed =
    submission.kind === 'java-folder' && build.kind === 'program' && basename(folder) !== submission.name;
  return mustBeNamed ? join(folder, submission.name) : folder;
}

function unzipped(zip: Buffer): Promise<Tree> {
  const path = join(scratchFolder(), 'submission.zip');
  writeFileSync(path, zip);
  return readZip(path);
}

function requirements({ build }: Entrant, { contest }: Game, { withNode }: PackOptions): string[] {
  if (build.kind !== 'sdk') return [];
  const needs = withNode
    ? `It includes Node for ${process.platform} on ${process.arch}, so the judge must be such a machine.`
    : 'The judge needs Node 18 or later. If it has none, pack with --with-node.';
  return contest.submission.kind === 'zip'
    ? [needs]
    : [needs, 'The real engines run this folder, but the contest itself accepts only Java.'];
}
