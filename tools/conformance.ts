// Replays recordings of the real engines through ours.

import { basename, dirname } from 'node:path';
import { checkRecording, isPlayable, LOG_FILE } from './batalja/recordings.ts';
import { filesInArguments, readText } from './files.ts';
import { checkVector } from './spacewar/vectors.ts';

const files = filesInArguments('npm run -s conformance -- PATH...');
const vectors = files.filter((file) => file.endsWith('.json'));
const recordings = files.filter((file) => basename(file) === LOG_FILE).map(dirname);
const results = [
  ...vectors.map((file) => ({ file, difference: checkVector(JSON.parse(readText(file))) })),
  ...recordings.filter(isPlayable).map((file) => ({ file, difference: checkRecording(file) })),
];

for (const { file, difference } of results) if (difference) console.log(`${file}: ${difference}`);
const matched = results.filter(({ difference }) => difference === undefined).length;
console.log(`matched ${matched} of ${results.length}`);
process.exitCode = matched > 0 && matched === results.length ? 0 : 1;
