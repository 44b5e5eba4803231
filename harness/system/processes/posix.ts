// Linux and macOS.

import { spawn } from 'node:child_process';
import { closeSync } from 'node:fs';
import type { Child, ChildOptions, OutputListener } from './child.ts';
import { endFamily, markOf } from './family.ts';
import { openPipe, PipeReader, PipeWriter } from './pipes.ts';
import { processTable } from './process-table.ts';
import { scratchFolder, watchOver } from './reaper.ts';

const PIPE_BYTES = process.platform === 'linux' ? 2 ** 16 : 2 ** 13;

let started = 0;

export function startOnPosix(options: ChildOptions, stdout: OutputListener, stderr: OutputListener): Child {
  const [input, output, errors, spare] = [openPipe(), openPipe(), openPipe(), openPipe()];
  // Nothing is sent through the fourth pipe. It marks a descendant that has dropped its environment and its stdio.
  const stdio = [input.reader, output.writer, errors.writer, spare.reader];
  const variable = markOf(scratchFolder());
  const value = `${started++}.`;
  const usageAtStart = processTable.usage(undefined);
  const strangers = processTable.snapshot();
  const env = { ...process.env, ...options.env, [variable]: value };
  // Detached, it leads a session and a process group of its own.
  const child = spawn(options.file, options.args, { cwd: options.cwd, env, stdio, detached: true });
  for (const fd of [...stdio, spare.writer]) closeSync(fd);

  const leaders = child.pid === undefined ? [] : [child.pid];
  const forget = watchOver(leaders);
  const stdin = new PipeWriter(input.writer);
  const readers = [new PipeReader(output.reader, stdout), new PipeReader(errors.reader, stderr)];
  return {
    process: child,
    pipeBytes: PIPE_BYTES,
    write: (text) => stdin.write(text),
    endInput: () => stdin.close(),
    backlogBytes: () => stdin.backlogBytes,
    readNow() {
      for (const reader of readers) reader.readNow();
    },
    usageAtStart,
    isSlowToAsk: processTable.isSlow,
    usage: () => processTable.usage(child.pid),
    activity: () => processTable.activity(child.pid),
    kill() {
      const pipes = [input, output, errors, spare].map(({ path }) => path);
      endFamily({ leaders, variables: [`${variable}=${value}`], pipes }, strangers);
      forget();
      stdin.close();
      for (const reader of readers) reader.close();
    },
  };
}
