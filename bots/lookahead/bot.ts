// A sparring partner in the style of the top-rated team of the 2024 Batalja tournament. For each source, target and
// delay, it compares the projected balance of ships with and without an almost all-in send. It takes the nearest target
// at which that pays, prefers one that nobody else is closer to, and waits if waiting pays more. A planet with no
// target passes its ships forward.

import { defineBot, type Forecast, type Holding, type Order, type Planet, type Values, type World } from 'sw-bench';

// Times are in turns. In Space War a tenth of a second counts as one.
const parameters = {
  /** How long after the landing the balance is compared. */
  horizon: { value: 50, min: 10, max: 120 },
  /** For how long it pays only the garrison for a neutral. */
  opening: { value: 70, min: 0, max: 150 },
  /** The share of the enemy's reach that it adds to that price. */
  escort: { value: 0.5, min: 0, max: 1.5 },
  /** The share of its spare ships that an all-in send leaves behind. */
  keep: { value: 0.03, min: 0, max: 0.4 },
  /** The longest delay that it tries. */
  patience: { value: 12, min: 2, max: 30 },
  /** How much further away a target seems when another planet is closer to it. */
  rivalry: { value: 1.8, min: 1, max: 4 },
  /** The share of the enemy's reach that a send must outnumber, at a neutral and at any other planet. */
  wariness: { value: 0.5, min: 0, max: 2 },
  respect: { value: 0.3, min: 0, max: 1.5 },
  /** The longest flight to a target, as a multiple of the shortest of any of its planets. Further ships move up. */
  range: { value: 1.5, min: 1, max: 4 },
};
type Params = Values<keyof typeof parameters>;

const TURN_SECONDS = 0.1;
const MAX_TARGETS = 12;

export default defineBot({
  thinkEveryMs: 50,
  parameters,
  think(world, params) {
    let { forecast } = world;
    const willBeOurs = world.planets.map((planet) => isOurs(forecast.at(planet)));
    // It works out a teammate's moves as if they were its own, so a pair cooperates without messages.
    for (const source of world.planets.filter(isOurs)) {
      const order =
        chooseOrder(world, forecast, source, willBeOurs, params) ?? moveUp(world, forecast, source, willBeOurs);
      if (order === undefined || order.at !== world.time) continue;
      const trimmed = { ...order, ships: shipsToSend(world, forecast, order, params) };
      if (world.rules.hasTeammate) forecast = forecast.with(trimmed);
      if (source.owner === 'me') world.send(source, order.to, trimmed.ships);
      willBeOurs[order.to.id] = isOurs(forecast.at(order.to));
    }
  },
});

const isOurs = ({ owner }: Holding): boolean => owner === 'me' || owner === 'ally';
const turns = (world: World, count: number): number => (world.rules.turnBased ? count : count * TURN_SECONDS);

function chooseOrder(
  world: World,
  forecast: Forecast,
  from: Planet,
  willBeOurs: readonly boolean[],
  params: Params,
): Order | undefined {
  if (forecast.surplus(from) === 0) return undefined;
  const sends = [0, 1, params.patience / 2, params.patience].map((delay) => {
    const at = world.time + turns(world, Math.round(delay));
    const spare = forecast.surplus(from, at);
    return { at, ships: world.rules.halfOnly ? spare : Math.ceil(spare * (1 - params.keep)) };
  });
  let chosen: Order | undefined;
  let nearest = Number.POSITIVE_INFINITY;
  let tried = 0;
  for (const to of from.neighbours) {
    if (willBeOurs[to.id]) continue;
    const flight = from.timeTo(to);
    if (flight >= nearest || ++tried > MAX_TARGETS) break;
    const isClosest = to.neighbours.find((planet) => planet.owner !== 'neutral') === from;
    const distance = isClosest ? flight : flight * params.rivalry;
    if (distance >= nearest || isOutOfRange(from, to, params)) continue;
    const caution = to.owner === 'neutral' ? params.wariness : params.respect;
    const until = world.time + flight + turns(world, params.horizon);
    let most = 0;
    for (const { at, ships } of sends) {
      const spare = ships - forecast.need(to, at + flight);
      if (spare < 0 || spare < caution * forecast.reach(to, at + flight, 'enemy')) continue;
      const order = { from, to, ships, at };
      const gain = forecast.gain(order, until);
      if (gain > most) [chosen, most, nearest] = [order, gain, distance];
    }
  }
  return chosen;
}

function isOutOfRange(from: Planet, to: Planet, params: Params): boolean {
  const closest = to.neighbours.find(isOurs) ?? from;
  return to.owner === 'enemy' && from.timeTo(to) > params.range * closest.timeTo(to);
}

/** With no target, a planet's spare ships go to the nearest friend that is nearer to the enemy. */
function moveUp(world: World, forecast: Forecast, from: Planet, willBeOurs: readonly boolean[]): Order | undefined {
  const ships = forecast.surplus(from);
  const enemy = from.neighbours.find(({ owner }) => owner === 'enemy');
  if (ships === 0 || !enemy) return undefined;
  const direct = from.distanceTo(enemy);
  const to = from.neighbours.find(
    (stop) => isOurs(stop) && willBeOurs[stop.id] && stop.distanceTo(enemy) < direct && from.distanceTo(stop) < direct,
  );
  return to && { from, to, ships, at: world.time };
}

function shipsToSend(world: World, forecast: Forecast, { from, to, ships }: Order, params: Params): number {
  if (to.owner !== 'neutral' || world.time > turns(world, params.opening)) return ships;
  const danger = forecast.reach(to, world.time + from.timeTo(to) + turns(world, 1), 'enemy');
  return Math.min(ships, forecast.need(to, from) + Math.ceil(params.escort * danger));
}
