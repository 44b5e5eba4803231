import { type Session, SPEEDS } from './session.ts';
import type { Stage } from './stage.ts';

const LONG_STEP = 10;

export const KEY_HELP: readonly (readonly [keys: string, action: string])[] = [
  ['Space', 'Play or pause'],
  ['← →', `Step; with Shift, ${LONG_STEP} steps`],
  ['− +', 'Slower or faster'],
  ['[ ]', 'Previous or next capture'],
  ['Home End', 'Start or end'],
  ['R', 'Reset the camera'],
  ['Esc', 'Deselect the planet'],
];

export function obeyKey(event: KeyboardEvent, session: Session, stage: Stage): void {
  const { key, shiftKey, metaKey, ctrlKey, altKey } = event;
  const target = event.target as HTMLElement;
  // Ctrl with Alt is AltGr, which types brackets on many keyboards.
  if (metaKey || ctrlKey !== altKey || target.matches('input[type=search]')) return;
  const { captures } = session.course;
  const stride = shiftKey ? LONG_STEP : 1;
  const changeSpeed = (by: number): void => session.setSpeed(SPEEDS[SPEEDS.indexOf(session.speed) + by]);
  const jump = (capture?: { frame: number }): void => capture && session.pauseAtFrame(capture.frame);
  const actions: Record<string, (() => void) | undefined> = {
    ' ': () => session.toggle(),
    ArrowLeft: () => session.step(-stride),
    ArrowRight: () => session.step(stride),
    '-': () => changeSpeed(-1),
    '+': () => changeSpeed(1),
    '=': () => changeSpeed(1),
    '[': () => jump(captures.findLast(({ frame }) => frame < session.frame)),
    ']': () => jump(captures.find(({ frame }) => frame > session.frame)),
    Home: () => session.pauseAt(0),
    End: () => session.pauseAt(session.playback.endTick),
    r: () => stage.resetCamera(),
    // With nothing selected, it is left to close a dialog.
    Escape: session.selected === undefined ? undefined : () => session.select(undefined),
  };
  const action = actions[key.length === 1 ? key.toLowerCase() : key];
  if (action === undefined) return;
  event.preventDefault();
  action();
}
