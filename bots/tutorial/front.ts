import { best, type World } from 'sw-bench';

/** Sends each planet's leftover ships one hop towards its nearest enemy. */
export function feedFront(world: World): void {
  const { forecast } = world;
  const ours = world.planets.filter((planet) => forecast.at(planet).owner === 'me');
  for (const source of world.mine) {
    const enemy = best(world.enemies, (planet) => -source.timeTo(planet));
    if (!enemy) return;
    const direct = source.timeTo(enemy);
    const onTheWay = ours.filter((stop) => source.timeTo(stop) < direct && stop.timeTo(enemy) < direct);
    const stop = best(onTheWay, (planet) => -2 * source.timeTo(planet) - planet.timeTo(enemy));
    if (stop) world.send(source, stop, forecast.surplus(source));
  }
}
