import { once } from 'node:events';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { createServer } from 'node:tls';
import { execa } from 'execa';
import { Redis } from 'ioredis';
import { describe, expect, onTestFinished, test } from 'vitest';
import { filesBelow, readText } from '../../../tools/files.ts';
import { poller, program } from '../../testing/programs.ts';
import { freePort, startRedis } from '../../testing/redis.ts';
import { lacks, workspace } from '../../testing/workspace.ts';
import { parseAddress } from './address.ts';
import { admitsAnyone } from './admission.ts';

const PATIENTLY = { timeout: 90_000 };
const scoresOf = ({ opponents }) => opponents.map(({ scores }) => scores);

async function redis(...options) {
  const port = await freePort();
  const server = { port, url: `redis://127.0.0.1:${port}`, kill: await startRedis('--port', port, ...options) };
  onTestFinished(() => server.kill());
  return server;
}

/** Starts a command, and keeps what it has printed so far. */
function started({ run }, words, options) {
  const child = run(words, options);
  const state = { child, output: '' };
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (state.output += text));
  onTestFinished(() => void child.kill('SIGKILL'));
  return state;
}

/** On a machine of its own, as far as files go. */
async function worker(url, options) {
  const state = started(workspace(), `worker --queue ${url} -j 1`, options);
  await expect.poll(() => state.output, PATIENTLY).toContain('Playing');
  return state;
}

function storedBytes({ path }) {
  const run = existsSync(path('results')) && readdirSync(path('results')).find((name) => /^\d/.test(name));
  return (run && statSync(path('results', run, 'matches.jsonl'), { throwIfNoEntry: false })?.size) || 0;
}

