import type { PlanetState } from '../board.ts';
import { grown, NEUTRAL, NEVER, type Rules, sideOf } from '../rules.ts';
import { merge, roomForWaves, type Wave } from './waves.ts';

const NO_NUMBER_WILL_DO = Number.POSITIVE_INFINITY;

/**
 * One planet's future if nobody sends again. Fleets never meet in flight, so each planet can be projected alone.
 * Step 0 is the planet as it stands, and step i is the planet just after its i-th wave.
 */
export class Timeline {
  readonly planet: PlanetState;
  readonly waves: Wave[];
  /** The step at which the game ends. Later waves never land. */
  lastStep = 0;
  /** Who holds the planet then. */
  finalSide = NEUTRAL;
  /** The tick from which it is out of date. The baseline sets it to when the first wave is due. */
  dueTick = NEVER;
  /** The planet's revision when it was projected. */
  private revision = 0;
  /** The last step, at hand for `need`, which mostly asks about a landing after all others. NaN makes V8 keep doubles. */
  private finalTick = 0;
  private finalShips = Number.NaN;
  private finalGrowth = Number.NaN;
  /** The last step at which the first side lands, the second does, and a fleet leaves; 0 for none. */
  private lastLandingOfFirst = 0;
  private lastLandingOfSecond = 0;
  private lastDeparture = 0;
  private readonly rules: Rules;
  private readonly owners: number[];
  private readonly garrisons: number[];

  constructor(rules: Rules, planet: PlanetState, waves: Wave[]) {
    this.rules = rules;
    this.planet = planet;
    this.waves = waves;
    this.owners = new Array(waves.length + 1);
    this.garrisons = new Array(waves.length + 1);
    this.project();
  }

  /** Works the steps out again, after the planet or the waves have changed. */
  project(): void {
    const { planet, waves } = this;
    let lastStep = waves.length;
    while (lastStep > 0 && waves[lastStep - 1].tick > this.rules.lastTick) lastStep--;
    this.lastStep = lastStep;
    this.lastLandingOfFirst = this.lastLandingOfSecond = this.lastDeparture = 0;
    this.owners[0] = planet.owner;
    this.garrisons[0] = planet.ships;
    this.finalSide = this.playOut(0, planet.owner, planet.ships, planet.tick, true);
    this.finalTick = this.tickOf(lastStep);
    this.finalShips = this.garrisons[lastStep];
    this.finalGrowth = this.finalSide === NEUTRAL ? 0 : planet.growthPerTick;
    this.revision = planet.revision;
  }

  isGoodAt(tick: number): boolean {
    return this.revision === this.planet.revision && tick < this.dueTick;
  }

  with(waves: readonly Wave[]): Timeline {
    const all = roomForWaves(this.waves.length + waves.length);
    merge(this.waves, waves, all);
    return new Timeline(this.rules, this.planet, all);
  }

  stepAt(tick: number): number {
    let high = this.lastStep;
    if (high === 0 || this.finalTick <= tick) return high;
    if (tick < this.waves[0].tick) return 0;
    let low = 1;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.waves[middle].tick <= tick) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  tickOf(step: number): number {
    return step === 0 ? this.planet.tick : this.waves[step - 1].tick;
  }

  owner(step: number): number {
    return this.owners[step];
  }

  /** The garrison at a tick within that step. */
  ships(step: number, tick: number): number {
    return grown(this.owners[step], this.garrisons[step], this.planet.growthPerTick, tick - this.tickOf(step));
  }

  /** The garrison just after a step. */
  shipsAfter(step: number): number {
    return this.garrisons[step];
  }

  finalOwner(): number {
    return this.owners[this.lastStep];
  }

  /** A side's whole ships at `tick`, on this planet or on their way to it. */
  total(side: number, tick: number): number {
    const step = this.stepAt(tick);
    let ships = sideOf(this.owners[step]) === side ? Math.floor(this.ships(step, tick)) : 0;
    for (let index = step; index < this.waves.length; index++)
      if (this.waves[index].side === side) ships += this.waves[index].ships;
    return ships;
  }

  /** The same less the other side's. */
  lead(side: number, tick: number): number {
    const { waves } = this;
    const step = this.stepAt(tick);
    const holder = sideOf(this.owners[step]);
    let lead = holder === NEUTRAL ? 0 : Math.floor(this.ships(step, tick));
    if (holder !== side) lead = 0 - lead;
    for (let index = step; index < waves.length; index++) {
      const wave = waves[index];
      lead += wave.side === side ? wave.ships : 0 - wave.ships;
    }
    return lead;
  }

  /** Whether a departure is booked for any of these ticks. */
  departsBetween(firstTick: number, lastTick: number): boolean {
    const { waves } = this;
    for (let index = 0; index < waves.length && waves[index].tick <= lastTick; index++)
      if (waves[index].ships < 0 && waves[index].tick >= firstTick) return true;
    return false;
  }

  /** The largest fleet that whoever owns the planet at `tick` can send then, and still never lose it. */
  surplus(tick: number): number {
    if (tick < this.finalTick || this.lastDeparture > 0) return this.surplusBeforeWaves(tick);
    const ships = this.shipsAfterWaves(tick);
    return this.finalSide === NEUTRAL || ships === 0 ? 0 : this.rules.fleetSize(ships, ships);
  }

  private shipsAfterWaves(tick: number): number {
    return (this.finalShips + this.finalGrowth * (tick - this.finalTick)) | 0;
  }

