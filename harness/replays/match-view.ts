import type { LogLine, MatchView } from '../../analysis/viewer/match-view.ts';
import { gameOf } from '../../sdk/games/index.ts';
import type { Playback } from '../../sdk/games/playback.ts';
import { formatOf } from '../../sdk/games/replays.ts';
import { type Batch, type BeforeFork, setupAt } from '../model/batch.ts';
import type { LogEntry } from '../model/transcript.ts';
import { type Details, startsIn } from './details.ts';
import { wholeLines } from './log-lines.ts';

const MAX_LINES = 20_000;
const MAX_LINE_CHARACTERS = 300;

/** A fork's replay begins with the match that it was forked from. */
export function wholeReplay(batch: Batch, index: number, replay: string): string {
  const past = setupAt(batch, index).map?.fork?.past;
  return past === undefined ? replay : formatOf(replay).join(past, replay);
}

/** Throws a FormatError. */
export function matchViewOf(replay: string, details: Details | undefined, caption: string): MatchView {
  const playback = formatOf(replay).read(replay, details && { game: details.game, starts: startsIn(details) });
  if (details === undefined) return { playback, caption, log: [] };
  const { tickLength } = gameOf(playback).rules;
  const tickOf = (time: number): number => Math.min(playback.endTick, Math.round(time / tickLength));
  const lines = details.logs.flatMap((log, seat) =>
    linesIn(log).map(({ time, ...line }): LogLine => ({ ...line, seat, tick: tickOf(time) })),
  );
  return {
    playback: withDetails(playback, details, tickOf),
    caption: `${caption} · seed ${details.seed}`,
    log: [...(details.earlier?.log ?? []), ...lines.sort((a, b) => a.tick - b.tick)],
    openAt: details.forkTick,
  };
}

/** What a fork at that tick keeps of a match. Its bots start afresh, so the notes that stand are taken away. */
export function beforeFork({ playback, log }: MatchView, details: Details | undefined, forkTick: number): BeforeFork {
  const lines = log.filter(({ tick }) => tick < forkTick);
  const notes = new Map(
    lines.filter(({ planet }) => planet !== undefined).map((note) => [`${note.seat} ${note.planet}`, note]),
  );
  return {
    starts: details ? startsIn(details).filter(({ position }) => position.tick < forkTick) : [],
    log: [...lines, ...[...notes.values()].map((note) => ({ ...note, tick: forkTick, text: '' }))],
    announcements: playback.announcements
      .filter(({ tick }) => tick < forkTick)
      .map(({ tick, seat, text }) => ({
        tick,
        text: seat === undefined ? text : `${playback.players[seat].name} ${text}`,
      })),
  };
}

function withDetails(
  playback: Playback,
  { names, conduct, score, forkTick, earlier }: Details,
  tickOf: (time: number) => number,
): Playback {
  const faults = conduct.flatMap(({ seat, fault }) =>
    fault
      ? [{ tick: tickOf(fault.time), seat, text: `has a ${fault.kind} fault: ${fault.message.replace(/\s+/g, ' ')}` }]
      : [],
  );
  const forks = forkTick === undefined ? [] : [{ tick: forkTick, text: `${names.join(', ')} take over here` }];
  return {
    ...playback,
    players: playback.players.map((player, seat) => ({ ...player, name: names[seat] })),
    announcements: [...(earlier?.announcements ?? []), ...playback.announcements, ...forks, ...faults],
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
