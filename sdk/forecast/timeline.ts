import type { PlanetState } from '../board.ts';
import { grown, NEUTRAL, NEVER, type Rules, sideOf } from '../rules.ts';
import { merge, roomForWaves, type Wave } from './waves.ts';

/**
 * One planet's future if nobody sends again. Fleets never meet in flight, so each planet can be projected alone.
 * Step 0 is the planet as it stands, and step i is the planet just after its i-th wave.
 */
export class Timeline {
  readonly rules: Rules;
  readonly planet: PlanetState;
  readonly waves: Wave[];
  /** The step at which the game ends. Later waves never land. */
  lastStep = 0;
  /** The tick of that step, and who holds the planet from then on. */
  finalTick = 0;
  finalSide = NEUTRAL;
  /** The step of the last booked departure; 0 if there is none. */
  lastDeparture = 0;
  /** The tick from which it is out of date. The baseline sets it to when the first wave is due. */
  dueTick = NEVER;
  /** The planet's revision when it was projected. */
  private revision = 0;
  /** Kept at hand, since most questions are about a time after all waves. NaN makes V8 store doubles from the start. */
  private finalShips = Number.NaN;
  private finalGrowth = Number.NaN;
  private lastLandingOfFirst = 0;
  private lastLandingOfSecond = 0;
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

  /** The whole ships at a tick from `finalTick` on. */
  shipsAfterWaves(tick: number): number {
    return (this.finalShips + this.finalGrowth * (tick - this.finalTick)) | 0;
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
    for (let index = 0; index < this.lastDeparture && waves[index].tick <= lastTick; index++)
      if (waves[index].ships < 0 && waves[index].tick >= firstTick) return true;
    return false;
  }

  /** The step at which a side's last wave lands; 0 if none does. */
  lastLandingOf(side: number): number {
    return side === 1 ? this.lastLandingOfFirst : this.lastLandingOfSecond;
  }

  /** Who ends up with the planet if these ships too land, at a tick within that step. */
  finalSideWith(player: number, ships: number, step: number, tick: number): number {
    const { growthPerTick } = this.planet;
    const garrison = { owner: this.owners[step], ships: this.ships(step, tick), tick, growthPerTick };
    this.rules.land(garrison, player, ships);
    return this.playOut(step, garrison.owner, garrison.ships, tick, false);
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
