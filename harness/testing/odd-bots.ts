// Bots that do odd things. Each row has the code before `think`, and the body of `think`.

import { bundleBot } from '../bots/bundle.ts';
import { sdkFiles } from '../submission/sdk-files.ts';
import { botThat } from './workspace.ts';

/** Attacks the neighbour that `pick` takes from the list `targets`. */
export const attack = (pick = 'targets[0]') => `for (const s of world.mine) {
  const targets = s.neighbours.filter((p) => p.owner !== 'me');
  const t = ${pick};
  if (t && s.ships > t.ships + 5) world.send(s, t, s.ships);
}`;
const BODY = attack();
const HELPER = `function body(world) { ${BODY} }`;

/** These play exactly as the bot whose `think` is just `attack()`. */
export const LIKE_PLAIN = {
  'adds a method': ['Array.prototype.pick = function () { return this[0]; };', attack('targets.pick()')],
  'defines a getter': [
    'Object.defineProperty(Array.prototype, "head", { get() { return this[0]; } });',
    attack('targets.head'),
  ],
  'adds a method in mid-match': [
    '',
    `if (world.time > 5) Array.prototype.second = 1;
    if (world.time <= 5 && [].second) throw new Error('stale'); ${BODY}`,
  ],
  'spells its way to a prototype': [
    'const proto = []["__pro".concat("to__")]; if (proto.pick) throw new Error("stale"); proto.pick = function () { return this[0]; };',
    attack('targets.pick()'),
  ],
  'adds to every object': ['Object.prototype.kind = "odd"; Object.prototype.failure = 1;', BODY],
  'breaks what a protocol needs': [
    'String.prototype.split = Array.prototype.join = RegExp.prototype.exec = JSON.stringify = () => { throw 1; }; delete Number.prototype.toFixed;',
    BODY,
  ],
  'freezes built-ins': ['for (const each of [Object.prototype, Array.prototype, Math]) Object.freeze(each);', BODY],
  'replaces Math.random': ['', `Math.random = () => 0; ${attack('targets[Math.random()]')}`],
  'keeps a global': ['if (globalThis.memo) throw 1; globalThis.memo = new Map();', `memo.set(1, 2); ${BODY}`],
  'makes globals in sloppy code': [
    'new Function("if (this.looks) throw 1; looks = 1")(); (0, eval)("var first = 0");',
    attack('targets[first]'),
  ],
  'keeps state in Node': [
    'import os from "node:os"; if (os.seen || process.env.SEEN) throw 1; os.seen = process.env.SEEN = "1";',
    BODY,
  ],
  awaits: [`${HELPER} async function later(world) { await 0; await import('node:os'); body(world); }`, 'later(world);'],
  'uses nextTick': [HELPER, 'process.nextTick(() => queueMicrotask(() => body(world)));'],
  'catches its rejections': ['process.on("unhandledRejection", () => {});', `Promise.reject(1); ${BODY}`],
  'prints by every route': [
    'import { writeSync } from "node:fs"; import out from "node:console";',
    `if (world.time < 3) { writeSync(1, 'E\\n'); out.log('E'); process.stdout.write('E\\n'); } ${BODY}`,
  ],
  'keeps state on a function of the world': [
    '',
    `if (world.time === 0 && world.send.seen) throw 1; world.send.seen = true; ${BODY}`,
  ],
  'changes what it is given': ['', `${BODY} world.messages.push('x'); world.rules.halfOnly = 7;`],
  'empties and sorts its lists': ['', `${BODY} world.mine.reverse().pop(); world.enemies.length = 0;`],
  'looks for CommonJS': ['if (typeof __dirname !== "undefined") throw 1;', BODY],
  'uses newer built-ins': [
    '',
    attack(
      'Object.groupBy(targets.toSorted(() => 0), () => 1)[1] && new Set(targets).union(new Set()).values().take(1).toArray()[0]',
    ),
  ],
};

const pacedBy = (now, before = '') => [
  `${before} let last = -1e9;`,
  `const now = ${now}; if (now - last >= 1000) { last = now; ${BODY} }`,
];

/** These all play as each other, and not as the plain bot. */
export const PACED = {
  'Date.now': pacedBy('Date.now()'),
  'a subclass of Date': pacedBy('new Stamp().ms()', 'class Stamp extends Date { ms() { return +this; } }'),
  hrtime: pacedBy('Number(process.hrtime.bigint()) / 1e6'),
  perf_hooks: pacedBy('performance.now()', 'import { performance } from "node:perf_hooks";'),
  uptime: pacedBy('uptime() * 1000', 'import { uptime } from "node:process";'),
  Function: pacedBy('new Function("return new (new Date().constructor)()")()'),
  Intl: pacedBy(
    'Date.parse(format.format())',
    'const format = new Intl.DateTimeFormat("en-US", { dateStyle: "short", timeStyle: "medium", hour12: true });',
  ),
  setTimeout: ['let isDue = true;', `if (isDue) { isDue = false; setTimeout(() => (isDue = true), 1000); ${BODY} }`],
  'timers/promises': [
    `import { setTimeout as sleep } from 'node:timers/promises'; ${HELPER} let loop;`,
    'loop ??= (async () => { for (;;) { body(world); await sleep(1000); } })();',
  ],
};

const atTurn20 = (misdeed, before = '') => [before, `${BODY} if (world.time === 20) { ${misdeed} }`];

/** These fail, with a message like the one after the code. */
export const FAILING = {
  'throws in a promise': [...atTurn20('(async () => { await 0; throw new Error("late"); })();'), /late.*promise/],
  'throws in a timer': [...atTurn20('setImmediate(() => null.x);'), /TypeError/],
  'exits in a promise': [...atTurn20('Promise.resolve().then(() => process.exit(3));'), /process\.exit\(3\)/],
  'assigns to no variable': [...atTurn20('undeclared = 1;'), /ReferenceError/],
  'changes the SDK': [...atTurn20('best.memo = 1;'), /TypeError/],
  'breaks the SDK': [...atTurn20('delete Array.prototype.map;'), /TypeError/],
};

export const sourceOfOdd = ([before, think]) => botThat(think, { before });

/** Writes what `pack` would, without its test matches, which a failing bot would not pass. */
export async function packInto({ path, write }, file, folder, game) {
  const tree = sdkFiles(await bundleBot(path(file)), game, false);
  for (const [name, { bytes }] of tree) write(`${folder}/${name}`, bytes);
}
