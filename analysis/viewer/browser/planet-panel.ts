import { NEUTRAL, playerAt } from '../../../sdk/rules.ts';
import { formatTick } from '../../time.ts';
import { growthOf } from '../history.ts';
import { type PlanetForecast, planetForecast } from '../planet-forecast.ts';
import { brief, button, el, setText, tint, whole } from './dom.ts';
import { fleetsByPlayer, forecastPlot, forecastTable } from './forecast-figures.ts';
import type { Panel, ViewerState } from './state.ts';

/** The selected planet's forecast at this moment, beside what really happened. With none selected, a list of them all. */
export class PlanetPanel implements Panel {
  readonly element = el('section', { class: 'planet-panel' });
  private readonly state: ViewerState;
  private readonly overview: HTMLElement;
  private readonly choices: readonly HTMLElement[];
  private readonly title = el('span');
  private readonly facts = el('small');
  private readonly forecast = el('div', { class: 'forecast-details' });
  private readonly details: HTMLElement;
  private drawn = '';

  constructor(state: ViewerState) {
    this.state = state;
    this.choices = state.playback.planets.map(({ name }, id) =>
      Object.assign(el('button', {}, `#${name} `, el('b')), { onclick: () => state.select(id) }),
    );
    const hint = el('p', {}, 'Pick one, here or on the map, to see its forecast beside what really happened.');
    this.overview = el('div', {}, el('h2', {}, 'Planets'), hint, el('div', { class: 'choices' }, ...this.choices));
    const back = button('All planets', () => state.select(undefined));
    this.details = el('div', {}, el('h2', {}, this.title, this.facts, back), this.forecast);
    this.element.append(this.overview, this.details);
  }

  load(): void {
    this.drawn = '';
  }

  draw(): void {
    const { selected, position } = this.state;
    const wanted = `${selected} at ${position.tick}`;
    if (wanted === this.drawn) return;
    this.drawn = wanted;
    const [shown, hidden] = selected === undefined ? [this.overview, this.details] : [this.details, this.overview];
    const losesFocus = hidden.contains(document.activeElement);
    [shown.hidden, hidden.hidden] = [false, true];
    if (losesFocus) shown.querySelector('button')?.focus();
    if (selected !== undefined) this.describe(selected);
    else
      for (const [id, { owner, ships }] of position.planets.entries()) {
        this.choices[id].dataset.player = String(owner);
        setText(this.choices[id].children[0], brief(ships));
      }
  }

  private describe(id: number): void {
    const { state } = this;
    const { game, playback, position } = state;
    const planet = position.planets[id];
    const forecast = planetForecast(game.rules, playback, position, id);
    const { arrivals, rows, laterFleets } = forecast;
    const [size, growth] = [planet.size, growthOf(game.rules, planet)].map((value) => Number(value.toFixed(2)));
    const unforeseen = `${whole(laterFleets)} later ${laterFleets === 1 ? 'fleet' : 'fleets'} left or reached it in this time. `;
    const caveat = 'This record holds no landings, so they are estimated.';
    setText(this.title, `Planet ${planet.name}`);
    setText(this.facts, `size ${size} · grows ${growth}`);
    this.forecast.replaceChildren(
      el('p', { class: 'holder', ...tint(planet.owner) }, el('b', {}, whole(planet.ships)), this.name(planet.owner)),
      ...state.notesOn(id).map(({ seat, text }) => el('p', { class: 'note', ...tint(playerAt(seat)) }, text)),
      arrivals.length === 0
        ? el('p', { class: 'outcome' }, 'No fleet is on its way.')
        : el('p', { class: 'outcome' }, 'On the way: ', ...fleetsByPlayer(state, arrivals), ...this.outcome(forecast)),
      ...(rows.length > 1 ? [forecastPlot(game, rows), forecastTable(state, rows)] : []),
      el(
        'p',
        {},
        'The forecast knows only the fleets now in flight. ',
        laterFleets > 0 && unforeseen,
        position.tick < playback.exactFromTick && caveat,
      ),
    );
  }

  private outcome({ outcome: { owner, tick }, rows }: PlanetForecast): (string | Node)[] {
    const { game } = this.state;
    if (owner === rows[0].actual.owner)
      return owner === NEUTRAL ? ['· it stays neutral.'] : ['· it stays with ', this.name(owner), '.'];
    const when = ` at ${formatTick(game, tick)}.`;
    return owner === NEUTRAL ? [`· it turns neutral${when}`] : ['· it falls to ', this.name(owner), when];
  }

  private name(player: number): HTMLElement {
    return el('bdi', tint(player), this.state.nameOf(player));
  }
}
