import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { mean } from 'simple-statistics';
import expand from '../../bots/expand/bot.ts';
import { spacewar } from '../../sdk/games/spacewar/index.ts';
import { play } from '../../sdk/testing/play.ts';
import { type Benchmark, checksumOf, FOLDER, type Played, ticksIn, timeKit, timeRun, write } from './measure.ts';

const PASSER = `#include <cstdio>
int main() { char line[256]; while (fgets(line, sizeof line, stdin)) if (line[0] == 'S') { puts("E"); fflush(stdout); } }`;

/** A starter, made and compiled, so that no figure includes its build. */
async function starter(lang: string): Promise<string> {
  const name = `${lang}-${checksumOf(Math.random())}`;
  await timeKit(`new ${name} --lang ${lang}`);
  await timeKit(`check ${name}`);
  return name;
}

export const programs: Benchmark = async function* ({ scale }) {
  for (const [lang, matches] of [
    ['cpp', 200],
    ['java', 40],
    ['python', 40],
  ] as const) {
    const bot = await starter(lang);
    const { wall, checksum } = await timeRun(`${bot} --vs ${bot} -n ${matches} -j 2`);
    yield {
      what: `two ${lang} starters, virtual clock`,
      value: matches / wall,
      unit: 'matches per s',
      atLeast: lang === 'cpp' ? 15 * scale() : undefined,
      checksum,
    };
  }
  write('passer.cpp', PASSER);
  await timeKit('check passer.cpp --game batalja');
  const passing = await timeRun('passer.cpp --vs passer.cpp --game batalja -n 100 -j 1');
  yield {
    what: 'batalja: two trivial programs, -j 1',
    value: ticksIn(passing) / passing.wall,
    unit: 'turns per s',
    atLeast: 5000 * scale(),
    checksum: passing.checksum,
  };
};

export const wire: Benchmark = async function* () {
  const [direct, wired] = [false, true].map((onWire) =>
    Array.from({ length: 2000 }, (_, seed) => play(spacewar, [expand], { seed, onWire }).score),
  );
  yield {
    what: 'expand against itself, 2,000 matches: runtime less in process',
    value: Math.abs(mean(wired) - mean(direct)),
    unit: 'points',
    atMost: 3,
    checksum: checksumOf(wired),
  };
};

/** These follow the wall clock, so they take about ten minutes and want a quiet machine. */
export const clocks: Benchmark = async function* () {
  const gap = (...runs: Played[]): number =>
    Math.max(...runs.map((run) => run.mean)) - Math.min(...runs.map((run) => run.mean));
  const onClock = (bots: string, clock: string): Promise<Played> => timeRun(`${bots} -n 200 --clock ${clock}`);
  const poller = await starter('cpp');
  const pollers = `${poller} --vs ${poller}`;
  // Ten times as quick a run needs more matches, or its start and end would be most of it.
  const [real, scaled] = [await onClock(pollers, 'real'), await timeRun(`${pollers} -n 600 --clock 10x`)];
  const rate = ({ records, wall }: Played): number => records.length / wall;
  yield {
    what: 'two C++ pollers, real clock',
    value: (ticksIn(real) * spacewar.rules.tickLength) / real.wall,
    unit: 'matches at once',
    atLeast: 20,
  };
  yield { what: '  matches a minute, 10x over real', value: rate(scaled) / rate(real), unit: 'times', atLeast: 5 };
  // Against itself a bot scores 50 on any clock, so this opponent is one whose pace the clock cannot change.
  const means: Played[] = [];
  for (const clock of ['virtual', '10x', 'real']) means.push(await onClock(`${poller} --vs mybot`, clock));
  yield { what: 'a C++ poller: gap between the three clocks', value: gap(...means), unit: 'points', atMost: 8 };

  cpSync(join(FOLDER, poller), join(FOLDER, 'sleeper'), { recursive: true });
  const source = readFileSync(join(FOLDER, 'sleeper', 'bot.cpp'), 'utf8');
  write(
    'sleeper/bot.cpp',
    `#include <unistd.h>\n${source.replace(') think();', ') think(), std::cout.flush(), usleep(100000);')}`,
  );
  const sleepers = 'sleeper --vs mybot';
  yield {
    what: 'a bot that sleeps 100 ms: gap between real and 10x',
    value: gap(await onClock(sleepers, 'real'), await onClock(sleepers, '10x')),
    unit: 'points',
    atMost: 8,
  };

  await timeKit('pack mybot -o packed.zip');
  const packed = [await onClock('packed.zip --vs attack', 'real'), await onClock('mybot --vs attack', 'virtual')];
  yield { what: 'packed mybot on the real clock: gap to in process', value: gap(...packed), unit: 'points', atMost: 8 };
  await timeKit('play packed.zip expand --seed 1');
  const firstOrder = readFileSync(join(FOLDER, 'game.replay'), 'utf8').match(/^(\S+) SEND 1/m)?.[1];
  yield { what: '  its first order', value: 1000 * Number(firstOrder), unit: 'ms', atMost: 100 };
};

/** A thousand matches on the real clock, which take half an hour on two cores and want a quiet machine. */
export const seats: Benchmark = async function* () {
  await timeKit('pack champion -o champion.zip');
  const packed = await timeRun('champion.zip --vs tempo -n 1000 --clock real');
  const inProcess = await timeRun('champion --vs tempo -n 1000');
  const what = 'champion against in-process tempo: packed on the real clock, gap to in process';
  yield { what, value: Math.abs(packed.mean - inProcess.mean), unit: 'points', atMost: 2 };
};
