import { execaSync } from 'execa';
import { expect, test } from 'vitest';
import { gameById } from '../../sdk/games/index.ts';
import { bundleBot } from '../bots/bundle.ts';
import { BUILT_IN } from '../bots/locate.ts';
import { kitPath } from '../system/kit.ts';
import { packInto } from '../testing/odd-bots.ts';
import { botThat, workspace } from '../testing/workspace.ts';
import { nodeVersionFor } from './node-version.ts';

/** Set this to the path of a Node 18 to run the packed bots on the real thing. */
const NODE = process.env.NODE_18 ?? process.execPath;

test.each([
  ['[1].toSorted(); Object.groupBy([], String); new Set().union(new Set()); Promise.all([]);', '18'],
  ['class File { stop() {} } new File().stop(); const a = {}; a.move = () => 0; a.move();', '18'],
  ['import { inspect } from "node:util"; inspect({ crypto: 1 });', '18'],
  ['import { styleText } from "node:util"; if (Math.random() > 1) styleText("red", "");', '20.20'],
  ['const { hash } = require("crypto"); hash();', '20.20'],
  ['const { availableMemory } = process; availableMemory();', '20.20'],
  ['console.log(process.pid, { ref() {} });', '18'],
  ['globalThis.crypto.randomUUID();', '20.20'],
  ['console.log(/[\\p{L}--[a-z]]/v);', '20'],
  ['process.availableMemory(); new ArrayBuffer(1).transfer();', '22.22'],
  ['new Float16Array(1);', '24.16'],
])('%s needs Node %s', async (before, version) => {
  const { path } = workspace({ 'bot.ts': botThat('', { before }) });
  expect(nodeVersionFor((await bundleBot(path('bot.ts'))).code).version).toBe(version);
});

test.each(BUILT_IN)('%s needs Node 18', async (name) => {
  expect(nodeVersionFor((await bundleBot(kitPath('bots', name, 'bot.ts'))).code)).toEqual({ version: '18' });
});

test('pack names the version and the reason', async () => {
  const before = 'import { styleText } from "node:util";';
  const { run } = workspace({ 'bot.ts': botThat('if (world.time < 0) styleText("red", "");', { before }) });
  const { stdout } = await run('pack bot.ts --game batalja');
  expect(stdout).toMatch(/needs Node 20\.20 or later, since the bot uses node:util\.styleText/);
});

test.each(['', 'globalThis.isOdd = true;'])('a packed bot brings the newer built-ins with it: %s', async (odd) => {
  const before = `${odd} console.log(JSON.stringify([
    [2, 1].toSorted().with(0, 3), Object.groupBy([1, 2], (n) => n % 2), [...new Set([1]).union(new Set([2]))],
    new Map([[1, 2]]).values().map((n) => n + 1).toArray(), Iterator.from([4]).find(Boolean), Math.sumPrecise([1, 2]),
  ]));`;
  const space = workspace({
    'bot.ts': botThat('', { before }),
    'older.cjs': 'delete Array.prototype.toSorted; delete Object.groupBy; delete Set.prototype.union;',
  });
  await packInto(space, 'bot.ts', 'packed', gameById('batalja'));
  const { stderr } = execaSync(NODE, ['-r', './older.cjs', 'packed/bot.cjs'], { cwd: space.folder, input: '' });
  expect(JSON.parse(stderr)).toEqual([[3, 2], { 0: [2], 1: [1] }, [1, 2], [3], 4, 3]);
});