describe.skipIf(lacks('redis-server'))('on a queue', () => {
  test("scores equal a local run's, a program is built once on a worker, and nothing is left behind", async () => {
    const { url, port } = await redis();
    await worker(url);
    const { json, write, read, path } = workspace(program('bot', poller('[ $looks = 1 ] && echo "SEND 0 12 25"')));
    write('bot/compile.sh', `echo built >> '${path('builds')}'`);
    for (const words of ['expand --vs sample,bot -n 6 --seed 1', 'bot --vs attack -n 3 --seed 2'])
      expect(scoresOf(await json(`${words} --queue ${url}`))).toEqual(scoresOf(await json(words)));
    expect(read('builds')).toBe('built\nbuilt\n');
    const [{ run }] = (await json('runs')).runs;
    expect(await json(`play --run ${run} --match 2`)).toMatchObject({ asScored: true });
    expect(statSync(path('results', run, 'kept.bin')).size).toBeGreaterThan(0);
    const [remote, local] = [
      await json(`compare expand sample --seed 1 --queue ${url}`),
      await json('compare expand sample --seed 1'),
    ];
    expect(remote).toMatchObject({ verdict: 'better', played: local.played });

    const client = new Redis(port, '127.0.0.1');
    onTestFinished(() => client.disconnect());
    const contents = async () =>
      (await client.keys('*')).filter((key) => !/:(meta|id|marker|stalled-check|events|peers)$/.test(key));
    await expect.poll(contents, PATIENTLY).toEqual([]);
  });

  test('no match is lost or doubled when workers come and go and the server restarts empty', async () => {
    const server = await redis();
    const home = workspace();
    const words = 'sample --vs sample -n 60000 --seed 3';
    const command = started(home, `${words} --json --queue ${server.url}`);
    await expect.poll(() => command.output, PATIENTLY).toContain('No worker is on');
    const progresses = async () => {
      const before = storedBytes(home);
      await expect.poll(() => storedBytes(home), { ...PATIENTLY, interval: 5 }).toBeGreaterThan(before);
    };
    const first = await worker(server.url);
    await progresses();
    first.child.kill('SIGKILL');
    await worker(server.url);
    await progresses();
    await server.kill();
    await expect.poll(() => command.output, PATIENTLY).toContain("Lost the queue's server");
    server.kill = await startRedis('--port', server.port);
    const { stdout, exitCode } = await command.child;
    expect(exitCode).toBe(0);
    expect(scoresOf(JSON.parse(stdout)).join()).toBe(scoresOf(await home.json(words)).join());
  });

  test('a worker of another version is refused, and Ctrl-C still ends the wait', async () => {
    const { url, port } = await redis();
    const stranger = new Redis(port, '127.0.0.1');
    onTestFinished(() => stranger.disconnect());
    const peer = { role: 'worker', id: 'x', kit: '0.0.1', host: 'lab7', cores: 8 };
    await stranger.zadd('sw-bench:peers', Date.now() / 1000 + 600, JSON.stringify(peer));
    const command = started(workspace(), `sample -n 2 --queue ${url}`);
    await expect
      .poll(() => command.output, PATIENTLY)
      .toMatch(/Refused a worker on lab7: it has sw-bench 0\.0\.1[\s\S]*No worker/);
    command.child.kill('SIGINT');
    expect((await command.child).exitCode).toBe(130);
    expect(command.output).toMatch(RegExp(`To resume: npx sw-bench resume \\S+ --queue ${url}\n`));
  });

  test('the command that resumes a run leaves its password out', async () => {
    const port = await freePort();
    onTestFinished(await startRedis('--port', port, '--requirepass', 'hunter2'));
    const command = started(workspace(), `sample -n 2 --queue redis://:hunter2@127.0.0.1:${port}`);
    await expect.poll(() => command.output, PATIENTLY).toContain('No worker');
    command.child.kill('SIGINT');
    await command.child;
    expect(command.output).toMatch(/To resume: npx sw-bench resume \S+ --queue URL\n/);
    expect(command.output).not.toContain('hunter2');
  });

  test("a build that fails on a worker is an error, not a bot's loss, and the worker carries on", async () => {
    const { url } = await redis();
    await worker(url, { env: { NO_COMPILER: '1' } });
    const { run } = workspace(program('bot', poller(), { 'compile.sh': '[ -z "$NO_COMPILER" ]' }));
    expect(await run(`bot -n 1 --queue ${url}`)).toMatchObject({
      exitCode: 2,
      stderr: expect.stringMatching(/on the worker .*does not build/),
    });
    expect((await run(`sample -n 1 --queue ${url}`)).exitCode).toBe(0);
  });

  test.skipIf(lacks('openssl'))('TLS and a password work, and the password is never shown or stored', async () => {
    const home = workspace();
    const [key, certificate] = [home.path('key.pem'), home.path('certificate.pem')];
    await execa`openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1 -keyout ${key} -out ${certificate}`;
    const port = await freePort();
    onTestFinished(
      await startRedis(
        '--port',
        0,
        '--tls-port',
        port,
        '--tls-cert-file',
        certificate,
        '--tls-key-file',
        key,
        '--tls-auth-clients',
        'no',
        '--requirepass',
        'hunter@2',
      ),
    );
    const url = `rediss://:hunter%402@127.0.0.1:${port}/3`;
    const trusting = { env: { NODE_EXTRA_CA_CERTS: certificate } };
    const { output } = await worker(url, trusting);
    const runs = [
      await home.run(`sample -n 2 --queue ${url}`, trusting),
      await home.run(`sample -n 2 --queue ${url.replace('402', '403')}`, trusting),
      await home.run(`sample -n 2 --queue ${url}`),
      await home.run(`sample -n 2 --queue ${url.replace('%40', '/')}`),
    ];
    expect(runs.map(({ exitCode }) => exitCode)).toEqual([0, 2, 2, 2]);
    expect(runs.map(({ stderr }) => stderr).join()).toMatch(/WRONGPASS[\s\S]*certificate[\s\S]*Percent-encode/);
    const everything = [
      output,
      ...runs.flatMap(({ stdout, stderr }) => [stdout, stderr]),
      ...filesBelow(home.path('results')).map(readText),
    ];
    expect(everything.join()).not.toContain('hunter');
  });

  /** A server with this user, whose password is hunter2. */
  async function redisWithUser(rights) {
    const { port } = await redis('--user', 'student', 'on', '>hunter2', ...rights.split(' '));
    return `redis://student:hunter2@127.0.0.1:${port}`;
  }

  test('a user with no channels, no INFO and only our keys can play', async () => {
    const url = await redisWithUser('~sw-bench:* +@all -@dangerous');
    const helper = await worker(url);
    const { stdout, stderr } = await workspace().run(`sample -n 2 --json --queue ${url}`);
    expect([JSON.parse(stdout).played, stderr]).toEqual([6, '']);
    expect(helper.output).toMatch(/^Playing[^\n]*\n$/);
  });

  test.each(['~other:* +@all', '~* +@all -@scripting', '~* +@all -@list', '~* +@all -@hash', '~* +@read'])(
    'a user with %s is told what it lacks',
    async (rights) => {
      const url = await redisWithUser(rights);
      await worker(url.replace('student:hunter2@', ''));
      const { exitCode, stderr } = await workspace().run(`sample -n 2 --queue ${url}`);
      expect([exitCode, stderr]).toEqual([2, expect.stringMatching(/^error: cannot use .* lacks a right/)]);
      expect(stderr).not.toContain('hunter2');
    },
  );

  test('a server that is full is named as the cause, at the start and in the middle of a run', async () => {
    const { url, port } = await redis();
    const client = new Redis(port, '127.0.0.1');
    onTestFinished(() => client.disconnect());
    const waiting = started(workspace(), `sample -n 2 --queue ${url}`);
    await expect.poll(() => waiting.output, PATIENTLY).toContain('No worker');
    await client.config('SET', 'maxmemory', 1);
    const { run } = workspace();
    const outcomes = await Promise.all([waiting.child, run(`sample --queue ${url}`), run(`worker --queue ${url}`)]);
    for (const outcome of outcomes)
      expect(outcome).toMatchObject({
        exitCode: 2,
        stderr: expect.stringMatching(/error: cannot use .* out of memory/),
      });
    expect(waiting.output).toContain('To carry on from there');
  });

  test('a server that needs no password is found out, even when the URL has one', async () => {
    const [open, locked] = [await redis(), await redis('--requirepass', 'secret')];
    const admits = ({ port }) => admitsAnyone(parseAddress(`redis://:secret@127.0.0.1:${port}`));
    expect([await admits(open), await admits(locked)]).toEqual([true, false]);
  });
});

