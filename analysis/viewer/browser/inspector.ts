import { playerAt } from '../../../sdk/rules.ts';
import { formatTick } from '../../time.ts';
import { growthOf } from '../course.ts';
import { type Holder, hindsight, type Outcome } from '../hindsight.ts';
import { brief, el, svg, tint, whole } from './dom.ts';
import type { Panel, Session } from './session.ts';

const WIDTH = 320;
const HEIGHT = 104;
const MOST_ROWS = 5;

/** The selected planet: its forecast at this moment, beside what really happened. */
export class Inspector implements Panel {
  readonly element = el('section', { class: 'inspector' });
  private readonly session: Session;
  private drawn = '';

  constructor(session: Session) {
    this.session = session;
  }

  load(): void {
    this.drawn = '';
  }

  draw(): void {
    const { session } = this;
    const { selected, frame } = session;
    const state = JSON.stringify(selected === undefined ? null : [selected, frame, session.notesOn(selected)]);
    if (state === this.drawn) return;
    this.drawn = state;
    const hint = 'Click a planet to see its forecast at this moment, beside what really happened.';
    const parts = selected === undefined ? [el('h2', {}, 'Planet'), el('p', {}, hint)] : this.describe(selected);
    this.element.replaceChildren(...parts);
  }

  private describe(id: number): Element[] {
    const { session } = this;
    const { game, playback, frame } = session;
    const planet = playback.planets[id];
    const { outcomes, laterFleets } = hindsight(game.rules, playback, frame, id);
    const { owner, ships } = outcomes[0].actual;
    const facts = `size ${Number(planet.size.toFixed(2))} · grows ${Number(growthOf(game.rules, planet).toFixed(2))}`;
    const unforeseen = `${whole(laterFleets)} later ${laterFleets === 1 ? 'fleet' : 'fleets'} left or reached it in this time.`;
    return [
      el('h2', {}, `Planet ${planet.name}`, el('small', {}, facts)),
      el('p', { class: 'holder', ...tint(owner) }, el('b', {}, whole(ships)), el('bdi', {}, session.nameOf(owner))),
      ...session.notesOn(id).map(({ seat, text }) => el('p', { class: 'note', ...tint(playerAt(seat)) }, text)),
      ...(outcomes.length === 1
        ? []
        : [
            this.plot(outcomes),
            this.table(outcomes),
            el('p', {}, 'The forecast knows only the fleets now in flight. ', laterFleets > 0 && unforeseen),
          ]),
    ];
  }

  private plot(outcomes: readonly Outcome[]): SVGElement {
    const [first, last] = [outcomes[0].tick, outcomes[outcomes.length - 1].tick];
    const most = Math.max(1, ...outcomes.flatMap(({ forecast, actual }) => [forecast.ships, actual.ships]));
    const [top, floor] = [14, HEIGHT - 16];
    const curves = (which: 'forecast' | 'actual'): SVGElement[] => {
      const stretches: { owner: number; points: string[] }[] = [];
      for (const outcome of outcomes) {
        const { owner, ships } = outcome[which];
        const point = `${(WIDTH * (outcome.tick - first)) / Math.max(1, last - first)},${floor - ((floor - top) * ships) / most}`;
        if (stretches.at(-1)?.owner !== owner)
          stretches.push({ owner, points: stretches.at(-1)?.points.slice(-1) ?? [] });
        stretches[stretches.length - 1].points.push(point);
      }
      return stretches.map(({ owner, points }) =>
        svg('polyline', { class: which, points: points.join(' '), ...tint(owner) }),
      );
    };
    const { game } = this.session;
    return svg(
      'svg',
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: 'img', 'aria-label': 'Ships on the planet, forecast and real' },
      svg('path', { class: 'axis', d: `M0 ${top}H${WIDTH}M0 ${floor}H${WIDTH}` }),
      svg('text', { y: top - 4 }, brief(most)),
      svg('text', { y: HEIGHT - 2 }, formatTick(game, first)),
      svg('text', { x: WIDTH, y: HEIGHT - 2, 'text-anchor': 'end' }, formatTick(game, last)),
      ...curves('actual'),
      ...curves('forecast'),
    );
  }

  /** A row after each of the first landings, and one for the end of the plot. */
  private table(outcomes: readonly Outcome[]): HTMLElement {
    const { session } = this;
    const cell = ({ owner, ships }: Holder): HTMLElement =>
      el('td', { class: 'held', title: session.nameOf(owner), ...tint(owner) }, whole(ships));
    const landings = outcomes.slice(0, -1).filter(({ landed }) => landed.length > 0);
    const rows = [...landings.slice(0, MOST_ROWS - 1), ...outcomes.slice(-1)].map(
      ({ tick, landed, forecast, actual }) => {
        const byPlayer = new Map<number, number>();
        for (const { player, ships } of landed) byPlayer.set(player, (byPlayer.get(player) ?? 0) + ships);
        const fleets = [...byPlayer].map(([player, ships]) => el('span', tint(player), `${brief(ships)} `));
        const time = el('td', {}, formatTick(session.game, tick));
        return el('tr', {}, time, el('td', { class: 'landed' }, ...fleets), cell(forecast), cell(actual));
      },
    );
    const key = (name: string, title: string): HTMLElement => el('th', { class: name }, title);
    const head = el(
      'tr',
      {},
      el('th', {}, 'By'),
      el('th', {}, 'Lands'),
      key('forecast', 'Forecast'),
      key('actual', 'Real'),
    );
    return el('table', {}, el('thead', {}, head), el('tbody', {}, ...rows));
  }
}
