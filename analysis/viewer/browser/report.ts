// A report's links and buttons. What is open is in the address, so that the browser's Back closes it.

import { copyOnClick } from './copy.ts';
import { embeddedMatch } from './embedded.ts';
import { Viewer } from './viewer.ts';

export function startReport(dialog: HTMLDialogElement): void {
  for (const command of document.querySelectorAll('.command'))
    copyOnClick(command.querySelector('button') as HTMLElement, command.querySelector('code') as HTMLElement);
  for (const pairing of document.querySelectorAll<HTMLElement>('.pairing')) pickMatchesIn(pairing);
  openMatchesIn(dialog);
}

/** A click on a score puts that match's number in the pairing's command. */
function pickMatchesIn(pairing: HTMLElement): void {
  pairing.onclick = ({ target }) => {
    const picked = (target as Element).closest<HTMLElement>('[data-match]');
    if (picked === null) return;
    for (const each of pairing.querySelectorAll('[data-match]')) each.ariaPressed = String(each === picked);
    pairing.querySelector('code span:last-child')?.replaceChildren(picked.dataset.match ?? '');
  };
}

function openMatchesIn(dialog: HTMLDialogElement): void {
  const host = dialog.querySelector('.host') as HTMLElement;
  const wanted = (): string | undefined => /^#watch-(\d+)$/.exec(location.hash)?.[1];
  let viewer: Viewer | undefined;
  /** Whether the report is one step back in the history, which it is not for a link straight to a match. */
  let cameFromReport = false;

  const obeyAddress = async (): Promise<void> => {
    const number = wanted();
    const isKnown = number !== undefined && document.querySelector(`a[href="#watch-${number}"]`) !== null;
    const match = isKnown ? await embeddedMatch(Number(number) - 1) : undefined;
    if (wanted() !== number) return;
    viewer?.close();
    viewer = undefined;
    host.replaceChildren();
    if (match === undefined) return dialog.close();
    dialog.showModal();
    viewer = new Viewer(host, match);
    host.focus();
  };
  addEventListener('hashchange', ({ oldURL }) => {
    cameFromReport = !oldURL.includes('#watch-');
    obeyAddress();
  });
  dialog.onclose = () => {
    if (dialog.open || wanted() === undefined) return;
    if (cameFromReport) history.back();
    else location.replace('#');
  };
  obeyAddress();
}
