import { defineBot } from 'sw-bench';
import { carefulPlan } from './careful.ts';
import { takeTargets } from './targets.ts';

export default defineBot({
  thinkEveryMs: 100,
  think(world) {
    takeTargets(world, carefulPlan);
  },
});
