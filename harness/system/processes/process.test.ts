import { spawn } from 'node:child_process';
import { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { isRunning } from '../../testing/processes.ts';
import { lacks } from '../../testing/workspace.ts';
import { RunningProcess } from './process.ts';
import { runToEnd } from './run-to-end.ts';
import { ownMsBetween } from './usage.ts';

function start(file, ...args) {
  const seen = { stdout: '', stderr: '', ending: undefined };
  const running = new RunningProcess(
    { file, args, cwd: tmpdir() },
    {
      onStdout: (bytes) => (seen.stdout += bytes),
      onStderr: (bytes) => (seen.stderr += bytes),
      onEnd: (ending) => (seen.ending = ending),
    },
  );
  onTestFinished(() => running.stop());
  return { running, seen };
}

const eventually = (look) => expect.poll(look, { timeout: 30_000 });
const node = (code) => [process.execPath, '-e', code];

test('a process is heard to its end, and its status is told', async () => {
  const { running, seen } = start(
    ...node('process.stdin.once("data", (d) => { console.log(d + "!"); process.exit(3) })'),
  );
  running.write('hi');
  await eventually(() => seen).toEqual({
    stdout: 'hi!\n',
    stderr: '',
    ending: { kind: 'exited', code: 3, signal: null },
  });
});

test('a missing program and an endless task are named as such', async () => {
  const missing = await runToEnd({ file: 'no-such-program', args: [], cwd: tmpdir() }, 30_000);
  expect(missing.ending).toMatchObject({ kind: 'not-started', error: { code: 'ENOENT' } });
  const [file, ...args] = node('setInterval(() => {}, 1000)');
  expect((await runToEnd({ file, args, cwd: tmpdir() }, 100)).ending).toEqual({ kind: 'timed-out' });
});

describe.skipIf(lacks('sh', 'setsid', 'timeout'))('with a shell', () => {
  const ESCAPES = `
    timeout 600 sh -c 'echo $$; exec sleep 600' &
    setsid sh -c 'echo $$; exec sleep 600' &
    (setsid sleep 600 </dev/null >/dev/null 2>&1 & echo $!)
    (env -i "$(command -v setsid)" sleep 600 </dev/null >/dev/null 2>&1 & echo $!)`;
  const pidsIn = (text) => text.match(/\d+/g) ?? [];

  test('all that it started ends with it, and nothing else does', async () => {
    const { running, seen } = start('sh', '-c', `${ESCAPES}\nwait`);
    const sibling = start('sleep', '600').running;
    const stranger = spawn('sleep', ['600'], { detached: true });
    onTestFinished(() => stranger.kill());
    await eventually(() => pidsIn(seen.stdout)).toHaveLength(4);
    running.stop();
    await eventually(() => pidsIn(seen.stdout).filter(isRunning)).toEqual([]);
    expect([sibling.pid, stranger.pid].map(isRunning)).toEqual([true, true]);
  });

  test("a task's background processes end with it", async () => {
    const { ending, output } = await runToEnd({ file: 'sh', args: ['-c', ESCAPES], cwd: tmpdir() }, 60_000);
    expect(ending).toMatchObject({ code: 0 });
    expect(pidsIn(output).length).toBeGreaterThan(1);
    await eventually(() => pidsIn(output).filter(isRunning)).toEqual([]);
  });

  test.each([0, 3])('exit status %i is heeded without an end-of-file event, as on macOS', async (code) => {
    const on = Socket.prototype.on;
    const deaf = vi.spyOn(Socket.prototype, 'on').mockImplementation(function (event, listener) {
      return event === 'end' ? this : on.call(this, event, listener);
    });
    const { seen } = start('sh', '-c', `echo last; echo words >&2; exit ${code}`);
    deaf.mockRestore();
    await eventually(() => seen).toMatchObject({ stdout: 'last\n', stderr: 'words\n', ending: { code } });
  });

  test('a crash is heeded while a helper holds its output open', async () => {
    const { seen } = start('sh', '-c', 'sleep 600 & exit 4');
    await eventually(() => seen.ending).toMatchObject({ code: 4 });
  });

  test('a script may hand over to a program in the background', async () => {
    const { seen } = start('sh', '-c', '(sleep 1; echo late) &');
    await eventually(() => seen).toMatchObject({ stdout: 'late\n', ending: { code: 0 } });
  });
});

describe("a program's own time", () => {
  const thread = (runMs, queuedMs) => new Map([['main', { runMs, queuedMs }]]);
  const start = { atMs: 0, cpuMs: 0 };

  test.each([
    ['asleep', { threads: thread(0, 0) }, 1000],
    ['waiting for a core', { cpuMs: 50, threads: thread(50, 950) }, 50],
    ['unnoticed by a harness that was held up', { threads: thread(5, 0), harnessMs: 995 }, 5],
    ['in a helper that has ended, on a busy machine', { cpuMs: 200, threads: thread(0, 0), idleMs: 0 }, 200],
    ['asleep, with no /proc', { idleMs: 2000, waitedMs: 1000 }, 1000],
    ['waiting for a core, with no /proc', { cpuMs: 50, idleMs: 0, waitedMs: 1000 }, 50],
    ['computing, with no /proc', { cpuMs: 1000, idleMs: 0, waitedMs: 1000 }, 1000],
  ])('in a second %s', (_, usage, ownMs) => {
    expect(ownMsBetween(start, { ...start, atMs: 1000, ...usage })).toBe(ownMs);
  });
});
