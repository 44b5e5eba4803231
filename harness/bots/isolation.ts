// Decides whether a bot needs a thread of its own. Sharing a worker's built-ins is hundreds of times faster, but it is
// right only for a bot that changes none of them and does all its work inside `think`. This reads the bot's code, so
// it costs a match nothing, and the answer is the same for every match. In doubt, the bot is isolated.

import { SDK_MODULES } from '../../sdk/modules.ts';
import type { NamedBot, SdkBuild } from '../model/build.ts';
import { isDot, Tokens, words } from './tokens.ts';

/** Any bot may call these, and read their members. */
const PLAIN_GLOBALS = words(`
  Object Array Math Number String Boolean Symbol BigInt JSON Date RegExp Map Set WeakMap WeakSet Proxy Reflect Iterator
  Error TypeError RangeError SyntaxError ReferenceError EvalError URIError AggregateError
  ArrayBuffer SharedArrayBuffer DataView Atomics Buffer Int8Array Uint8Array Uint8ClampedArray Int16Array Uint16Array
  Int32Array Uint32Array Float32Array Float64Array BigInt64Array BigUint64Array
  parseInt parseFloat isNaN isFinite encodeURI decodeURI encodeURIComponent decodeURIComponent atob btoa
  structuredClone TextEncoder TextDecoder console`);

/** Of these, only the listed members are plain. */
const PARTLY_PLAIN: ReadonlyMap<string, ReadonlySet<string>> = new Map([
  ['performance', words('now timeOrigin')],
  ['process', words('env exit hrtime uptime cpuUsage memoryUsage pid platform version')],
  ['Intl', words('NumberFormat Collator ListFormat PluralRules')],
]);

/** The global object, code that is made at run time, and whatever can run after `think` has returned. */
const ISOLATING_GLOBALS = words(`
  globalThis global eval Function async await Promise queueMicrotask setTimeout setInterval setImmediate
  clearTimeout clearInterval clearImmediate AbortController AbortSignal MessageChannel BroadcastChannel EventTarget
  FinalizationRegistry WeakRef WebAssembly crypto fetch navigator localStorage`);

/** These lead from any value to a built-in. */
const ROUTES_TO_BUILT_INS = words('prototype constructor __proto__ getPrototypeOf');

/** Members of plain globals that keep state, start something, or change their owner. */
const ISOLATING_MEMBERS = words(`
  fromAsync waitAsync group groupCollapsed count valueOf __defineGetter__ __defineSetter__ __lookupGetter__
  __lookupSetter__ lastMatch input $1 $2 $3 $4 $5 $6 $7 $8 $9`);

const PLAIN_MODULES = new Set([...SDK_MODULES.keys(), 'assert', 'node:assert', 'node:assert/strict']);

type Bundle = Pick<SdkBuild, 'code' | 'codeHash'>;

const reasons = new Map<string, string | undefined>();

function reasonFor({ code, codeHash }: Bundle): string | undefined {
  if (!reasons.has(codeHash)) reasons.set(codeHash, reasonToIsolate(code));
  return reasons.get(codeHash);
}

export const needsIsolation = (build: Bundle): boolean => reasonFor(build) !== undefined;

/** Tells a bot's author why its batches are slower. */
export function isolationNotices({ name, build }: NamedBot): string[] {
  const reason = build.kind === 'sdk' ? reasonFor(build) : undefined;
  if (reason === undefined) return [];
  const use = reason === '__require' ? "one of Node's modules" : reason;
  return [
    `${name} uses ${use} in a way that needs a thread for each match, which is slower. See "Keeping batches fast" in docs/sdk.md.`,
  ];
}

