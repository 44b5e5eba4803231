import { chmodSync, existsSync, readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { argumentsOf, shell, sourceOf, storedText } from '../testing/runs.ts';
import { botThat, lacks, workspace } from '../testing/workspace.ts';

const ESCAPE = '\u001b';
const harnessError = (cause) => ({ exitCode: 2, stdout: '', stderr: expect.stringMatching(cause) });

describe("a failure of the machine is an error, never a bot's loss, and earlier results stay intact", () => {
  test('a disk that fills up, after which the run can be resumed', async () => {
    const { folder, json, path, read } = workspace();
    const earlier = await json('sample -n 5');
    const before = read(earlier.folder, 'matches.jsonl');
    const batch = 'sample --vs sample -n 2000 --seed 1';
    await json(`${batch} --results unbroken`);
    // A limit on file size fails a write part-way, as a full disk does.
    const failed = await shell(folder, `ulimit -f 64; sw ${batch}`);
    expect(failed).toMatchObject(harnessError(/^error: cannot store the run in results.*larger than/));
    const resumed = await json(argumentsOf(failed.stderr.match(/carry on from there: (.*)/)[1]));
    expect(read(resumed.folder, 'matches.jsonl')).toBe(storedText(path('unbroken')));
    expect(read(earlier.folder, 'matches.jsonl')).toBe(before);
  });

  test('a disk that is full from the start, or during an export', async () => {
    const { folder, json, read } = workspace({ 'out.csv': 'kept' });
    const earlier = await json('sample -n 5');
    expect(await shell(folder, 'ulimit -f 0; sw expand -n 5')).toMatchObject(harnessError(/cannot store the run/));
    expect(await shell(folder, 'ulimit -f 0; sw report -o out.csv')).toMatchObject(harnessError(/cannot write out/));
    expect(read('out.csv')).toBe('kept');
    expect(readdirSync(folder)).toEqual(['out.csv', 'results']);
    expect(await json('report')).toEqual(earlier);
  });

  // Permissions hold for root only once it gives up the power to override them.
  const isRoot = process.getuid?.() === 0;
  test.skipIf(isRoot && lacks('setpriv'))('a results folder that is read-only', async () => {
    const { folder, json, path } = workspace();
    const earlier = await json('sample -n 5');
    const sw = `${isRoot ? 'setpriv --bounding-set=-dac_override' : ''} "$NODE" "$CLI"`;
    chmodSync(path('results'), 0o555);
    const [failed, report] = [await shell(folder, `${sw} sample -n 5`), await shell(folder, `${sw} report --json`)];
    chmodSync(path('results'), 0o755);
    expect(failed).toMatchObject(harnessError(/^error: cannot store the run in results: permission denied$/));
    expect(JSON.parse(report.stdout)).toEqual(earlier);
  });

  test('a file where the results folder should be', async () => {
    const { run, read } = workspace({ results: 'mine' });
    expect(await run('sample -n 5')).toMatchObject(harnessError(/cannot store the run in results: .*a file/));
    expect(read('results')).toBe('mine');
  });

  test.each([38, 40, 64, 120])('only %i file descriptors', async (limit) => {
    const { folder, json } = workspace();
    const earlier = await json('sample -n 5');
    const failed = await shell(folder, `ulimit -n ${limit}; sw sample -n 50 -j 32`);
    expect(failed).toMatchObject(harnessError(/^error: .*too many open files/));
    expect(failed.stderr).not.toMatch(/^\s+at /m);
    expect(await json(`report ${earlier.run}`)).toEqual(earlier);
  });
});

test('runs at once in one folder are all stored whole', async () => {
  const { json } = workspace();
  const reports = await Promise.all([1, 2, 3].map((seed) => json(`sample --vs sample -n 1000 -j 1 --seed ${seed}`)));
  expect((await json('runs')).runs).toHaveLength(3);
  for (const report of reports) expect(await json(`report ${report.run}`)).toEqual({ ...report, played: 1000 });
});

describe('output', () => {
  const COMMANDS =
    'sw sample -n 9; sw qualify sample -n 9; sw compare sample expand; sw tournament sample expand -n 9; sw runs';

  test('has no colours or progress bar when it is piped', async () => {
    const { stdout, stderr } = await shell(workspace().folder, COMMANDS, { NO_COLOR: '', TERM: 'xterm' });
    expect(stdout).toContain('Tournament');
    expect(stdout).not.toContain(ESCAPE);
    expect(stderr).toBe('');
  });

  test.skipIf(lacks('script') || process.platform !== 'linux')(
    'has them on a terminal, unless NO_COLOR is set',
    async () => {
      const onTerminal = async (NO_COLOR) =>
        (
          await shell(workspace().folder, `script -qec '"$NODE" "$CLI" sample -n 9' /dev/null </dev/null`, {
            NO_COLOR,
            TERM: 'xterm',
          })
        ).stdout;
      expect(await onTerminal('')).toMatch(/0 of 27 matches[\s\S]*\[1m/);
      const plain = await onTerminal('1');
      expect(plain).toContain('27 matches in');
      expect(plain).not.toContain(ESCAPE);
    },
  );

  test.each(['head -c 10', 'true'])('may be cut off by %s', async (reader) => {
    const { folder, json } = workspace();
    const script = `set -o pipefail; sw sample --vs sample -n 30000 --json | ${reader} && sw report | ${reader}`;
    expect(await shell(folder, script)).toMatchObject({ exitCode: 0, stderr: '' });
    expect((await json('runs')).runs).toMatchObject([{ state: 'finished', played: 30_000 }]);
  });
});

test.each(['<script>', '=1+1', '$(touch pwned)', "it's `touch pwned`", '@"a;b"'])(
  'a bot named %s stays text',
  async (name) => {
    const { folder, json, path, read, write } = workspace({ [`${name}/bot.ts`]: sourceOf('sample') });
    const results = `${name} results`;
    const batch = [name, '--vs', 'sample', '-n', '4', '--results', results];
    await json(batch);
    write(`${name}/bot.ts`, botThat(`world.record(${JSON.stringify(name)}, -1);`));
    const { bot, moved, opponents } = await json(batch);
    expect(bot).toBe(name);

    await json(['report', '-o', 'out.csv', '--results', results]);
    const [head, first] = read('out.csv').split('\n');
    const cell = (text) => (text.includes('"') ? `"${text.replaceAll('"', '""')}"` : text);
    expect(head.split(',').at(-1)).toBe(cell(`figure:${name}`));
    expect(first.split(',')).toSatisfy(
      (cells) => cells[1] === cell(name.replace(/^[=@]/, "'$&")) && cells.at(-1) === '-1',
    );

    const compared = await shell(folder, `sw ${argumentsOf(moved.command)} --json`);
    expect(JSON.parse(compared.stdout)).toMatchObject({ bot: name, verdict: 'worse' });
    expect((await shell(folder, `sw ${argumentsOf(opponents[0].worst[0].command)}`)).exitCode).toBe(0);
    expect(existsSync(path('pwned'))).toBe(false);
  },
);

test('a name cannot steer the terminal', async () => {
  const name = `a${ESCAPE}[2J`;
  const { run } = workspace({ [`${name}/bot.ts`]: sourceOf('expand') });
  for (const words of [[name], ['qualify', name], ['compare', name, 'sample'], ['tournament', name, 'sample']])
    expect((await run([...words, '-n', '4'])).stdout).toSatisfy(
      (text) => text.includes('[2J') && !text.includes(ESCAPE),
    );
  expect((await run('runs')).stdout).not.toContain(ESCAPE);
});
