// A bot like `expand`, with five parameters. Its declared values are deliberately bad.

import { best, defineBot } from 'sw-bench';

export const GOOD_VALUES = { reserve: 0, overpay: 0, travelWeight: 1, priceWeight: 1, waitWeight: 1 };

export default defineBot({
  parameters: {
    reserve: { value: 14, min: 0, max: 20, whole: true },
    overpay: { value: 9, min: 0, max: 12, whole: true },
    travelWeight: { value: -1.5, min: -2, max: 4 },
    priceWeight: { value: -0.8, min: -1, max: 3 },
    waitWeight: { value: -0.8, min: -1, max: 3 },
  },
  think(world, { reserve, overpay, travelWeight, priceWeight, waitWeight }) {
    const { forecast } = world;
    for (const source of world.mine) {
      const spare = forecast.surplus(source) - reserve;
      if (spare <= 0) continue;
      const target = best(world.planets, (planet) => {
        const cost = planet === source ? 0 : forecast.need(planet, source);
        if (cost === 0 || cost === Number.POSITIVE_INFINITY) return undefined;
        const wait = Math.max(0, cost + overpay - spare) / source.growth;
        return -(travelWeight * source.timeTo(planet) + (priceWeight * cost) / planet.growth + waitWeight * wait);
      });
      const ships = target && forecast.need(target, source) + overpay;
      if (ships && ships <= spare) world.send(source, target, ships);
    }
  },
});