/** The first word of a bundle that may reach something shared. */
export function reasonToIsolate(bundle: string): string | undefined {
  const tokens = new Tokens(bundle);
  const { list } = tokens;
  const isListed = (word: string): boolean =>
    PLAIN_GLOBALS.has(word) || PARTLY_PLAIN.has(word) || ISOLATING_GLOBALS.has(word);
  const mayBeGlobal = (word: string, at: number): boolean =>
    (isListed(word) || /^[A-Z]\w*[a-z]\w*$/.test(word)) && !tokens.isMember(at);
  // The bundler renames a variable that has the name of a global in use. So a declared name never means a global.
  const declared = new Set(
    list.filter((word, at) => mayBeGlobal(word, at) && (isListed(word) ? tokens.isDeclaration(at) : !isUse(list, at))),
  );
  declared.delete('async');

  return list.find((word, at) => {
    if (ROUTES_TO_BUILT_INS.has(/^["`]/.test(word) ? word.slice(1, -1) : word)) return !isPlainRoute(tokens, at);
    if (word === '__require') return !(list[at + 1] === '(' && PLAIN_MODULES.has(list[at + 2].slice(1, -1)));
    if (word === 'then') return tokens.isMember(at) && list[at + 1] === '(';
    if (word === 'import') return list[at + 1] === '(' && !tokens.isMember(at) && !tokens.isKey(at);
    if (!mayBeGlobal(word, at) || declared.has(word) || tokens.isKey(at)) return false;
    return !(PLAIN_GLOBALS.has(word) || PARTLY_PLAIN.has(word)) || !isPlainUse(tokens, at);
  });
}

/** A class that is used like this and never mentioned otherwise is one of Node's many. */
const isUse = (list: readonly string[], at: number): boolean => isDot(list[at + 1]) || list[at - 1] === 'new';

/** Whether the global at that place is only called or read, so that the bot never holds it. */
function isPlainUse(tokens: Tokens, at: number): boolean {
  const { list } = tokens;
  const path = [list[at]];
  let end = at + 1;
  for (; isDot(list[end]); end += 2) path.push(list[end + 1]);
  const [name, member] = path;
  if (tokens.isChanged(at, end)) return false;
  if (path.join('.') === 'process.env') return list[end] === '[' && !tokens.isChanged(at, tokens.after(end));
  if (list[end] === '[') return path.join('.') === 'Math' && list[tokens.after(end)] === '(';
  if (member === undefined) return isPlainMention(list, at);
  if (/^process\.std(out|err)\.write$/.test(path.join('.'))) return true;
  return PARTLY_PLAIN.get(name)?.has(member) ?? !ISOLATING_MEMBERS.has(member);
}

/** For a global with no member after it. */
function isPlainMention(list: readonly string[], at: number): boolean {
  const [earlier, before, name, after] = [list[at - 2], list[at - 1], list[at], list[at + 1]];
  if (after === '(' || ['new', 'typeof', 'instanceof', 'extends'].includes(before)) return true;
  // A bot may well choose between kinds of typed array.
  if (/\d(Clamped)?Array$/.test(name)) return true;
  if (before === '=' && earlier === '}') return name === 'Math' || name === 'Number';
  // As in `.filter(Boolean)`.
  const isCallback = before === ',' || /^(map|filter|every|some|find|flatMap)$/.test(earlier);
  return isCallback && after === ')' && /^(Number|String|Boolean|BigInt|parse\w+|is\w+)$/.test(name);
}

function isPlainRoute(tokens: Tokens, at: number): boolean {
  const { list } = tokens;
  const before = list.slice(Math.max(0, at - 3), at).join(' ');
  const after = list.slice(at + 1, at + 6).join(' ');
  if (!tokens.isMember(at)) return list[at] === 'constructor' && after.startsWith('(');
  if (list[at] === 'constructor') {
    const readsOwnStatic =
      before.endsWith('this .') && isDot(list[at + 1]) && !tokens.isChanged(at - 2, at + 3) && !isDot(list[at + 3]);
    return readsOwnStatic || /(new this|prototype) \.$/.test(before) || /^(\??\. name|[!=]==?) /.test(after);
  }
  // The usual way to copy an object of one's own class.
  if (list[at] === 'getPrototypeOf')
    return list.slice(at - 6, at + 5).join('') === 'Object.create(Object.getPrototypeOf(this))';
  if (list[at] !== 'prototype') return false;
  return /^\. \w+ \. (call|apply) \($/.test(after) || (!tokens.isMember(at - 2) && isOwnClass(list, list[at - 2]));
}

function isOwnClass(list: readonly string[], name: string): boolean {
  const isClass = (word: string): boolean => word === 'class' || word === 'function';
  return list.some(
    (word, at) => word === name && (isClass(list[at - 1]) || (list[at + 1] === '=' && isClass(list[at + 2]))),
  );
}
