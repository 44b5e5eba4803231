import { defineBot } from 'sw-bench';
import { escortedPlan } from './escort.ts';
import { feedFront } from './front.ts';
import { takeTargets } from './targets.ts';

export default defineBot({
  thinkEveryMs: 100,
  think(world) {
    takeTargets(world, escortedPlan);
    feedFront(world);
  },
});
