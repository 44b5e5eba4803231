import { atArgument } from '../../time.ts';
import { copyOnClick } from './copy.ts';
import { el, setText } from './dom.ts';
import type { Panel, ViewerState } from './state.ts';

/** The command that plays on from the moment on screen. */
export class ForkPanel implements Panel {
  readonly element: HTMLElement;
  private readonly state: ViewerState;
  private readonly command = el('code');
  private readonly at = el('span');
  private readonly hint = el('p');

  constructor(state: ViewerState) {
    const copy = el('button', { class: 'small' }, 'Copy');
    copyOnClick(copy, this.command);
    this.state = state;
    this.element = el('section', { class: 'fork' }, el('h2', {}, 'Play on from here', copy), this.command, this.hint);
  }

  load(): void {
    const { fork } = this.state.match;
    // Each word is a box, since a line would otherwise break at an option's hyphens.
    const words = fork?.command.split(' ').flatMap((word) => [el('span', {}, word), ' ']) ?? [];
    this.element.hidden = fork === undefined;
    this.command.replaceChildren(...words, this.at);
    setText(this.hint, fork?.hint ?? '');
  }

  draw(): void {
    const { game, position } = this.state;
    const at = `--at ${atArgument(game, position.tick)}`;
    if (this.at.textContent === at) return;
    const selection = getSelection();
    const isSelected = selection?.isCollapsed === false && this.command.contains(selection.anchorNode);
    this.at.textContent = at;
    if (isSelected) selection.selectAllChildren(this.command);
  }
}
