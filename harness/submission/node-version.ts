// The oldest Node that a bot runs on. The language's newer built-ins come with the packed bot, but Node's own newer
// functions cannot. This reads the code, so it also finds those on a branch that no test match takes.

import { Tokens } from '../bots/tokens.ts';
import FEATURES from './node-features.json' with { type: 'json' };

const OLDEST = '18';

/** Regular expressions are compiled only when they are reached. */
const SYNTAX: readonly (readonly [version: string, name: string, pattern: RegExp])[] = [
  ['24', 'a modifier in a regular expression', /(?:RegExp\(|\/).*\(\?(?:[ims]+|[ims]*-[ims]+):/],
  ['24', 'one name for two groups of a regular expression', /\(\?<(\w+)>.*\|.*\(\?<\1>/],
  ['20', 'the v flag of a regular expression', /RegExp\(.*, "[a-z]*v[a-z]*"\)/],
];

export interface NodeVersion {
  readonly version: string;
  /** What rules out an older one. */
  readonly because?: string;
}

export function nodeVersionFor(code: string): NodeVersion {
  const used = namesIn(new Tokens(code));
  const needs = [
    ...Object.entries(FEATURES).map(([version, names]) => ({ version, because: names.split(' ').find(used) })),
    ...SYNTAX.map(([version, name, pattern]) => ({ version, because: pattern.test(code) ? name : undefined })),
  ].filter(({ because }) => because !== undefined);
  return needs.sort((a, b) => b.version.localeCompare(a.version, 'en', { numeric: true }))[0] ?? { version: OLDEST };
}

/** Tells whether the code uses a name, in one of the forms that `tools/node-features.ts` writes. */
function namesIn(tokens: Tokens): (name: string) => boolean {
  const { list } = tokens;
  const modules = new Set<string>();
  const read = new Set<string>();
  const defined = new Set<string>();
  for (const [at, word] of list.entries()) {
    if (word === '__require') modules.add(list[at + 2].replace(/^"(node:)?(.*)"$/, 'node:$2'));
    if (list[at - 2] === '}' && list[at - 1] === '=') read.add(`taken from ${word}`);
    if (list[at + 1] === '=' || ['function', 'class'].includes(list[at - 1])) defined.add(word);
    else if (!tokens.isMember(at)) read.add(tokens.isKey(at) || tokens.isDeclaration(at) ? `own ${word}` : word);
    else {
      const owner = list[at - 2];
      read.add(['globalThis', 'global'].includes(owner) ? word : `${owner}.${word}`).add(`member ${word}`);
      if (list[at + 1] === '(') read.add(`.${word}`);
    }
  }
  const isNamed = (word: string): boolean => read.has(word) || read.has(`own ${word}`);
  return (name) => {
    const [owner, member] = name.split('.');
    if (defined.has(member ?? owner)) return false;
    // A method that the bot names without a dot is one of its own.
    if (owner === '') return read.has(name) && !isNamed(member);
    if (!owner.startsWith('node:'))
      return read.has(name) || (member !== undefined && read.has(`taken from ${owner}`) && isNamed(member));
    return modules.has(owner) && (member === undefined || read.has(`member ${member}`) || isNamed(member));
  };
}
