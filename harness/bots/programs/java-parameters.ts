// A bot on the Java SDK declares a parameter by calling `parameter("name", value, min, max)`. The kit reads those calls
// in the source, so it needs no JVM to know them, and `pack` can write other values into them.

import { isDeepStrictEqual } from 'node:util';
import { lineAt, withoutComments, withoutCommentsAndLiterals } from '../../../sdk/games/java-source.ts';
import { asParameters, type Parameter, type Parameters } from '../../../sdk/parameters.ts';
import { UsageError } from '../../system/errors.ts';
import { compiledJava } from './java-sources.ts';
import { sorted, type Tree } from './tree.ts';

/** The SDK's file that defines those methods. */
const SDK_FILE = 'Bot.java';

// Another object's method, or one that is being declared, is not the SDK's.
const CALL = /\b(parameter|wholeParameter)\s*\(/g;
const NOT_A_CALL = /(?:(?<!\b(?:Bot|this|super)\s*)\.|(?<!\breturn)(?<=[\w\]]))\s*$/;
const NUMBER = String.raw`\s*([-+]?\s*(?!0\d)(?:\d[\d_]*\.?\d*|\.\d+)(?:[eE][-+]?\d+)?[dDfFL]?)\s*`;
const ARGUMENTS = new RegExp(String.raw`^\s*"([^"]*)"\s*,${NUMBER},${NUMBER},${NUMBER}\)`, 'd');

export interface ParameterCall {
  readonly path: string;
  readonly line: number;
  readonly name: string;
  readonly parameter: Parameter;
  /** Where its value stands in the file, in bytes. */
  readonly start: number;
  readonly end: number;
}

export const isJavaSdkFile = (tree: Tree, path: string): boolean =>
  path === SDK_FILE && tree.get(path)?.bytes.includes('static int wholeParameter(') === true;

/** In the order of the files and of their text. `origin` names the bot in messages. */
export function parameterCalls(tree: Tree, origin: string): ParameterCall[] {
  if (!isJavaSdkFile(tree, SDK_FILE)) return [];
  return sorted(compiledJava(tree)).flatMap(([path, { bytes }]) =>
    path !== SDK_FILE ? callsIn(path, bytes.toString('latin1'), origin) : [],
  );
}

export function javaParameters(tree: Tree, origin: string): Parameters {
  const parameters = new Map<string, Parameter>();
  for (const { path, line, name, parameter } of parameterCalls(tree, origin)) {
    try {
      if (!isDeepStrictEqual(parameters.get(name) ?? parameter, parameter))
        throw new TypeError(`the parameter ${name} is declared twice, with different numbers`);
      asParameters(Object.fromEntries(parameters.set(name, parameter)));
    } catch (error) {
      throw new UsageError(`${path}:${line} in ${origin}: ${(error as Error).message}`);
    }
  }
  return Object.fromEntries(parameters);
}

function callsIn(path: string, source: string, origin: string): ParameterCall[] {
  const code = withoutCommentsAndLiterals(source);
  const codeAndLiterals = withoutComments(source);
  return [...code.matchAll(CALL)].flatMap(({ 0: opening, 1: method, index }) => {
    if (NOT_A_CALL.test(code.slice(Math.max(0, index - 80), index))) return [];
    const line = lineAt(source, index);
    const offset = index + opening.length;
    const found = codeAndLiterals.slice(offset).match(ARGUMENTS);
    if (found?.indices?.[2] === undefined)
      throw new UsageError(
        `${path}:${line} in ${origin}: write out the name and the three numbers, as in ${method}("reserve", 5, 0, 20)`,
      );
    const [value, min, max] = found.slice(2).map((text) => Number(text.replace(/[\s_dDfFL]/g, '')));
    const parameter = { value, min, max, ...(method === 'wholeParameter' && { whole: true }) };
    const [start, end] = found.indices[2].map((place) => offset + place);
    return { path, line, name: found[1], parameter, start, end };
  });
}
