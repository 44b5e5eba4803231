import { appendFileSync, readdirSync, truncateSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { execa } from 'execa';
import { expect, onTestFinished, test } from 'vitest';
import { Random } from '../../sdk/random.ts';
import { pressCtrlC } from '../testing/processes.ts';
import { argumentsOf, growth, recordsIn, sourceOf, storedBytes, storedText } from '../testing/runs.ts';
import { CLI, lacks, workspace } from '../testing/workspace.ts';

const withoutPlace = ({ run, folder, seconds, ...rest }) =>
  JSON.parse(JSON.stringify(rest, (key, value) => (key === 'command' ? undefined : value)));

test('Ctrl-C prints what there is and how to resume, which gives the unbroken run even if the bot has changed', async () => {
  const { run, json, path, write } = workspace({ 'mine.ts': sourceOf('sample') });
  const batch = 'mine.ts --vs sample,attack -n 4000 --seed 1 -j 2';
  const unbroken = await json(`${batch} --results unbroken`);
  const playing = run(`${batch} --results kept`);
  await growth(path('kept'));
  await pressCtrlC(playing);
  const { exitCode, stdout, stderr } = await playing;
  expect({ exitCode, stderr }).toEqual({ exitCode: 130, stderr: '' });
  const stored = storedText(path('kept')).split('\n').length - 1;
  expect(stdout).toContain(`Interrupted after ${stored.toLocaleString('en')} of 8,000 matches`);
  expect(stdout).toMatch(/^sample +\d+\.\d/m);
  expect((await json('runs --results kept')).runs).toMatchObject([{ state: 'interrupted', played: stored }]);

  write('mine.ts', 'broken(');
  const resumed = await json(argumentsOf(stdout.match(/To resume: (.*)/)[1]));
  expect(storedText(path('kept'))).toBe(storedText(path('unbroken')));
  expect(withoutPlace(resumed)).toEqual(withoutPlace(unbroken));
});

test('after kill -9 at 20 random moments, resuming gives the records of an unbroken run', async () => {
  const { run, json, path } = workspace();
  const batch = 'sample --vs sample -n 40000 --seed 2 -j 2';
  await json(`${batch} --results unbroken`);
  const random = new Random(1);
  for (let kill = 0; kill < 20; kill++) {
    const playing = run(kill === 0 ? batch : 'resume -j 1');
    // Most fall among the matches, and the rest while it starts up and reads the run.
    if (kill % 4 < 3) await growth(path('results'));
    await sleep((kill % 4 < 3 ? 60 : 200) * random.next());
    playing.kill('SIGKILL');
    expect((await playing).signal).toBe('SIGKILL');
  }
  expect(await json('report')).toMatchObject({ interrupted: true, seconds: null });
  expect(await json('resume')).toMatchObject({ interrupted: false, played: 40_000 });
  expect(storedText(path('results')) === storedText(path('unbroken'))).toBe(true);
  expect(readdirSync(dirname(recordsIn(path('results'))))).toEqual(['manifest.json', 'matches.jsonl', 'summary.json']);
});

test.each([
  ['half a line', (file, size) => truncateSync(file, size - 30)],
  ['no last newline', (file, size) => truncateSync(file, size - 1)],
  ['nothing', (file) => truncateSync(file, 0)],
  [
    'zeros, as after a power cut',
    (file, size) => [truncateSync(file, size - 900), appendFileSync(file, Buffer.alloc(99))],
  ],
])('a run that ends in %s is mended', async (_, damage) => {
  const { json, path } = workspace();
  await json('sample -n 10');
  const whole = storedText(path('results'));
  damage(recordsIn(path('results')), storedBytes(path('results')));
  expect((await json('resume')).played).toBe(30);
  expect(storedText(path('results'))).toBe(whole);
});

test('of several resumes at once, one plays, and nothing is lost or doubled', async () => {
  const { run, json, path } = workspace();
  await json('sample --vs sample -n 10000');
  const whole = storedText(path('results'));
  truncateSync(recordsIn(path('results')), 1000);
  const outcomes = await Promise.all([1, 2, 3, 4].map(() => run('resume -j 1')));
  expect(outcomes.map(({ exitCode }) => exitCode)).toContain(0);
  for (const { exitCode, stderr } of outcomes)
    expect(stderr).toMatch(exitCode === 0 ? /^$/ : /another process is playing this run/);
  expect(storedText(path('results')) === whole).toBe(true);
});

test('a run under way is listed as running, and cannot be resumed', async () => {
  const { run, json, path } = workspace();
  const playing = run('sample --vs sample -n 10000000 -j 1');
  await growth(path('results'));
  const [listing, second, report, text] = await Promise.all([
    json('runs'),
    run('resume'),
    json('report'),
    run('report'),
  ]);
  await pressCtrlC(playing);
  expect((await playing).exitCode).toBe(130);
  expect(listing.runs[0].state).toBe('running');
  expect(second).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('another process') });
  expect(report).toMatchObject({ running: true, interrupted: false, resume: null });
  expect(text.stdout).toMatch(/Still running: [\d,]+ of 10,000,000 matches/);
  expect(text.stdout).not.toMatch(/resume|Interrupted/);
});

test.skipIf(lacks('sh'))('a killed run is resumed while its process is still a zombie', async () => {
  const { folder, path, json, read } = workspace();
  // `sleep` takes the place of the run's parent, and never collects it.
  const script = '"$0" "$1" sample --vs sample -n 9000 -j 1 >/dev/null & echo $! >pid; exec sleep 600';
  const parent = execa('sh', ['-c', script, process.execPath, CLI], { cwd: folder, reject: false });
  onTestFinished(() => void parent.kill());
  await growth(path('results'));
  process.kill(Number(read('pid')), 'SIGKILL');
  expect(await json('resume')).toMatchObject({ played: 9000, interrupted: false });
});

test.each([
  ['a process id that is in use again', `playing-${process.pid}-on-${encodeURIComponent(hostname())}`],
  ['another host name', 'playing-1-on-old-name'],
])('a dead run is resumed although its lock has %s', async (_, lock) => {
  const { json, path, write } = workspace();
  const { folder } = await json('sample -n 10');
  truncateSync(recordsIn(path('results')), 500);
  write(`${folder}/${lock}`, '');
  expect((await json('resume')).played).toBe(30);
  expect(readdirSync(path(folder)).filter((file) => file.startsWith('playing'))).toEqual([]);
});

test('a run that another machine is playing is not resumed', async () => {
  const { run, json, write } = workspace();
  const { folder } = await json('sample -n 1');
  const touch = () => write(`${folder}/playing-1-on-elsewhere`, '');
  const timer = setInterval(touch, 200);
  onTestFinished(() => clearInterval(timer));
  touch();
  expect(await run('resume')).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('another process') });
});

test('a resumed comparison stops at the same match, with the same verdict and exit status', async () => {
  const { run, json, path } = workspace();
  await json('compare sample expand --seed 4');
  const whole = storedText(path('results'));
  truncateSync(recordsIn(path('results')), 500);
  for (const _ of ['unfinished', 'finished']) {
    expect((await run('resume')).exitCode).toBe(1);
    expect(storedText(path('results'))).toBe(whole);
  }
});

test('a run that another version of the kit began is not resumed', async () => {
  const { run, json, path, read } = workspace();
  const { folder } = await json('sample -n 1');
  writeFileSync(path(folder, 'manifest.json'), read(folder, 'manifest.json').replace(/"kit": ".*"/, '"kit": "0.0.1"'));
  expect(await run('resume')).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('0.0.1 began this run') });
});