test("over TLS, the greeting holds the server's name", async () => {
  const names = [];
  const SNICallback = (name, answer) => {
    names.push(name);
    answer(new Error('no certificate'));
  };
  const server = createServer({ SNICallback }).listen(0, 'localhost');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  await workspace().run(`sample --queue rediss://localhost:${server.address().port}`);
  expect(names).toEqual(['localhost']);
});

test('with no server, the command says so and stores nothing', async () => {
  const { run, path } = workspace();
  const result = await run(`sample --queue redis://127.0.0.1:${await freePort()}`);
  expect(result).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(/cannot use the queue's server.*ECONNREFUSED/),
  });
  expect(existsSync(path('results'))).toBe(false);
});

test.each(['play sample sample --queue=URL', 'sample --queu=URL', 'sample URL', 'sample --vs URL'])(
  '%s does not quote the password',
  async (words) => {
    const { stderr, exitCode } = await workspace().run(words.replace('URL', 'redis://:hunter2@127.0.0.1'));
    expect([exitCode, stderr.includes('hunter2')]).toEqual([2, false]);
  },
);

test('only an address on loopback may lack a password', () => {
  for (const host of ['localhost', '127.0.0.2:7000', '[::1]'])
    expect(parseAddress(`redis://${host}`).isLoopback).toBe(true);
  for (const host of ['queue.invalid', 'localhost.invalid', '127.0.0.1.invalid', 'user@queue.invalid'])
    expect(() => parseAddress(`redis://${host}`)).toThrow(/no password/);
});
