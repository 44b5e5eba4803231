import { playerAt } from '../../../sdk/rules.ts';
import { shareAt } from '../course.ts';
import { el, setText, tint, whole } from './dom.ts';
import type { Panel, Session } from './session.ts';

/** Each player's ships, planets and growth, and the teams' shares of all ships. */
export class Scoreboard implements Panel {
  readonly element: HTMLElement;
  private readonly session: Session;
  private readonly seats: readonly { readonly ships: HTMLElement; readonly holdings: HTMLElement }[];
  private readonly share = el('div', { class: 'share' });

  constructor(session: Session) {
    const teams = [el('div', { class: 'team' }), el('div', { class: 'team second' })];
    this.session = session;
    this.seats = session.playback.players.map(({ name, colour }, seat) => {
      const ships = el('b', { class: 'ships', title: 'Ships, on planets and in flight', 'data-seat': seat });
      const holdings = el('small');
      const title = colour === undefined ? name : `${name}, ${colour} to the engine`;
      // Contests name bots by long paths, which differ at the end.
      const label = el('span', { class: 'name', title }, el('bdi', {}, name));
      teams[seat % 2].append(el('div', { class: 'seat', ...tint(playerAt(seat)) }, ships, label, holdings));
      return { ships, holdings };
    });
    this.element = el('header', { class: `scoreboard of${this.seats.length}` }, ...teams, this.share);
  }

  draw(): void {
    const { course, frame, game } = this.session;
    const unit = game.timeUnit === 's' ? 's' : 'turn';
    for (const [seat, { ships, holdings }] of this.seats.entries()) {
      const planets = course.planets[seat][frame];
      const growth = Number(course.growth[seat][frame].toFixed(1));
      setText(ships, whole(course.ships[seat][frame]));
      setText(holdings, `${planets} planet${planets === 1 ? '' : 's'} · +${growth}/${unit}`);
    }
    this.share.style.setProperty('--share', `${100 * shareAt(course, frame)}%`);
  }
}
