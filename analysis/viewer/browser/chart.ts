import uPlot from 'uplot';
import { playerAt } from '../../../sdk/rules.ts';
import { momentOf, tickOfMoment } from '../../time.ts';
import { COLOURS } from '../palette.ts';
import { axisMarks, el } from './dom.ts';
import type { Panel, ViewerState } from './state.ts';

const AXIS: uPlot.Axis = { stroke: '#8b95ad', font: '11px system-ui, sans-serif', ticks: { show: false }, gap: 4 };
const MARK_PIXELS = 3.5;
/** A finger that moves this far sideways is seeking, not scrolling. */
const DRAG_PIXELS = 10;

/** One of the history's series for every player, with the captures marked. A click or a drag seeks. */
export class Chart implements Panel {
  readonly element: HTMLElement;
  private readonly state: ViewerState;
  private readonly series: 'ships' | 'growth';
  private readonly plot: uPlot;
  private readonly playhead = el('div', { class: 'playhead' });
  private readonly observer: ResizeObserver;

  constructor(state: ViewerState, series: 'ships' | 'growth', title: string) {
    const host = el('div', { class: 'plot' });
    const unit = state.game.timeUnit === 's' ? ' s' : '';
    this.state = state;
    this.series = series;
    const heading = el('h2', {}, title, series === 'ships' && el('small', {}, '▲ a capture'));
    this.element = el('section', { class: `chart ${series}` }, heading, host);
    const lines = state.playback.players.map((_, seat): uPlot.Series => {
      const colour = COLOURS[playerAt(seat)];
      const paths = series === 'growth' ? uPlot.paths.stepped?.({ align: 1 }) : uPlot.paths.linear?.();
      return { stroke: colour, fill: `${colour}14`, width: 1.5, points: { show: false }, paths };
    });
    const options: uPlot.Options = {
      width: 300,
      height: 100,
      padding: [8, 18, 0, 0],
      legend: { show: false },
      cursor: { show: false },
      scales: { x: { time: false }, y: { range: (_plot, _least, most) => [0, Math.max(1, 1.05 * most)] } },
      axes: [
        {
          ...AXIS,
          size: 26,
          gap: 12,
          space: 44,
          grid: { show: false },
          values: (_plot, marks) => marks.map((mark) => `${mark}${unit}`),
        },
        {
          ...AXIS,
          size: 40,
          space: 24,
          grid: { stroke: '#ffffff0f', width: 1 },
          values: (_plot, marks) => axisMarks(marks),
        },
      ],
      series: [{}, ...lines],
      hooks: {
        draw: series === 'ships' ? [(plot) => this.markCaptures(plot)] : [],
        setSize: [() => state.onChange()],
      },
    };
    this.plot = new uPlot(options, [[], ...lines.map(() => [])], host);
    this.plot.over.append(this.playhead);
    this.seekOnDrag();
    this.observer = new ResizeObserver(() => this.plot.setSize({ width: host.clientWidth, height: host.clientHeight }));
    this.observer.observe(host);
  }

  load(): void {
    const { game, playback, history } = this.state;
    this.plot.setData([playback.frames.map(({ tick }) => momentOf(game, tick)), ...history[this.series]]);
  }

  draw(): void {
    const { game, tick } = this.state;
    this.playhead.style.left = `min(100%, ${this.plot.valToPos(momentOf(game, tick), 'x')}px)`;
  }

  close(): void {
    this.observer.disconnect();
    this.plot.destroy();
  }

  private markCaptures(plot: uPlot): void {
    const { ctx: pen, bbox } = plot;
    const size = MARK_PIXELS * devicePixelRatio;
    const floor = bbox.top + bbox.height + 2.5 * size;
    for (const { tick, to } of this.state.ownerChanges) {
      const x = plot.valToPos(momentOf(this.state.game, tick), 'x', true);
      pen.save();
      pen.fillStyle = COLOURS[to];
      pen.fill(new Path2D(`M${x - size} ${floor}h${2 * size}l${-size} ${-2 * size}z`));
      pen.restore();
    }
  }

  private seekOnDrag(): void {
    const { state, plot } = this;
    const seek = ({ clientX }: MouseEvent): void => {
      const moment = plot.posToVal(clientX - plot.over.getBoundingClientRect().left, 'x');
      state.pauseAt(Math.round(tickOfMoment(state.game, moment)));
    };
    let start = { x: 0, y: 0 };
    let isSeeking = false;
    plot.over.onpointerdown = (event) => {
      start = { x: event.x, y: event.y };
      isSeeking = event.pointerType === 'mouse';
      plot.over.setPointerCapture(event.pointerId);
      if (isSeeking) seek(event);
    };
    plot.over.onpointermove = (event) => {
      if (!plot.over.hasPointerCapture(event.pointerId)) return;
      isSeeking ||= Math.abs(event.x - start.x) > Math.max(DRAG_PIXELS, Math.abs(event.y - start.y));
      if (isSeeking) seek(event);
    };
    // A tap. A swipe that scrolls the page ends in pointercancel instead.
    plot.over.onpointerup = (event) => Math.abs(event.y - start.y) < DRAG_PIXELS && seek(event);
  }
}