  private surplusBeforeWaves(tick: number): number {
    const { rules } = this;
    const step = this.stepAt(tick);
    const side = sideOf(this.owners[step]);
    if (side === NEUTRAL) return 0;
    // A half that is booked for later would shrink with any ship that left before it.
    if (
      this.lastDeparture > 0 &&
      rules.oneFleetPerTick &&
      this.departsBetween(tick, rules.halfOnly ? rules.lastTick : tick)
    )
      return 0;
    const garrison = this.ships(step, tick);
    const spare = Math.floor(step === this.lastStep ? garrison : garrison - this.reserve(side, step, tick));
    if (spare <= 0) return 0;
    const ships = rules.fleetSize(Math.floor(garrison), spare);
    return ships <= spare ? ships : 0;
  }

  /** The fewest ships of a side that, landing at `tick`, leave the planet with it once all waves are in. */
  need(side: number, tick: number, player = side): number {
    if (this.finalSide === side) return 0;
    if (tick < this.finalTick || tick > this.rules.lastTick) return this.needBeforeWaves(player, tick);
    return this.shipsAfterWaves(tick) + this.rules.capturesWith || 1;
  }

  /** It matters which teammate lands, since a departure that is booked for later needs its own player there. */
  private needBeforeWaves(player: number, tick: number): number {
    if (tick > this.rules.lastTick) return NO_NUMBER_WILL_DO;
    const side = sideOf(player);
    const step = this.stepAt(tick);
    const garrison = this.ships(step, tick);
    const reserve = this.reserve(side, step, tick);
    const toHoldThroughout =
      sideOf(this.owners[step]) === side
        ? Math.ceil(reserve - garrison)
        : Math.floor(garrison) + Math.max(this.rules.capturesWith, Math.ceil(reserve));
    const enough = Math.max(1, toHoldThroughout);
    return this.hasLandingOf(side, step) ? this.searchNeed(player, step, tick, enough) : enough;
  }

  /** The garrison that a side must have at `tick` to hold the planet through all later waves. */
  private reserve(side: number, step: number, tick: number): number {
    const { rules, waves } = this;
    const { growthPerTick } = this.planet;
    // An attack that comes early meets a planet that has grown less.
    const leftOver = rules.holdsWith + growthPerTick * rules.jitterTicks;
    const lastLoss = Math.max(this.lastDeparture, side === 1 ? this.lastLandingOfSecond : this.lastLandingOfFirst);
    let reserve = 0;
    let lost = 0;
    for (let index = step; index < lastLoss; index++) {
      const wave = waves[index];
      const hostile = wave.side !== side;
      if (hostile && wave.ships < 0) continue;
      lost += hostile ? wave.ships : -wave.ships;
      if (!hostile && wave.ships >= 0) continue;
      const shortfall = lost - growthPerTick * (wave.tick - tick) + (hostile ? leftOver : (rules.staysBehind ?? 0));
      if (shortfall > reserve) reserve = shortfall;
    }
    return reserve;
  }

  private hasLandingOf(side: number, step: number): boolean {
    for (let index = (side === 1 ? this.lastLandingOfFirst : this.lastLandingOfSecond) - 1; index >= step; index--)
      if (this.waves[index].side === side && this.waves[index].ships > 0) return true;
    return false;
  }

  /** Friendly ships that land later may finish the job, so fewer than `enough` can do. */
  private searchNeed(player: number, step: number, tick: number, enough: number): number {
    const side = sideOf(player);
    const { growthPerTick } = this.planet;
    let low = 1;
    let high = enough;
    while (low < high) {
      const ships = (low + high) >> 1;
      const garrison = { owner: this.owners[step], ships: this.ships(step, tick), tick, growthPerTick };
      this.rules.land(garrison, player, ships);
      if (this.playOut(step, garrison.owner, garrison.ships, tick, false) === side) high = ships;
      else low = ships + 1;
    }
    return low;
  }

  /**
   * Lands the waves after a step on this garrison, and returns the side that ends up with the planet. Ships add and
   * cancel alike in every game, so only a planet's fall is left to the game's own rule.
   */
  private playOut(
    firstStep: number,
    firstOwner: number,
    firstShips: number,
    firstTick: number,
    keepsSteps: boolean,
  ): number {
    const { rules, waves, lastStep, owners, garrisons } = this;
    const { growthPerTick } = this.planet;
    let owner = firstOwner;
    let side = sideOf(owner);
    let ships = firstShips;
    let tick = firstTick;
    for (let step = firstStep; step < lastStep; ) {
      const wave = waves[step++];
      if (owner !== NEUTRAL) ships += growthPerTick * (wave.tick - tick);
      tick = wave.tick;
      if (wave.ships < 0) {
        if (owner === wave.player) ships = Math.max(0, ships + wave.ships);
      } else if (wave.side === side) ships += wave.ships;
      else if (ships - wave.ships >= rules.holdsWith) ships -= wave.ships;
      else {
        const garrison = { owner, ships, tick, growthPerTick };
        rules.land(garrison, wave.player, wave.ships);
        ({ owner, ships } = garrison);
        side = sideOf(owner);
      }
      if (keepsSteps) {
        owners[step] = owner;
        garrisons[step] = ships;
        if (wave.ships < 0) this.lastDeparture = step;
        else if (wave.side === 1) this.lastLandingOfFirst = step;
        else this.lastLandingOfSecond = step;
      }
    }
    return side;
  }
}
