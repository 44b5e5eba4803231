import { NEUTRAL, playerAt } from '../../../sdk/rules.ts';
import type { ViewerState } from './state.ts';

export interface LogEntry {
  readonly tick: number;
  readonly player: number;
  readonly text: string;
  readonly kind: 'printed' | 'noted' | 'event';
  readonly planet?: number;
}

/** What the bots printed and noted, and what happened, in time order. */
export function logEntries(state: ViewerState): LogEntry[] {
  const { planets, announcements } = state.playback;
  const changes = state.ownerChanges.map(({ tick, planet, from, to }): LogEntry => {
    const name = `#${planets[planet].name}`;
    const source = from === NEUTRAL ? '' : ` from ${state.nameOf(from)}`;
    const text = to === NEUTRAL ? `loses ${name}, which turns neutral` : `takes ${name}${source}`;
    return { tick, player: to === NEUTRAL ? from : to, planet, kind: 'event', text };
  });
  const announced = announcements.map(({ tick, seat, text }): LogEntry => {
    if (seat === undefined) return { tick, player: NEUTRAL, kind: 'event', text };
    return { tick, player: playerAt(seat), kind: 'event', text: `${state.nameOf(playerAt(seat))} ${text}` };
  });
  const logged = state.match.log
    .filter(({ text }) => text !== '')
    .map(({ tick, seat, text, planet }): LogEntry => {
      const player = playerAt(seat);
      if (planet === undefined) return { tick, player, kind: 'printed', text };
      return { tick, player, planet, kind: 'noted', text: `#${planets[planet].name} ${text}` };
    });
  return [...changes, ...logged, ...announced].sort((a, b) => a.tick - b.tick);
}
