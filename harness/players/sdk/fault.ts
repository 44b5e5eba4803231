import { SourceMap } from 'node:module';
import type { Fault } from '../../../sdk/games/game.ts';
import type { Failure } from '../../../sdk/hosting/bot-code.ts';
import type { SdkBuild } from '../../model/build.ts';

const MAX_FRAMES = 4;
const MAX_MESSAGE_CHARACTERS = 500;

/** What stack traces call a bot's bundle. */
export const filenameOf = ({ codeHash }: SdkBuild): string => `bot-${codeHash}`;

export function faultOf({ kind, message, stack }: Failure, build: SdkBuild): Fault {
  return { kind, message: [message.slice(0, MAX_MESSAGE_CHARACTERS), ...framesIn(stack, build)].join('\n') };
}

/** The bot's own part of a stack trace, as places in its source files. */
function framesIn(stack: string, build: SdkBuild): string[] {
  const sourceMap = new SourceMap(JSON.parse(build.sourceMap));
  return [...stack.matchAll(new RegExp(`${filenameOf(build)}:(\\d+):(\\d+)`, 'g'))]
    .map(([, line, column]) => sourceMap.findEntry(Number(line) - 1, Number(column) - 1))
    .filter((entry) => 'originalSource' in entry)
    .filter((entry) => !/^(<|%3C)/.test(entry.originalSource))
    .slice(0, MAX_FRAMES)
    .map((entry) => `  at ${entry.originalSource}:${entry.originalLine + 1}:${entry.originalColumn + 1}`);
}
