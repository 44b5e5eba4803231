import type { PlanetState } from '../board.ts';
import { type Garrison, grown, growTo, NEUTRAL, type Rules, sideOf } from '../rules.ts';
import { merged, type Wave } from './waves.ts';

const NO_NUMBER_WILL_DO = Number.POSITIVE_INFINITY;

/**
 * One planet's future if nobody sends again. Fleets never meet in flight, so each planet can be projected alone.
 * Step 0 is the planet as it stands, and step i is the planet just after its i-th wave.
 */
export class Timeline {
  readonly planet: PlanetState;
  waves: Wave[];
  /** The step at which the game ends. Later waves never land. */
  lastStep = 0;
  /** Who holds the planet then. */
  finalSide = NEUTRAL;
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
    const { rules, planet, waves, owners, garrisons } = this;
    owners[0] = planet.owner;
    garrisons[0] = planet.ships;
    const garrison = this.garrisonAt(0);
    let step = 0;
    while (step < waves.length && waves[step].tick <= rules.lastTick) {
      meet(rules, garrison, waves[step++]);
      owners[step] = garrison.owner;
      garrisons[step] = garrison.ships;
    }
    this.lastStep = step;
    this.finalSide = sideOf(garrison.owner);
  }

  with(waves: readonly Wave[]): Timeline {
    return new Timeline(this.rules, this.planet, merged(this.waves, waves));
  }

  stepAt(tick: number): number {
    let low = 0;
    let high = this.lastStep;
    if (high === 0 || this.waves[high - 1].tick <= tick) return high;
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

  finalOwner(): number {
    return this.owners[this.lastStep];
  }

  /** A side's whole ships at `tick`, on this planet or on their way to it. */
  total(side: number, tick: number): number {
    const step = this.stepAt(tick);
    let ships = sideOf(this.owners[step]) === side ? Math.floor(this.ships(step, tick)) : 0;
    for (let index = step; index < this.waves.length; index++)
      if (sideOf(this.waves[index].player) === side) ships += this.waves[index].ships;
    return ships;
  }

  /** Whether a departure is booked for any of these ticks. */
  departsBetween(firstTick: number, lastTick: number): boolean {
    const { waves } = this;
    for (let index = 0; index < waves.length && waves[index].tick <= lastTick; index++)
      if (waves[index].ships < 0 && waves[index].tick >= firstTick) return true;
    return false;
  }

  /** The whole ships that whoever owns the planet at `tick` can take away then, and still never lose it. */
  surplus(tick: number): number {
    const step = this.stepAt(tick);
    const owner = this.owners[step];
    if (owner === NEUTRAL) return 0;
    return Math.max(0, Math.floor(this.ships(step, tick) - this.reserve(sideOf(owner), step, tick)));
  }

  /** The fewest ships of `player` that, landing at `tick`, leave the planet with its side once all waves are in. */
  need(player: number, tick: number): number {
    const side = sideOf(player);
    if (this.finalSide === side) return 0;
    if (tick > this.rules.lastTick) return NO_NUMBER_WILL_DO;
    const step = this.stepAt(tick);
    if (step < this.lastStep) return this.needBeforeWaves(player, step, tick);
    return Math.max(1, Math.floor(this.ships(step, tick)) + this.rules.capturesWith);
  }

  private needBeforeWaves(player: number, step: number, tick: number): number {
    const side = sideOf(player);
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
    const { rules, waves, planet } = this;
    // An attack that comes early meets a planet that has grown less.
    const leftOver = rules.holdsWith + planet.growthPerTick * rules.jitterTicks;
    let reserve = 0;
    let lost = 0;
    for (let index = step; index < this.lastStep; index++) {
      const wave = waves[index];
      const hostile = sideOf(wave.player) !== side;
      if (hostile && wave.ships < 0) continue;
      lost += hostile ? wave.ships : -wave.ships;
      const margin = hostile ? leftOver : wave.ships < 0 ? (rules.staysBehind ?? 0) : 0;
      const shortfall = lost - planet.growthPerTick * (wave.tick - tick) + margin;
      if (shortfall > reserve) reserve = shortfall;
    }
    return reserve;
  }

  private hasLandingOf(side: number, step: number): boolean {
    for (let index = step; index < this.lastStep; index++)
      if (sideOf(this.waves[index].player) === side && this.waves[index].ships > 0) return true;
    return false;
  }

  /** Friendly ships that land later may finish the job, so fewer than `enough` can do. */
  private searchNeed(player: number, step: number, tick: number, enough: number): number {
    let low = 1;
    let high = enough;
    while (low < high) {
      const ships = (low + high) >> 1;
      if (this.finalSideAfter(player, ships, step, tick) === sideOf(player)) high = ships;
      else low = ships + 1;
    }
    return low;
  }

  /** Who ends up with the planet if these ships too land, at a tick within that step. */
  private finalSideAfter(player: number, ships: number, step: number, tick: number): number {
    const { rules, waves, lastStep } = this;
    const garrison = this.garrisonAt(step);
    growTo(garrison, tick);
    rules.land(garrison, player, ships);
    for (let index = step; index < lastStep; index++) meet(rules, garrison, waves[index]);
    return sideOf(garrison.owner);
  }

  private garrisonAt(step: number): Garrison {
    const { growthPerTick } = this.planet;
    return { owner: this.owners[step], ships: this.garrisons[step], tick: this.tickOf(step), growthPerTick };
  }
}

function meet(rules: Rules, garrison: Garrison, { tick, player, ships }: Wave): void {
  growTo(garrison, tick);
  if (ships >= 0) rules.land(garrison, player, ships);
  else if (garrison.owner === player) garrison.ships = Math.max(0, garrison.ships + ships);
}
