import { relative } from 'node:path';
import { expect, test } from 'vitest';
import { expandWildcards } from '../system/wildcards.ts';
import { workspace } from '../testing/workspace.ts';
import { textFile } from './programs/tree.ts';
import { formatZip } from './programs/zip.ts';
import { membersOf } from './teams.ts';

test.each([
  ['bot1/Player.java bot2/Player.java report.pdf', 'bot1 bot2'],
  ['Bot1/src/Player.java BOT2/Player.java', 'Bot1 BOT2'],
  ['bot1/Player.java', 'bot1'],
  ['bot1.zip bot2/run.sh', 'bot1.zip bot2'],
  ['bot1.zip bot1/run.sh bot2.zip bot2/run.sh', 'bot1 bot2'],
  ['bot1.ts bot2.ts', 'bot1.ts bot2.ts'],
  ['Owls/bot1/run.sh Owls/bot2/run.sh __MACOSX/Owls/bot1/x __MACOSX/Owls/bot2/x', 'Owls/bot1 Owls/bot2'],
  ['docs/report.pdf code/bot1/run.sh code/bot2/run.sh', 'code/bot1 code/bot2'],
  ['run.sh bot1/x bot2/x', ''],
  ['main.py bot1.py bot2.py', ''],
  ['src/Player.java old/bot1/Player.java', ''],
])('an upload with %s has the bots "%s", as a folder or a zip', async (files, bots) => {
  const paths = files.split(' ');
  const { path } = workspace({
    ...Object.fromEntries(paths.map((file) => [`team/${file}`, 'x'])),
    'team.zip': formatZip(new Map(paths.map((file) => [file, textFile('x')]))),
  });
  for (const upload of [path('team'), path('team.zip')])
    expect((await membersOf(upload)).map((member) => relative(upload, member))).toEqual(bots.split(' '));
});

test('a star stands for any part of a name that is not hidden', () => {
  const { path, folder } = workspace({ 'up/b (2)/bot1/x': '', 'up/a.zip': '', 'up/azip': '', 'up/.hidden/bot1/x': '' });
  const fitting = (pattern) => expandWildcards([path(pattern)]).map((found) => relative(folder, found));
  expect(fitting('up/*')).toEqual(['up/a.zip', 'up/azip', 'up/b (2)']);
  expect(fitting('up/*/')).toEqual(['up/b (2)']);
  expect(fitting('up/*.zip')).toEqual(['up/a.zip']);
  expect(fitting('up/*(2)')).toEqual(['up/b (2)']);
  expect(fitting('up/*/bot1')).toEqual(['up/b (2)/bot1']);
});
