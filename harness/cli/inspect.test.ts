import { once } from 'node:events';
import { SourceMap } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { attack } from '../testing/odd-bots.ts';
import { botThat, workspace } from '../testing/workspace.ts';

/** Starts `play --inspect`, and connects to it as a debugger would. */
async function debug(space, words) {
  const play = space.run(`play ${words} --inspect --inspect-port 0`);
  onTestFinished(() => play.kill());
  let stderr = '';
  play.stderr.on('data', (text) => (stderr += text));
  await expect.poll(() => stderr, { timeout: 60_000 }).toMatch(/is waiting/);
  const [url] = stderr.match(/ws:\S+/);
  const socket = new WebSocket(url);
  const messages = [];
  socket.on('message', (text) => messages.push(JSON.parse(text))).on('error', () => {});
  await once(socket, 'open');

  const take = async (isWanted) => {
    await expect.poll(() => messages.some(isWanted), { timeout: 60_000 }).toBe(true);
    return messages.splice(messages.findIndex(isWanted), 1)[0];
  };
  let lastId = 0;
  const tell = (method, params) => socket.send(JSON.stringify({ id: ++lastId, method, params }));
  const ask = async (method, params) => {
    tell(method, params);
    return (await take(({ id }) => id === lastId)).result;
  };
  const event = async (name, isWanted = () => true) =>
    (await take(({ method, params }) => method === name && isWanted(params))).params;
  await ask('Debugger.enable');
  const script = await event('Debugger.scriptParsed', ({ sourceMapURL }) => sourceMapURL?.startsWith('data:'));
  const map = new SourceMap(JSON.parse(Buffer.from(script.sourceMapURL.split(',')[1], 'base64')));
  return { play, url, tell, ask, event, script, map };
}

test('it stops at `debugger`, and a pause changes neither the clock nor the score', async () => {
  const think = `const started = performance.now();
    if (world.time === 5) { debugger; console.log('paused for', Math.floor((performance.now() - started) / 100)); }
    ${attack('targets[Math.floor(Math.random() * 2)]')}`;
  const space = workspace({ 'bot.ts': botThat(think) });
  const match = 'expand bot.ts --game batalja --seed 3';
  const plain = await space.run(`play ${match}`);
  const replay = space.read('game.log');

  const { play, url, tell, ask, event, map } = await debug(space, match);
  expect(url).toMatch(/^ws:\/\/127\.0\.0\.1:/);
  await ask('Runtime.runIfWaitingForDebugger');
  const [{ location, callFrameId }] = (await event('Debugger.paused')).callFrames;
  expect(map.findEntry(location.lineNumber, location.columnNumber)).toMatchObject({
    originalSource: pathToFileURL(space.path('bot.ts')).href,
    originalLine: 4,
  });
  const evaluate = (expression) => ask('Debugger.evaluateOnCallFrame', { callFrameId, expression });
  expect((await evaluate('world.time')).result.value).toBe(5);
  // Busy for longer than the watchdog allows a call, and then idle.
  await evaluate(
    'for (const cpu = process.cpuUsage(); process.cpuUsage(cpu).user < 3.2e6; ) for (let i = 0; i < 1e6; i++);',
  );
  await sleep(200);
  tell('Debugger.resume');

  expect(await play).toMatchObject({ exitCode: 0, stdout: plain.stdout });
  expect(space.read('game.log')).toBe(replay);
  expect(space.read('game.logs', 'seat2.log')).toMatch(/paused for 0$/m);
});

test("a breakpoint binds in one of the bot's other files", async () => {
  const space = workspace({
    'my bot/bot.ts': botThat('note(world.time);', { before: 'import { note } from "./ž.ts";' }),
    'my bot/ž.ts': 'export function note(time: number): void {\n  if (time < 0) console.log(time);\n}\n',
    'bot.ts': "export { default } from './my bot/bot.ts';",
  });
  const { play, tell, ask, event, script, map } = await debug(space, 'bot.ts sample --seed 1');
  await ask('Runtime.runIfWaitingForDebugger');
  await event('Debugger.paused');

  const file = pathToFileURL(space.path('my bot', 'ž.ts')).href;
  const lines = Array.from({ length: script.endLine }, (_, line) => map.findEntry(line, 4));
  const lineNumber = lines.findIndex(
    ({ originalSource, originalLine }) => originalSource === file && originalLine === 1,
  );
  const { breakpointId } = await ask('Debugger.setBreakpointByUrl', { url: script.url, lineNumber });
  await ask('Debugger.resume');
  expect(await event('Debugger.paused')).toMatchObject({ hitBreakpoints: [breakpointId] });
  await ask('Debugger.removeBreakpoint', { breakpointId });
  tell('Debugger.resume');
  expect((await play).stdout).toBe((await space.run('play bot.ts sample --seed 1')).stdout);
});

test('it refuses a match of programs', async () => {
  const { run } = workspace({ 'bot.sh': '#!/bin/sh\ncat > /dev/null\n' });
  expect(await run('play bot.sh bot.sh --inspect')).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(/are programs/),
  });
});
