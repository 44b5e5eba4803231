// Writes harness/submission/node-features.json: what each Node has that the oldest one lacks, polyfills aside.
// Usage, after a build: npx tsx tools/node-features.ts OLDEST_NODE_18 NODE_20 NODE_22 ...

import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';

/** Prints names in four forms: `Global`, `Global.member`, `node:module` or `node:module.member`, and `.method`. */
const PROBE = `
  require('./dist/polyfills.cjs');
  const { builtinModules, isBuiltin } = require('node:module');
  const names = [];
  const membersOf = (value) => (Object(value) === value ? Object.getOwnPropertyNames(value) : []);
  const quietly = (read) => { try { return read(); } catch {} };
  const add = (name, value) => {
    names.push(name, ...membersOf(value).map((member) => name + '.' + member));
    // A call of an old function must not be taken for one of a new method with the same name.
    if (process.version.startsWith('v18')) names.push(...membersOf(value).map((member) => '.' + member));
    for (const each of [value, ...membersOf(value).map((member) => quietly(() => value[member]))])
      names.push(...membersOf(quietly(() => each.prototype)).map((method) => '.' + method));
  };
  for (const name of membersOf(globalThis))
    if (!builtinModules.includes(name) && name !== 'globalThis' && name !== 'global') add(name, quietly(() => globalThis[name]));
  for (const name of ['process', 'console']) add(name, globalThis[name]);
  // A script from the command line also sees Node's modules as globals.
  if (globalThis.crypto.createHash === undefined) names.push('crypto');
  for (const name of [...builtinModules.map((name) => name.replace('node:', '')), 'test', 'sqlite', 'sea'])
    if (isBuiltin('node:' + name)) add('node:' + name, quietly(() => require('node:' + name)));
  process.stdout.write(JSON.stringify(names));
`;

const run = (node: string, ...words: string[]): string =>
  execFileSync(node, ['--no-warnings', ...words], { encoding: 'utf8' });

const seen = new Set<string>();
const features: Record<string, string> = {};
for (const [index, node] of process.argv.slice(2).entries()) {
  const names = new Set<string>(JSON.parse(run(node, '-e', PROBE)));
  const added = [...names].filter((name) => !seen.has(name) && !/\.\w*_|^node:sys/.test(name));
  // A new owner stands for all its members.
  const ownAdded = added.filter((name) => !added.includes(name.split('.')[0]) || !name.includes('.'));
  if (index > 0) features[run(node, '-v').replace(/^v|\.\d+\s*$/g, '')] = ownAdded.sort().join(' ');
  for (const name of names) seen.add(name);
}
writeFileSync('harness/submission/node-features.json', `${JSON.stringify(features, undefined, 2)}\n`);
