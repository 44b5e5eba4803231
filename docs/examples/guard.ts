import { defineBot } from 'sw-bench';

// When one of its planets is going to fall, the nearest friend sends help.
export default defineBot({
  parameters: { extra: { value: 2, min: 0, max: 10, whole: true } },
  think(world, { extra }) {
    for (const { planet, ships } of world.forecast.threats()) {
      const friend = planet.neighbours.find(({ owner }) => owner === 'me');
      if (friend) world.send(friend, planet, ships + extra);
    }
  },
});
