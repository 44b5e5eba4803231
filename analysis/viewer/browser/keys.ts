import type { MapPanel } from './map-panel.ts';
import { SPEEDS, type ViewerState } from './state.ts';

const LONG_STEP = 10;

export const KEY_HELP: readonly (readonly [keys: string, action: string])[] = [
  ['Space', 'Play or pause'],
  ['← →', `Step; with Shift, ${LONG_STEP} steps`],
  ['− +', 'Slower or faster'],
  ['[ ]', 'Previous or next capture'],
  ['Home End', 'Start or end'],
  ['↑ ↓', 'In the log, the row before or after'],
  ['R', 'Reset the camera'],
  ['Esc', 'Deselect the planet'],
];

export function obeyKey(event: KeyboardEvent, state: ViewerState, map: MapPanel): void {
  const { key, shiftKey, metaKey, ctrlKey, altKey } = event;
  const target = event.target as HTMLElement;
  // Ctrl with Alt is AltGr, which types brackets on many keyboards.
  if (metaKey || ctrlKey !== altKey || target.matches('input[type=search]')) return;
  const stride = shiftKey ? LONG_STEP : 1;
  const changeSpeed = (by: number): void => state.setSpeed(SPEEDS[SPEEDS.indexOf(state.speed) + by]);
  const actions: Record<string, (() => void) | undefined> = {
    ' ': () => state.toggle(),
    ArrowLeft: () => state.step(-stride),
    ArrowRight: () => state.step(stride),
    '-': () => changeSpeed(-1),
    '+': () => changeSpeed(1),
    '=': () => changeSpeed(1),
    '[': () => state.jumpToCapture(-1),
    ']': () => state.jumpToCapture(1),
    Home: () => state.pauseAt(0),
    End: () => (state.live ? state.follow() : state.pauseAt(state.playback.endTick)),
    r: () => map.resetCamera(),
    // With nothing selected, it is left to close a dialog.
    Escape: state.selected === undefined ? undefined : () => state.select(undefined),
  };
  const action = actions[key.length === 1 ? key.toLowerCase() : key];
  if (action === undefined) return;
  event.preventDefault();
  action();
}
