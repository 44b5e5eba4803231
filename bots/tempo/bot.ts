// A sparring partner in the style of the runner-up of the 2024 Batalja tournament. It never asks the forecast: it only
// adds up the fleets bound for each planet. Everything goes at the nearest planet that friendly fleets do not already
// cover, a threatened friend included, by way of any friend on the route. Threatened planets hold, unless most of them
// are, and then it goes all in.

import { defineBot, type Planet, perMatch, type Values, type World } from 'sw-bench';

const parameters = {
  /** An enemy planet is covered by this many times its defenders. */
  cover: { value: 1.8, min: 0.5, max: 4 },
  /** Neutrals within this many turns (tenths of a second in Space War) are bought at garrison price. */
  close: { value: 30, min: 0, max: 100 },
  /** The share of a neutral's price that it saves up before it starts to pay. */
  deposit: { value: 0.5, min: 0, max: 1 },
  /** The share of its attackers that a planet holds ships for. */
  hold: { value: 1.1, min: 0.3, max: 1.5 },
  /** The share of its growth until they land that it counts on. */
  holdGrowth: { value: 0.6, min: 0, max: 1 },
  /** The share of its planets that must be falling before it goes all in. */
  panic: { value: 0.7, min: 0.5, max: 1 },
  /** How much nearer growth makes a planet seem. */
  lure: { value: 0.1, min: 0, max: 1 },
  /** Ships bound for the enemy stop at a friend on the way, if that is at most this many times as far. */
  detour: { value: 1.2, min: 1, max: 2 },
  /** It leaves a neutral alone if the enemy's flight there is under this share of its own side's. */
  shyness: { value: 0.7, min: 0, max: 1.6 },
};
type Params = Values<keyof typeof parameters>;

const TURN_SECONDS = 0.1;

/** The fleets bound for one planet. */
interface Traffic {
  friendly: number;
  hostile: number;
  /** The time until the last friendly one lands, and until the first hostile one does. */
  coveredIn: number;
  attackedIn: number;
}

/** `nearestFirst` has all the other planets for each planet, by id. */
const memoryOf = perMatch((): { nearestFirst?: Planet[][] } => ({}));

export default defineBot({
  thinkEveryMs: 50,
  parameters,
  think(world, params) {
    const memory = memoryOf(world);
    memory.nearestFirst ??= world.planets.map((planet) => {
      const distance = (other: Planet): number => planet.timeTo(other) / other.growth ** params.lure;
      return world.planets.filter((other) => other !== planet).sort((a, b) => distance(a) - distance(b));
    });
    const traffic = trafficOf(world);
    const close = world.rules.turnBased ? params.close : params.close * TURN_SECONDS;
    const falling = world.mine.filter((planet) => toHold(planet, traffic[planet.id], params) > planet.ships);
    const allIn = falling.length > Math.max(1, params.panic * world.mine.length);
    for (const source of world.mine) {
      const held = allIn ? 0 : toHold(source, traffic[source.id], params);
      for (const target of memory.nearestFirst[source.id]) {
        const ships = source.wouldSend(source.ships - held);
        if (ships === 0 || ships > source.ships - held) break;
        const flight = source.timeTo(target);
        const lack = Math.ceil(toCover(target, traffic[target.id], flight, params));
        if (lack <= 0) continue;
        const isNeutral = target.owner === 'neutral';
        if (isNeutral && world.time + flight + target.ships / target.growth > world.endTime) continue;
        if (isNeutral && source.ships - held < params.deposit * lack) break;
        if (isNeutral && traffic[target.id].hostile === 0 && isContested(target, params)) continue;
        const stop = target.owner === 'enemy' && stopover(source, target, params);
        if (stop) {
          traffic[stop.id].friendly += world.send(source, stop, ships);
          break;
        }
        const wanted = isNeutral && flight <= close ? Math.min(lack, ships) : ships;
        traffic[target.id].friendly += world.send(source, target, wanted);
      }
    }
  },
});

const isFriend = ({ owner }: Planet): boolean => owner === 'me' || owner === 'ally';

function isContested(neutral: Planet, params: Params): boolean {
  const enemy = neutral.neighbours.find(({ owner }) => owner === 'enemy');
  const friend = neutral.neighbours.find(isFriend);
  return !!enemy && !!friend && enemy.distanceTo(neutral) < params.shyness * friend.distanceTo(neutral);
}

function stopover(source: Planet, target: Planet, params: Params): Planet | undefined {
  const direct = source.distanceTo(target);
  for (const stop of source.neighbours) {
    const there = source.distanceTo(stop);
    if (there >= direct) break;
    const onward = stop.distanceTo(target);
    if (isFriend(stop) && onward < direct && there + onward < params.detour * direct) return stop;
  }
  return undefined;
}

function trafficOf(world: World): Traffic[] {
  const traffic = world.planets.map(() => ({ friendly: 0, hostile: 0, coveredIn: 0, attackedIn: world.endTime }));
  for (const { owner, to, ships, eta } of world.fleets) {
    const bound = traffic[to.id];
    if (owner === 'enemy') {
      bound.hostile += ships;
      bound.attackedIn = Math.min(bound.attackedIn, eta.earliest - world.time);
    } else {
      bound.friendly += ships;
      bound.coveredIn = Math.max(bound.coveredIn, eta.latest - world.time);
    }
  }
  return traffic;
}

/** The garrison that a friendly planet needs against its attackers. */
function toHold({ growth }: Planet, { friendly, hostile, attackedIn }: Traffic, params: Params): number {
  if (hostile === 0) return 0;
  return Math.max(0, Math.ceil(params.hold * hostile + 1 - friendly - params.holdGrowth * growth * attackedIn));
}

/** The ships that must still be sent to a planet before it counts as covered. */
function toCover(planet: Planet, traffic: Traffic, flight: number, params: Params): number {
  const { owner, ships, growth } = planet;
  if (isFriend(planet)) return toHold(planet, traffic, params) - ships;
  const defenders = ships + 1 + traffic.hostile;
  if (owner === 'neutral') return defenders - traffic.friendly;
  return params.cover * (defenders + growth * (traffic.coveredIn || flight)) - traffic.friendly;
}
