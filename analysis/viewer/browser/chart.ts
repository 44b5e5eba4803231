import uPlot from 'uplot';
import { playerAt } from '../../../sdk/rules.ts';
import { momentOf, tickOfMoment } from '../../time.ts';
import { COLOURS } from '../palette.ts';
import { axisMarks, el } from './dom.ts';
import type { Panel, Session } from './session.ts';

const AXIS: uPlot.Axis = { stroke: '#8b95ad', font: '11px system-ui, sans-serif', ticks: { show: false }, gap: 4 };
const MARK_PIXELS = 3.5;

/** One of the course's series for every player, with the captures marked. A click or a drag seeks. */
export class Chart implements Panel {
  readonly element: HTMLElement;
  private readonly session: Session;
  private readonly series: 'ships' | 'growth';
  private readonly plot: uPlot;
  private readonly playhead = el('div', { class: 'playhead' });
  private readonly observer: ResizeObserver;

  constructor(session: Session, series: 'ships' | 'growth', title: string) {
    const host = el('div', { class: 'plot' });
    const unit = session.game.timeUnit === 's' ? ' s' : '';
    this.session = session;
    this.series = series;
    const heading = el('h2', {}, title, series === 'ships' && el('small', {}, '▲ a capture'));
    this.element = el('section', { class: `chart ${series}` }, heading, host);
    const lines = session.playback.players.map((_, seat): uPlot.Series => {
      const colour = COLOURS[playerAt(seat)];
      const paths = series === 'growth' ? uPlot.paths.stepped?.({ align: 1 }) : uPlot.paths.linear?.();
      return { stroke: colour, fill: `${colour}14`, width: 1.5, points: { show: false }, paths };
    });
    const options: uPlot.Options = {
      width: 300,
      height: 100,
      padding: [8, 12, 0, 0],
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
        setSize: [() => session.onChange()],
      },
    };
    this.plot = new uPlot(options, [[], ...lines.map(() => [])], host);
    this.plot.over.append(this.playhead);
    this.seekOnDrag();
    this.observer = new ResizeObserver(() => this.plot.setSize({ width: host.clientWidth, height: host.clientHeight }));
    this.observer.observe(host);
  }

  load(): void {
    const { game, playback, course } = this.session;
    this.plot.setData([playback.frames.map(({ tick }) => momentOf(game, tick)), ...course[this.series]]);
  }

  draw(): void {
    const { game, tick } = this.session;
    this.playhead.style.left = `min(100%, ${this.plot.valToPos(momentOf(game, tick), 'x')}px)`;
  }

  close(): void {
    this.observer.disconnect();
    this.plot.destroy();
  }

  private markCaptures(plot: uPlot): void {
    const { ctx: pen, bbox, data } = plot;
    const size = MARK_PIXELS * devicePixelRatio;
    const floor = bbox.top + bbox.height + 2.5 * size;
    for (const { frame, player } of this.session.course.captures) {
      const x = plot.valToPos(data[0][frame], 'x', true);
      pen.save();
      pen.fillStyle = COLOURS[player];
      pen.fill(new Path2D(`M${x - size} ${floor}h${2 * size}l${-size} ${-2 * size}z`));
      pen.restore();
    }
  }

  private seekOnDrag(): void {
    const { session, plot } = this;
    const seek = ({ clientX }: PointerEvent): void => {
      const moment = plot.posToVal(clientX - plot.over.getBoundingClientRect().left, 'x');
      session.pauseAt(Math.round(tickOfMoment(session.game, moment)));
    };
    plot.over.onpointerdown = (event) => {
      plot.over.setPointerCapture(event.pointerId);
      seek(event);
    };
    plot.over.onpointermove = (event) => plot.over.hasPointerCapture(event.pointerId) && seek(event);
  }
}
