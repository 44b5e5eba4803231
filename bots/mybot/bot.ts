import { best, defineBot } from 'sw-bench';

// Your bot. `think` is called on every turn, or every 20 ms in Space War. Hover over any name to read about it.
export default defineBot({
  think(world) {
    // The forecast says what will happen if nobody sends anything more.
    const { forecast } = world;

    for (const source of world.mine) {
      // What this planet can spare, and still beat off the attacks that are on their way.
      // Where a fleet is always half of the garrison (world.rules.halfOnly), that is the half, or 0.
      const spare = forecast.surplus(source);
      if (spare === 0) continue;

      // Of the planets that it can afford, pick the one with the most growth per ship.
      const target = best(world.planets, (planet) => {
        if (planet.owner === 'me') return undefined;
        // The fewest ships that take it and keep it: 0 if fleets in flight will do that already.
        const cost = forecast.need(planet, source);
        if (cost === 0 || cost > spare) return undefined;
        return planet.growth / cost;
      });

      // The forecast counts an order at once, so the next planet will not buy the same target.
      if (target) world.send(source, target, forecast.need(target, source));
    }

    // Ideas, each worth a benchmark:
    // - Far planets pay later. Weigh in source.timeTo(planet), or use forecast.payback.
    // - Planets never join forces. forecast.plan(target) takes a target from several at once.
    // - Nobody helps a planet that is about to fall. See forecast.threats().
    // - A neutral is cheapest just after the enemy has paid for it. See forecast.snipes().
    // - Ships idle far from the front. Move them up.
  },
});
