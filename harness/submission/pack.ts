import { writeFileSync } from 'node:fs';
import { basename, dirname, join, parse, resolve, sep } from 'node:path';
import type { Game } from '../../sdk/games/game.ts';
import { submissionRulesOf } from '../../sdk/games/submissions.ts';
import type { Values } from '../../sdk/parameters.ts';
import { locateBot } from '../bots/locate.ts';
import { tunedValueNotices, withParams } from '../bots/params.ts';
import { plainCommands } from '../bots/programs/plain-script.ts';
import { programOf } from '../bots/programs/snapshot.ts';
import { isBinary, type Tree } from '../bots/programs/tree.ts';
import { formatZip, readZip } from '../bots/programs/zip.ts';
import { VERSIONED } from '../bots/variant-name.ts';
import { Pool } from '../execution/pool.ts';
import type { NamedBot } from '../model/build.ts';
import type { CommonOptions } from '../model/options.ts';
import { enterBots } from '../studies/enter-bots.ts';
import { declarationOf, gameFor } from '../studies/lineup.ts';
import { UsageError } from '../system/errors.ts';
import { isFile, isFolder } from '../system/files.ts';
import { scratchFolder } from '../system/processes/reaper.ts';
import { judgeWarnings } from './file-findings.ts';
import { nodeVersionFor } from './node-version.ts';
import { refuseToOverwrite, saveFolder, saveZip } from './output.ts';
import { sdkFiles } from './sdk-files.ts';
import { submissionFiles } from './submission-files.ts';
import type { Finding } from './test-match.ts';
import { formatFindings, playTestMatch } from './test-match.ts';

export interface PackOptions extends CommonOptions {
  readonly output?: string;
  readonly game?: string;
  readonly param?: Values;
  readonly withNode?: boolean;
  readonly unzipped?: boolean;
}

export interface PackReport {
  readonly path: string;
  readonly game: string;
  readonly files: readonly string[];
  /** What was played to prove it, and how that went. */
  readonly account: string;
  readonly findings: readonly Finding[];
  readonly notes: readonly string[];
}

/** Writes a bot's submission, once that has been built and played. */
export function packBot(name: string, options: PackOptions): Promise<PackReport> {
  return Pool.with(1, async (pool) => {
    const [entry] = await enterBots([name], options);
    const declared = await declarationOf(pool, entry);
    const game = gameFor([declared], options.game);
    for (const notice of tunedValueNotices(entry, game.id, declared.parameters)) options.onNotice?.(notice);
    const bot = withParams(entry, game.id, declared.parameters, options.param);
    const tree = await filesOf(bot, game, options);
    const zip = game.contest.submission.kind === 'zip' && !options.unzipped ? formatZip(tree) : undefined;
    const path = destination(entry, game, zip !== undefined, options.output);
    refuseToOverwrite(path, homesOf(entry.name));

    // In process, a bad order is seen before the runtime drops it, and a crash has a place in the source.
    const inProcess = bot.build.kind === 'sdk' ? await playTestMatch(pool, bot, { game: game.id }) : undefined;
    if (inProcess?.failed) throw doesNotPlay(bot.name, inProcess.findings);

    const packed = { name: `the packed ${bot.name}`, build: programOf(zip ? await unzipped(zip) : tree, bot.name) };
    // The runtime needs no wall clock, so an SDK bot can play a whole match in a moment.
    const tested = await playTestMatch(pool, packed, {
      game: game.id,
      clock: bot.build.kind === 'sdk' ? 'virtual' : undefined,
    });
    const findings = [...(inProcess?.findings.length ? inProcess : tested).findings, ...judgeWarnings(tree)];
    if (tested.failed) throw doesNotPlay(packed.name, [...tested.findings, ...judgeWarnings(tree)]);
    if (zip) saveZip(path, zip);
    else saveFolder(path, tree);

    const notes = [...notProven(tree), ...requirements(bot, game, options), game.contest.reminder];
    return { path, game: game.id, files: [...tree.keys()].sort(), account: tested.account, findings, notes };
  });
}

const doesNotPlay = (name: string, findings: readonly Finding[]): Error =>
  new UsageError([`${name} does not play, so nothing was written`, ...formatFindings(findings)].join('\n'));

async function filesOf(bot: NamedBot, game: Game, { withNode = false }: PackOptions): Promise<Tree> {
  const { name, build } = bot;
  if (build.kind === 'sdk') return sdkFiles(build, game, withNode);
  if (withNode) throw new UsageError(`--with-node is for TypeScript bots, and ${name} is a program`);
  return submissionFiles(name, build, game);
}

/** Where the bot's own files are. A stored version must not overwrite those of today's either. */
function homesOf(name: string): string[] {
  const plain = isFile(name) || isFolder(name) ? name : name.replace(VERSIONED, '$1');
  if (!isFile(plain) && !isFolder(plain) && !isFolder(join('bots', plain))) return [];
  const { kind, path } = locateBot(plain);
  return kind === 'folder' || kind === 'zip' ? [path] : [path, dirname(path)];
}

function destination(
  { name, build }: NamedBot,
  { contest: { submission } }: Game,
  isZip: boolean,
  output: string | undefined,
): string {
  const usual = `${isFile(name) ? parse(name).name : basename(resolve(name))}-submission`;
  if (isZip)
    return output === undefined || isFolder(output) || output.endsWith('/') || output.endsWith(sep)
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

function requirements({ build }: NamedBot, game: Game, { withNode }: PackOptions): string[] {
  if (build.kind !== 'sdk') return [];
  const { version, because } = nodeVersionFor(build.code);
  const reason = because === undefined ? '' : `, since the bot uses ${because.replace(/^\./, '')}`;
  const needs = withNode
    ? `It includes Node for ${process.platform} on ${process.arch}, so the judge must be such a machine.`
    : `The judge needs Node ${version} or later${reason}. If it has none, pack with --with-node.`;
  return [needs, submissionRulesOf(game).localPlayNote ?? []].flat();
}

/** The test match ran on this machine, and the judge's is Linux. */
function notProven(tree: Tree): string[] {
  if (process.platform === 'linux') return [];
  const system = process.platform === 'win32' ? 'Windows' : 'this system';
  const read = [...tree].filter(
    ([path, file]) =>
      file.executable && !path.includes('/') && !isBinary(file) && plainCommands(String(file.bytes), () => []),
  );
  const scripts = read
    .map(([path]) => path)
    .sort()
    .join(' and ');
  return [
    `It was built and played on ${system}, not on Linux as at the contest.`,
    ...(scripts ? [`No shell ran ${scripts}: the kit read and ran the commands there.`] : []),
  ];
}
