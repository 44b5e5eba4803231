// A contest that starts Java bots itself sets no environment, so their parameters' values must stand in the source.

import { withoutComments } from '../../sdk/games/java-source.ts';
import type { Values } from '../../sdk/parameters.ts';
import { isJavaSdkFile, parameterCalls } from '../bots/programs/java-parameters.ts';
import { MANIFEST } from '../bots/programs/manifest.ts';
import { edited, type Tree, type TreeFile } from '../bots/programs/tree.ts';
import { UsageError } from '../system/errors.ts';

/** How a bot that is not on the SDK reads one: `System.getenv("X")`, or `System.getenv().getOrDefault("X", ...)`. */
const LOOK_UP =
  /\bSystem\s*\.\s*getenv\s*\(\s*(?:"SW_BENCH_PARAM_(\w+)"\s*\)|\)(?=\s*\.\s*\w+\s*\(\s*"SW_BENCH_PARAM_(\w+)"))/g;

interface Replacement {
  readonly path: string;
  readonly name: string;
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** `values` has one for each of the bot's parameters. */
export function withJavaValues(bot: string, tree: Tree, values: Values): Tree {
  const replacements = [...inParameterCalls(bot, tree, values), ...inLookUps(tree, values)];
  const missing = Object.keys(values).find((name) => !replacements.some((each) => each.name === name));
  if (missing !== undefined)
    throw new UsageError(
      `this contest gives a bot no parameters, and pack cannot see where ${bot} reads ${missing}. ` +
        `Read it with System.getenv("SW_BENCH_PARAM_${missing}"), or remove it from ${MANIFEST}`,
    );
  const result = new Map(tree);
  for (const { path, start, end, text } of replacements.sort((a, b) => b.start - a.start))
    result.set(
      path,
      edited(result.get(path) as TreeFile, (source) => source.slice(0, start) + text + source.slice(end)),
    );
  return result;
}

function inParameterCalls(bot: string, tree: Tree, values: Values): Replacement[] {
  return parameterCalls(tree, bot).map(({ path, name, start, end }) => {
    const value = values[name];
    // Java takes a number without a point or an exponent for an int.
    return { path, name, start, end, text: Math.abs(value) < 2 ** 31 ? String(value) : value.toExponential() };
  });
}

function inLookUps(tree: Tree, values: Values): Replacement[] {
  return [...tree].flatMap(([path, { bytes }]) => {
    if (!path.endsWith('.java') || isJavaSdkFile(tree, path)) return [];
    return [...withoutComments(bytes.toString('latin1')).matchAll(LOOK_UP)].flatMap((found) => {
      const name = found[1] ?? found[2];
      if (!Object.hasOwn(values, name)) return [];
      const value = `"${values[name]}"`;
      const text = found[1] ? value : `java.util.Collections.singletonMap("SW_BENCH_PARAM_${name}", ${value})`;
      return { path, name, start: found.index, end: found.index + found[0].length, text };
    });
  });
}
