import { defineBot } from 'sw-bench';
import { takeTargets } from './targets.ts';

export default defineBot({
  thinkEveryMs: 100,
  think(world) {
    takeTargets(world, ({ forecast }, target) => forecast.plan(target));
  },
});
