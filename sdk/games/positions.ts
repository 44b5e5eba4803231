import { type Garrison, growTo, type Rules, shipsAt } from '../rules.ts';
import { type Flight, flyingAt, frameAt, isUnderWay, type Playback, type Position } from './playback.ts';

export interface OwnerChange {
  readonly tick: number;
  readonly planet: number;
  readonly from: number;
  readonly to: number;
}

/** A launch or a landing that the frame before it does not show. */
interface FleetEvent {
  readonly tick: number;
  readonly flight: Flight;
  readonly ships: number;
  readonly isLaunch: boolean;
}

type Recorded = Pick<Playback, 'planets' | 'frames' | 'flights'>;

/** A recorded match at any tick: the frame before it, with the growth, landings and launches since. */
export class Positions {
  private readonly rules: Rules;
  private readonly playback: Recorded;
  /** By frame, in the order in which they happen. */
  private readonly events: FleetEvent[][];

  constructor(rules: Rules, playback: Recorded) {
    const { frames, flights } = playback;
    this.rules = rules;
    this.playback = playback;
    this.events = frames.map(() => []);
    for (const [index, flight] of flights.entries()) {
      const before = frameAt(playback, flight.firstTick);
      if (index >= frames[before].launches)
        this.events[before].push({ tick: flight.firstTick, flight, ships: flight.ships, isLaunch: true });
      for (const [tick, ships] of flight.landings) {
        const frame = frameAt(playback, tick);
        if (tick > frames[frame].tick) this.events[frame].push({ tick, flight, ships, isLaunch: false });
      }
    }
    for (const events of this.events) events.sort((a, b) => a.tick - b.tick || Number(a.isLaunch) - Number(b.isLaunch));
  }

  at(tick: number): Position {
    const { planets, flights } = this.playback;
    const garrisons = this.garrisonsAt(tick);
    return {
      tick,
      planets: planets.map(({ name, x, y, z, size }, id) => {
        const { owner, ships } = garrisons[id];
        return { name, x, y, z, size, owner, ships };
      }),
      fleets: flights
        .filter((flight) => isUnderWay(flight, tick))
        .map((flight) => {
          const { player, from, to, ships, launchTick } = flight;
          return { player, from, to, ships, launchTick, flying: flyingAt(flight, tick) };
        }),
    };
  }

  /** The changes from each frame to the next, each dated by the landing that brought it about. */
  ownerChanges(): OwnerChange[] {
    const { frames } = this.playback;
    const changes = frames.slice(1).flatMap(({ tick, owners }, before) =>
      owners.flatMap((to, planet) => {
        const from = frames[before].owners[planet];
        return from === to ? [] : [{ tick: this.heldSince(before, planet, to) ?? tick, planet, from, to }];
      }),
    );
    return changes.sort((a, b) => a.tick - b.tick);
  }

  /** Undefined unless the events after a frame leave the planet with that owner. */
  private heldSince(frame: number, planet: number, owner: number): number | undefined {
    const garrisons = this.garrisonsIn(frame);
    let since: number | undefined;
    for (const event of this.events[frame]) {
      this.apply(event, garrisons);
      since = garrisons[planet].owner === owner ? (since ?? event.tick) : undefined;
    }
    return since;
  }

  private garrisonsAt(tick: number): Pick<Garrison, 'owner' | 'ships'>[] {
    const frame = frameAt(this.playback, tick);
    const garrisons = this.garrisonsIn(frame);
    for (const event of this.events[frame]) if (event.tick <= tick) this.apply(event, garrisons);
    return garrisons.map((garrison) => ({ owner: garrison.owner, ships: shipsAt(garrison, tick) }));
  }

  private garrisonsIn(frame: number): Garrison[] {
    const { tick, owners, ships } = this.playback.frames[frame];
    return this.playback.planets.map((planet, id) => ({
      owner: owners[id],
      ships: ships[id],
      tick,
      growthPerTick: this.rules.growthPerTick(planet),
    }));
  }

  private apply({ tick, flight, ships, isLaunch }: FleetEvent, garrisons: readonly Garrison[]): void {
    const garrison = garrisons[isLaunch ? flight.from : flight.to];
    growTo(garrison, tick);
    if (isLaunch) {
      // A launch is on record, so it overrules landings that were estimated too late.
      garrison.ships = garrison.owner === flight.player ? Math.max(0, garrison.ships - ships) : 0;
      garrison.owner = flight.player;
    } else this.rules.land(garrison, flight.player, ships);
  }
}
