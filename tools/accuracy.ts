// Measures the predictor and the recovered clock on replays from the real judge.

import { max, mean } from 'simple-statistics';
import { parseReplay } from '../sdk/games/spacewar/replay.ts';
import { filesInArguments, readText } from './files.ts';
import { forecastMisses, worstClockErrorMs } from './spacewar/accuracy.ts';

const replays = filesInArguments('npm run -s accuracy -- REPLAY...')
  .filter((file) => file.endsWith('.replay'))
  .map((file) => parseReplay(readText(file)));
const misses = replays.flatMap(forecastMisses);
if (misses.length === 0) {
  console.error('found no .replay file with anything to forecast');
  process.exit(2);
}

const ownerRight = mean(misses.map((miss) => Number(miss.ownerRight)));
const meanError = mean(misses.map((miss) => miss.error));
const clockErrorMs = max(replays.map(worstClockErrorMs));
console.log(`${misses.length} forecasts in ${replays.length} replays`);
console.log(`clock within ${clockErrorMs.toFixed(2)} ms of the time stamps`);
console.log(`{"ownerRight": ${ownerRight.toFixed(4)}, "meanError": ${meanError.toFixed(4)}}`);
process.exitCode = ownerRight >= 0.975 && meanError <= 0.25 && clockErrorMs <= 3 ? 0 : 1;
