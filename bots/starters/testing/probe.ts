// Asks the TypeScript SDK what Probe.java asks the Java one, line for line.

const OWNERS = ['me', 'ally', 'enemy', 'neutral'];

/** Long matches are probed in their opening and at their end. */
export const isProbed = ({ time, endTime }) => time <= 300 || time >= endTime - 100;

/** A bot for one match. It passes each query's name and answers to `onAnswers`. */
export function probe(onAnswers) {
  let state = 1;
  let world = null;
  const put = (query, ...values) => onAnswers(query, values, world);
  const owner = (name) => OWNERS.indexOf(name);

  const below = (limit) => {
    state = (Math.imul(state, 1103515245) + 12345) | 0;
    return (state >>> 16) % limit;
  };
  let fleets = [];
  const planet = () => world.planets[below(world.planets.length)];
  const busyPlanet = () => (fleets.length === 0 || below(3) === 0 ? planet() : fleets[below(fleets.length)].to);
  const time = () =>
    below(10) === 0 ? world.endTime - 5 + below(10) : world.time - 2 + below(below(2) === 0 ? 12 : 90);
  const order = () => ({
    from: busyPlanet(),
    to: busyPlanet(),
    ships: below(200) - 2,
    at: below(2) === 0 ? undefined : time(),
  });
  const orders = () => Array.from({ length: below(5) }, order);

  const putPlanets = (query, planets) => put(query, planets.length, ...planets.map(({ id }) => id));
  const putHolding = (holding) => put('at', owner(holding.owner), holding.ships);
  const putOpenings = (query, openings) =>
    put(query, openings.length, ...openings.flatMap((opening) => [opening.planet.id, opening.time, opening.ships]));
  const putPlan = (plan) => {
    put('plan', plan?.orders.length ?? -1);
    if (!plan) return;
    put('plan', plan.ships, plan.arriveAt);
    for (const { from, to, ships, at } of plan.orders) put('plan', from.id, to.id, ships, at);
  };

  function askWorld() {
    const { rules } = world;
    put('time and rules', world.time, world.endTime, +rules.halfOnly, +rules.hasTeammate);
    put('rules', rules.capturesWith, rules.holdsWith, rules.staysBehind, rules.game.length, world.seat);
    for (const list of ['mine', 'allies', 'enemies', 'neutrals']) putPlanets(list, world[list]);
    put('fleets', fleets.length);
    for (const f of fleets.slice(-8))
      put('fleets', owner(f.owner), f.from.id, f.to.id, f.ships, f.launchedAt, f.eta.expected);
    for (const message of world.messages) put('messages', message.length, message.charCodeAt(0) || 0);
    const [p, q] = [planet(), planet()];
    put('planet', p.id, p.x, p.y, p.size, p.growth, owner(p.owner), p.ships, p.distanceTo(q), p.timeTo(q));
    putPlanets('neighbours', p.neighbours);
  }

  function askForecast(f) {
    const [p, q, at] = [busyPlanet(), planet(), time()];
    const side = below(2) === 0 ? 'me' : 'enemy';
    put('eta', f.eta(q, p).expected);
    putHolding(f.at(p));
    putHolding(f.at(p, at));
    for (const l of f.timeline(p))
      put('timeline', l.time, owner(l.by), l.landed, owner(l.owner), l.ships, +l.changesOwner);
    put('surplus', f.surplus(p), f.surplus(p, at), f.surplus(q));
    put('need', f.need(p, q), f.need(p, at), f.need(p, q, side), f.need(p, at, side));
    put('reach', f.reach(p, at), f.reach(p, at, side));
    put('score and lead', f.score(), f.score(at), f.lead(), f.lead(at));
    const [one, several] = [order(), orders()];
    put('gain', f.gain(one), f.gain(one, at), f.gain(several), f.gain(several, at));
    putOpenings('threats', f.threats(side));
    putOpenings('snipes', f.snipes(side));
    put('payback', f.payback(p), f.payback(p, q), f.payback(p, at));
    const attack = f.fullAttack(p);
    put('fullAttack', owner(attack.owner), attack.ships, attack.time, attack.growth);
    putPlan(f.plan(p));
    putPlan(f.plan(q, at));
  }

  function giveOrders() {
    const plan = world.forecast.plan(planet());
    if (plan) world.follow(plan.orders);
    world.follow(order());
    for (let i = 0; i < 3; i++) {
      const from = i === 0 || world.mine.length === 0 ? planet() : world.mine[below(world.mine.length)];
      const [to, ships] = [planet(), below(80) - 3];
      put('send', from.wouldSend(ships), world.send(from, to, ships), from.ships);
    }
    if (below(4) === 0) world.tell(below(5) === 0 ? 'two\nlines' : `ž ${world.time}`);
  }

  return {
    think(seen) {
      world = seen;
      if (!isProbed(world)) return;
      fleets = world.fleets;
      askWorld();
      askForecast(world.forecast);
      const whatIf = world.forecast.with(orders());
      giveOrders();
      askForecast(below(2) === 0 ? whatIf.with(order()) : world.forecast);
    },
  };
}
