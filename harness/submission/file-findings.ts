// What is wrong with a bot's files, as against its play.

import { posix } from 'node:path';
import type { Game } from '../../sdk/games/game.ts';
import { submissionRulesOf } from '../../sdk/games/submissions.ts';
import { COMPILE, RUN } from '../bots/programs/launchers.ts';
import { MANIFEST } from '../bots/programs/manifest.ts';
import { programOf, treeOf } from '../bots/programs/snapshot.ts';
import { filtered, isBinary, type Tree } from '../bots/programs/tree.ts';
import type { Pool } from '../execution/pool.ts';
import type { NamedBot, ProgramBuild } from '../model/build.ts';
import type { MatchOptions } from '../model/options.ts';
import { UsageError } from '../system/errors.ts';
import { lacksExec } from './program-files.ts';
import { sdkFiles } from './sdk-files.ts';
import { breachesIn, submissionFiles } from './submission-files.ts';
import { type Finding, playTestMatch, type TestMatch } from './test-match.ts';

const problem = (text: string): Finding => ({ level: 'problem', text });
const warning = (text: string): Finding => ({ level: 'warning', text });
const mendable = (fault: string): string => `${fault}. It plays here, and "sw-bench pack" mends it for the judge.`;

/** All that `pack` would refuse or mend in a bot that has played its test match. */
export async function fileFindings(
  pool: Pool,
  { name, build }: NamedBot,
  { game, failed }: TestMatch,
  options: MatchOptions,
): Promise<Finding[]> {
  const findings = build.kind === 'sdk' ? [] : asSaved(build, game);
  const { localPlayNote } = submissionRulesOf(game);
  if (localPlayNote !== undefined && build.kind === 'program' && build.entry === game.contest.executable)
    return [...findings, warning(localPlayNote)];
  try {
    const tree = build.kind === 'sdk' ? sdkFiles(build, game, false) : await submissionFiles(name, build, game);
    const packed = { name: `the packed ${name}`, build: programOf(tree, name) };
    if (failed || (build.kind === 'program' && !mayPlayDifferently(build, packed.build))) return findings;
    const clock = build.kind === 'sdk' ? 'virtual' : options.clock;
    const tested = await playTestMatch(pool, packed, { ...options, game: game.id, clock, param: undefined });
    const causes = tested.findings.filter(({ level }) => tested.failed && level === 'problem');
    return [...causes.map(({ text }) => problem(`Packed, it fails: ${text}`)), ...findings];
  } catch (error) {
    if (error instanceof UsageError) return [problem(error.message), ...findings];
    throw error;
  }
}

function asSaved(build: ProgramBuild, game: Game): Finding[] {
  const tree = treeOf(build);
  // Only a zip's scripts reach the judge.
  const scripts = filtered(tree, (path) => game.contest.submission.kind === 'zip' && [RUN, COMPILE].includes(path));
  return [
    ...breachesIn(scripts, game).map((breach) => problem(mendable(breach))),
    ...build.mended.map((fault) => warning(mendable(fault))),
    ...judgeWarnings(tree),
  ];
}

/** It may lean on a file that is left out, such as a class whose source is gone, or on scripts that the contest ignores. */
function mayPlayDifferently(build: ProgramBuild, packed: ProgramBuild): boolean {
  const kept = new Map(packed.files.map(({ path, base64 }) => [path, base64]));
  const hasOwnBuild =
    packed.entry !== RUN && build.files.some(({ path, base64 }) => path === COMPILE && base64 !== kept.get(path));
  return (
    hasOwnBuild || build.entry !== packed.entry || build.files.some(({ path }) => path !== MANIFEST && !kept.has(path))
  );
}

/** What works on this machine, but may not on the judge's. */
export function judgeWarnings(tree: Tree): Finding[] {
  const texts = new Map([...tree].flatMap(([path, file]) => (isBinary(file) ? [] : [[path, file.bytes.toString()]])));
  const run = texts.get(RUN);
  return [
    ...(run !== undefined && lacksExec(run)
      ? [`${RUN} does not start the bot with exec, so the judge would leave it running after the game.`]
      : []),
    ...[RUN, COMPILE].flatMap((path) => homePaths(path, texts.get(path) ?? '')),
    ...wrongCases(texts, [...tree.keys()]),
  ].map(warning);
}

function homePaths(path: string, script: string): string[] {
  const code = script.replace(/^\s*#(?!!).*/gm, '');
  const [found] = code.match(/(?<=^|[\s"'=:!])(\/home\/|\/Users\/|~\/|[A-Za-z]:[\\/])[^\s"']*/m) ?? [];
  return found === undefined ? [] : [`${path} names ${found}, which the judge's machine will not have.`];
}

function wrongCases(texts: ReadonlyMap<string, string>, paths: readonly string[]): string[] {
  const names = new Set(paths.map((path) => posix.basename(path)));
  const byLowerCase = new Map([...names].map((name) => [name.toLowerCase(), name]));
  return [...texts].flatMap(([path, text]) => {
    const mentions = text.match(path.endsWith('.sh') ? /[\w-]+(\.\w+)+/g : /(?<=["'/])[\w-]+(\.\w+)+(?=["'])/g);
    return [...new Set(mentions)].flatMap((mention) => {
      const name = byLowerCase.get(mention.toLowerCase());
      return name === undefined || names.has(mention)
        ? []
        : `${path} names ${mention}, but the file is ${name}. On the judge's Linux those are different names.`;
    });
  });
}
