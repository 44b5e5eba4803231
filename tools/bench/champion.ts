import { GAMES } from '../../sdk/games/index.ts';
import { type Benchmark, timeKit, timeRun } from './measure.ts';

const MAX_REPLY_MS = 30;

/** The champion as it would be submitted. The real clock takes a few minutes and wants a quiet machine. */
export const champion: Benchmark = async function* () {
  for (const { id } of GAMES.filter(({ pace }) => pace.kind === 'turns')) {
    await timeKit(`pack champion --game ${id} -o champion-${id}`);
    const { records, checksum } = await timeRun(
      `champion-${id} --vs tempo --game ${id} -n 40 -j 1 --time-limit ${MAX_REPLY_MS}`,
    );
    yield {
      what: `${id}: matches of 40 with a reply over ${MAX_REPLY_MS} ms, packed`,
      value: records.filter(({ conduct }) => conduct?.some(({ fault }) => fault)).length,
      unit: '',
      atMost: 0,
      checksum,
    };
  }
  await timeKit('pack champion -o champion.zip');
  for (const opponent of ['attack', 'expand', 'lookahead', 'tempo']) {
    const direct = await timeRun(`champion --vs ${opponent} -n 200`);
    const packed = await timeRun(`champion.zip --vs ${opponent} -n 200 --clock real`);
    yield {
      what: `against ${opponent}, 200 matches, in process`,
      value: direct.mean,
      unit: 'points',
      checksum: direct.checksum,
    };
    yield { what: '  packed, on the real clock', value: packed.mean, unit: 'points', atLeast: direct.mean - 5 };
  }
};
