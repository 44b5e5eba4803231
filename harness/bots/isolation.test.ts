import { expect, test } from 'vitest';
import { kitPath } from '../system/kit.ts';
import { botThat, workspace } from '../testing/workspace.ts';
import { bundleBot } from './bundle.ts';
import { reasonToIsolate } from './isolation.ts';
import { BUILT_IN } from './locate.ts';

async function reasonFor(before) {
  const { path } = workspace({ 'bot.ts': botThat('', { before }) });
  return reasonToIsolate((await bundleBot(path('bot.ts'))).code);
}

test.each([...BUILT_IN, 'mybot'])('%s shares the worker', async (name) => {
  expect(reasonToIsolate((await bundleBot(kitPath('bots', name, 'bot.ts'))).code)).toBeUndefined();
});

test.each([
  'const { max, min } = Math; console.log(max(min(1, 2), Math.PI ** 2), [Math.abs]);',
  'console.log(["1"].map(Number).filter(Boolean), Array.from({ length: 2 }, Number), Array.from(new Set()).sort());',
  'console.log(Object.prototype.hasOwnProperty.call({}, "a"), [].constructor.name, [] instanceof Array);',
  'class Plan extends Map { constructor() { super(); } copy() { return new this.constructor(); } } new Plan();',
  'class A { static k = 1; f() { return this.constructor.k + Math[this.op](1, 2); } } new A();',
  'class B { copy() { return Object.assign(Object.create(Object.getPrototypeOf(this)), this); } } new B();',
  'function Node() {} Node.prototype.visit = function () {}; new Node();',
  'function queue() {} queue.prototype.visit = function () {}; new queue();',
  'console.log(Date.now(), new Date(), performance.now(), process.env.DEBUG, process.env["A B"], process.hrtime());',
  'console.log("await the global Promise", { process: 1, eval: 2 }.eval, /async/); // Array.prototype.x = 1',
  'const process = (fetch) => 1; const global = process(); console.log(global);',
  'console.log([1].map((global) => global + 1), ((eval_, performance) => performance * 2)(1, 2));',
  'class Search { process(node) { return node; } eval(node) { return 1; } } new Search().eval();',
  'import assert from "node:assert"; import { createMatch } from "sw-bench/sim"; assert(createMatch);',
  'const make = (Type) => new Type(4); make(Float64Array); const Table = Math.random() ? Int32Array : Uint8Array; new Table(1);',
])('an ordinary bot shares the worker: %s', async (code) => {
  expect(await reasonFor(code)).toBeUndefined();
});

test.each([
  'Math.clamp ??= () => 0;',
  'delete Array.from;',
  'const M = Math; M.random = () => 0;',
  'Object.assign(Math, { a: 1 });',
  'Math["random"] = () => 0;',
  '[Math.random] = [() => 0];',
  '({ a: Math.random } = { a: 1 });',
  'const { prototype } = Array; prototype.a = 1;',
  'Object.getPrototypeOf([]).a = 1;',
  '[].__proto__.a = 1;',
  '({ f() { this.constructor.a = 1; } }).f();',
  '({ f() { this.constructor.keys.a = 1; } }).f();',
  '({ f() { Object.getPrototypeOf(this).a = 1; } }).f();',
  '[].constructor.a = 1;',
  '[]["constructor"].a = 1;',
  'Array.prototype[Symbol.iterator] = null;',
  'Math.max.calls = 1;',
  'Error.stackTraceLimit = 0;',
  'console.log = () => {};',
  'process.env.A = "1";',
  'const { env } = process; env.A = "1";',
  'process.on("exit", () => {});',
  'console.log(globalThis["Da" + "te"]);',
  'import os from "node:os"; os.seen = 1;',
  'for (const Type of [Float32Array, Int8Array]) Type.prototype.sum = () => 0;',
  'const kept = [globalThis]; const f = (all = [process]) => all; f(kept);',
  'import("node:os");',
  'Array.fromAsync([]);',
  'new Blob([]).text();',
  'TransformStream.shared = 1;',
])('this one is isolated: %s', async (code) => {
  expect(await reasonFor(code)).toBeDefined();
});
