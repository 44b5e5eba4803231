import type { Remark, Show } from '../../analysis/viewer/show.ts';
import { gameOf } from '../../sdk/games/index.ts';
import type { Playback } from '../../sdk/games/playback.ts';
import { formatOf } from '../../sdk/games/replays.ts';
import { type Batch, setupAt } from '../model/batch.ts';
import type { LogEntry } from '../model/transcript.ts';
import type { Details } from './details.ts';
import { wholeLines } from './log-lines.ts';

const MAX_LINES = 20_000;
const MAX_LINE_CHARACTERS = 300;

/** A fork's replay begins with the match that it was forked from. */
export function wholeReplay(batch: Batch, index: number, replay: string): string {
  const past = setupAt(batch, index).map?.fork?.past;
  return past === undefined ? replay : formatOf(replay).join(past, replay);
}

/** Throws a FormatError. */
export function showOf(replay: string, details: Details | undefined, caption: string): Show {
  const playback = formatOf(replay).read(replay, details?.game);
  if (details === undefined) return { playback, caption, remarks: [] };
  const { tickLength } = gameOf(playback).rules;
  const tickOf = (time: number): number => Math.min(playback.endTick, Math.round(time / tickLength));
  const remarks = details.logs.flatMap((log, seat) =>
    linesIn(log).map(({ time, ...line }): Remark => ({ ...line, seat, tick: tickOf(time) })),
  );
  return {
    playback: enriched(playback, details, tickOf),
    caption: `${caption} · seed ${details.seed}`,
    remarks: remarks.sort((a, b) => a.tick - b.tick),
    openAt: details.forkTick,
  };
}

function enriched(
  playback: Playback,
  { names, conduct, score, forkTick }: Details,
  tickOf: (time: number) => number,
): Playback {
  const faults = conduct.flatMap(({ seat, fault }) =>
    fault
      ? [{ tick: tickOf(fault.time), seat, text: `has a ${fault.kind} fault: ${fault.message.replace(/\s+/g, ' ')}` }]
      : [],
  );
  const forks = forkTick === undefined ? [] : [{ tick: forkTick, seat: undefined, text: 'These bots take over here' }];
  return {
    ...playback,
    players: playback.players.map((player, seat) => ({ ...player, name: names[seat] })),
    announcements: [...playback.announcements, ...forks, ...faults],
    result: score === undefined ? undefined : { score, exact: true },
  };
}

function linesIn(log: readonly LogEntry[]): LogEntry[] {
  const lines = wholeLines(log, MAX_LINES);
  const rest = `(a page holds only the first ${MAX_LINES.toLocaleString('en')} lines of a log)`;
  const kept =
    lines.length > MAX_LINES ? [...lines.slice(0, MAX_LINES), { time: lines[MAX_LINES].time, text: rest }] : lines;
  return kept.map((line) => ({ ...line, text: shortened(line.text.trimEnd()) }));
}

const shortened = (text: string): string =>
  text.length > MAX_LINE_CHARACTERS ? `${text.slice(0, MAX_LINE_CHARACTERS)}…` : text;
