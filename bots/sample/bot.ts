import { defineBot } from 'sw-bench';

const SENDS_FROM = 20;

// The organisers' published sample: each planet with enough ships sends a random number of them to a random planet.
export default defineBot({
  think(world) {
    for (const source of world.mine) {
      if (source.ships < SENDS_FROM) continue;
      const ships = Math.floor(Math.random() * source.ships);
      const target = world.planets[Math.floor(Math.random() * world.planets.length)];
      if (target !== source) world.send(source, target, ships);
    }
  },
});
