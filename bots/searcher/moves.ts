// A *move* is a way to play for one period. It is a function and not a list of orders, so it still makes sense if the
// enemy does something unexpected. It is played in many worlds, so it names planets by their ids.

import { type Planet, type Policy, paramsOf, perMatch, type World } from 'sw-bench';
import champion from 'sw-bench/bots/champion';

export type Move = Policy;

/** The champion, with these values in place of its own. */
function style(changes: Record<string, number>): Move {
  const paramsFor = perMatch((world) => paramsOf(champion, world.rules.game, changes));
  return (world) => champion.think(world, paramsFor(world));
}

export const USUAL = style({});
const WAIT: Move = () => {};

const GREEDY = style({ buyFear: 0, gift: 0, prudence: 0, escort: 0 });
const WARY = style({ threat: 1.4, buyFear: 3, attackFear: 2, gift: 4, caution: 1.4 });
const HASTY = style({ impatience: 0.3, overhead: 0 });
const PATIENT = style({ impatience: 0.02, overhead: 50 });
const FIERCE = style({ enemyWorth: 8, respect: 0.5, nuisance: 0.8, attackFear: 0 });
const BOLD = style({ threat: 0.3, buyFear: 0, attackFear: 0, caution: 0.1 });

/** Takes a planet as soon as that can be done, and then plays as usual. */
function take({ id }: Planet): Move {
  return (world) => {
    const plan = world.forecast.plan(world.planets[id]);
    if (plan) world.follow(plan.orders);
    else USUAL(world);
  };
}

/** Sends it all that our two nearest planets can spare. */
function storm({ id }: Planet): Move {
  return (world) => {
    const target = world.planets[id];
    const sources = target.neighbours.filter(({ owner }) => owner === 'me').slice(0, 2);
    for (const source of sources) world.send(source, target, world.forecast.surplus(source));
  };
}

/** The moves to try instead of the usual one. The likeliest come first, since the budget may run out. */
export function candidates(world: World, targetCount: number): Move[] {
  const targets = bargains(world).slice(0, targetCount);
  return [WAIT, GREEDY, WARY, ...targets.map(take), HASTY, PATIENT, FIERCE, BOLD, ...targets.map(storm)];
}

/** The planets that can be taken, the best first: by the growth that each wins, for its price and its wait. */
function bargains(world: World): Planet[] {
  const offers = world.planets.flatMap((planet) => {
    const plan = world.forecast.plan(planet);
    if (plan === undefined) return [];
    // Growth that is taken from the enemy counts twice.
    const gain = planet.growth * (planet.owner === 'neutral' ? 1 : 2);
    return { planet, worth: gain / (plan.ships + 2 * planet.growth * (plan.arriveAt - world.time)) };
  });
  return offers.sort((a, b) => b.worth - a.worth).map(({ planet }) => planet);
}
