import { defineBot, type World } from 'sw-bench';

const SENDS_FROM = 20;

// The organisers' published samples, one for each contest.
export default defineBot({
  wakeAtShips: SENDS_FROM,
  think(world) {
    if (world.rules.turnBased) attackFromEveryPlanet(world);
    else sendFromFullPlanets(world);
  },
});

/** Batalja: on every turn, each planet sends half of its ships to a random other planet. */
function attackFromEveryPlanet(world: World): void {
  const { planets } = world;
  for (const source of world.mine) {
    const other = (Math.random() * (planets.length - 1)) | 0;
    world.send(source, planets[other + Number(other >= source.id)], source.ships >> 1);
  }
}

/** Space War: each planet with enough ships sends a random number of them to a random planet. */
function sendFromFullPlanets(world: World): void {
  for (const source of world.mine) {
    if (source.ships < SENDS_FROM) continue;
    const ships = Math.floor(Math.random() * source.ships);
    const target = world.planets[Math.floor(Math.random() * world.planets.length)];
    if (target !== source) world.send(source, target, ships);
  }
}
