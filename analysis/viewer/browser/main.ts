// The script of every page: a replay, a live match, or a report whose matches open in a dialog.

import { type Show, titleOf } from '../show.ts';
import { Viewer } from './viewer.ts';

function unpack(index: number): Promise<Show> {
  const packed = atob(document.querySelectorAll('script.show')[index].textContent ?? '');
  const bytes = Uint8Array.from(packed, (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).json();
}

function follow(host: HTMLElement): void {
  const events = new EventSource('events');
  let viewer: Viewer | undefined;
  let show: Show | undefined;
  const present = (next: Show): void => {
    show = next;
    if (!show.live) events.close();
    document.title = titleOf(show);
    if (viewer) viewer.update(show);
    else viewer = new Viewer(host, show);
  };
  events.onmessage = ({ data }) => present(JSON.parse(data));
  events.onerror = () => show && present({ ...show, live: false });
}

function offerMatches(dialog: HTMLDialogElement): void {
  let viewer: Viewer | undefined;
  dialog.addEventListener('close', () => viewer?.close());
  for (const button of document.querySelectorAll<HTMLElement>('[data-show]'))
    button.addEventListener('click', async () => {
      const show = await unpack(Number(button.dataset.show));
      if (dialog.open) return;
      dialog.showModal();
      const host = dialog.querySelector('.host') as HTMLElement;
      viewer = new Viewer(host, show);
      host.focus();
    });
}

const replay = document.getElementById('replay');
const live = document.getElementById('live');
const dialog = document.querySelector('dialog');
if (replay) unpack(0).then((show) => new Viewer(replay, show));
if (live) follow(live);
if (dialog) offerMatches(dialog);
