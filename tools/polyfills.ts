// Bundles the parts of core-js that `sdk/hosting/missing-built-ins.ts` lists.

import { readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { NEWER_BUILT_INS, POLYFILLS_FILE } from '../sdk/hosting/missing-built-ins.ts';

const dashed = (name: string): string => name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

function modulesOf(owner: string, member: string): string[] {
  if (member === 'Iterator') return ['constructor', 'from', 'concat'].map((part) => `es.iterator.${part}`);
  return [`es.${owner}.${dashed(member)}${owner === 'set' ? '.v2' : ''}`];
}

export async function buildPolyfills(): Promise<void> {
  const modules = NEWER_BUILT_INS.flatMap(([, owner, members]) =>
    members.split(' ').flatMap((member) => modulesOf(owner, member)),
  );
  await build({
    stdin: { contents: modules.map((name) => `require('core-js/modules/${name}');`).join(''), resolveDir: '.' },
    outfile: `dist/${POLYFILLS_FILE}`,
    bundle: true,
    minify: true,
    platform: 'node',
    target: 'node18',
    banner: { js: `/* core-js\n${readFileSync('node_modules/core-js/LICENSE', 'utf8')}*/` },
  });
}
