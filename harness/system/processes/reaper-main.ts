// The reaper's process: see reaper.ts. Each line of its input lists the sessions that are then under way.

import { rmSync } from 'node:fs';
import { tidyAfterFaketime } from './faketime-files.ts';
import { killFamily, markOf, pipePrefix } from './family.ts';

const scratch = process.argv[2];
let lastLines = '';

process.stdin
  .on('data', (text) => (lastLines = `${lastLines}${text}`.split('\n').slice(-2).join('\n')))
  .on('error', () => {})
  .on('close', () => {
    const leaders = (lastLines.split('\n')[0].match(/\d+/g) ?? []).map(Number);
    // On Windows, the job objects have closed with their owner.
    if (process.platform !== 'win32')
      killFamily({ leaders, variables: [`${markOf(scratch)}=`], pipes: [pipePrefix(scratch)] });
    for (const leader of leaders) tidyAfterFaketime(leader);
    rmSync(scratch, { recursive: true, force: true, maxRetries: 10 });
  });
