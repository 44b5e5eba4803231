import type { Game } from '../../../sdk/games/game.ts';
import { formatTick } from '../../time.ts';
import type { Arrival, ForecastRow, Holder } from '../planet-forecast.ts';
import { brief, el, svg, tint, whole } from './dom.ts';
import type { ViewerState } from './state.ts';

const WIDTH = 320;
const HEIGHT = 92;
const MAX_TABLE_ROWS = 4;

/** The ships of some fleets, added up for each player, in that player's colour. */
export function fleetsByPlayer(state: ViewerState, fleets: readonly Arrival[]): HTMLElement[] {
  const byPlayer = new Map<number, number>();
  for (const { player, ships } of fleets) byPlayer.set(player, (byPlayer.get(player) ?? 0) + ships);
  return [...byPlayer].map(([player, ships]) =>
    el('span', { class: 'fleet', title: state.nameOf(player), ...tint(player) }, `${brief(ships)} `),
  );
}

export function forecastPlot(game: Game, rows: readonly ForecastRow[]): SVGElement {
  const [first, last] = [rows[0].tick, rows[rows.length - 1].tick];
  const most = Math.max(1, ...rows.flatMap(({ forecast, actual }) => [forecast.ships, actual.ships]));
  const [top, floor] = [14, HEIGHT - 16];
  const curves = (which: 'forecast' | 'actual'): SVGElement[] => {
    const stretches: { owner: number; points: string[] }[] = [];
    for (const row of rows) {
      const { owner, ships } = row[which];
      const point = `${(WIDTH * (row.tick - first)) / Math.max(1, last - first)},${floor - ((floor - top) * ships) / most}`;
      if (stretches.at(-1)?.owner !== owner)
        stretches.push({ owner, points: stretches.at(-1)?.points.slice(-1) ?? [] });
      stretches[stretches.length - 1].points.push(point);
    }
    return stretches.map(({ owner, points }) =>
      svg('polyline', { class: which, points: points.join(' '), ...tint(owner) }),
    );
  };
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
export function forecastTable(state: ViewerState, rows: readonly ForecastRow[]): HTMLElement {
  const cell = ({ owner, ships }: Holder): HTMLElement =>
    el('td', { class: 'held', title: state.nameOf(owner), ...tint(owner) }, whole(ships));
  const landings = rows.slice(0, -1).filter(({ landed }) => landed.length > 0);
  const body = [...landings.slice(0, MAX_TABLE_ROWS - 1), ...rows.slice(-1)].map(
    ({ tick, landed, forecast, actual }) => {
      const time = el('td', {}, formatTick(state.game, tick));
      return el('tr', {}, time, el('td', {}, ...fleetsByPlayer(state, landed)), cell(forecast), cell(actual));
    },
  );
  const keys = [el('th', { class: 'forecast' }, 'Forecast'), el('th', { class: 'actual' }, 'Real')];
  const head = el('tr', {}, el('th', {}, 'By'), el('th', {}, 'Lands'), ...keys);
  return el('table', {}, el('thead', {}, head), el('tbody', {}, ...body));
}
