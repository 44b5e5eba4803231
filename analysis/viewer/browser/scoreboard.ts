import { playerAt } from '../../../sdk/rules.ts';
import { firstTeamShare, growthOf } from '../history.ts';
import { el, setText, tint, whole } from './dom.ts';
import type { Panel, ViewerState } from './state.ts';

/** Each player's ships, planets and growth, and the teams' shares of all ships. */
export class Scoreboard implements Panel {
  readonly element: HTMLElement;
  private readonly state: ViewerState;
  private readonly seats: readonly { readonly ships: HTMLElement; readonly holdings: HTMLElement }[];
  private readonly share = el('div', { class: 'share' });

  constructor(state: ViewerState) {
    const teams = [el('div', { class: 'team' }), el('div', { class: 'team second' })];
    this.state = state;
    this.seats = state.playback.players.map(({ name, colour }, seat) => {
      const ships = el('b', { class: 'ships', title: 'Ships, on planets and in flight', 'data-seat': seat });
      const holdings = el('small');
      const title = colour === undefined ? name : `${name}, ${colour} to the engine`;
      const label = el('span', { class: 'name', title }, el('bdi', {}, state.names[seat]));
      teams[seat % 2].append(el('div', { class: 'seat', ...tint(playerAt(seat)) }, ships, label, holdings));
      return { ships, holdings };
    });
    this.element = el('header', { class: `scoreboard of${this.seats.length}` }, ...teams, this.share);
  }

  draw(): void {
    const { position, game } = this.state;
    const unit = game.timeUnit === 's' ? 's' : 'turn';
    const totals = this.seats.map(({ ships, holdings }, seat) => {
      const planets = position.planets.filter(({ owner }) => owner === playerAt(seat));
      const fleets = position.fleets.filter(({ player }) => player === playerAt(seat));
      const total = sum([...planets.map(({ ships }) => Math.floor(ships)), ...fleets.map(({ flying }) => flying)]);
      const growth = Number(sum(planets.map((planet) => growthOf(game.rules, planet))).toFixed(1));
      setText(ships, whole(total));
      setText(holdings, `${planets.length} planet${planets.length === 1 ? '' : 's'} · +${growth}/${unit}`);
      return total;
    });
    this.share.style.setProperty('--share', `${100 * firstTeamShare(totals)}%`);
  }
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
