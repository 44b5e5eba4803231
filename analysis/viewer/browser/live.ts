import { type LiveEnd, type MatchView, titleOf } from '../match-view.ts';
import { el } from './dom.ts';
import { Viewer } from './viewer.ts';

const ENDED = 'The command has ended. This tab holds the whole match until you reload or close it.';
const LOST = 'The command was stopped before the match ended.';

/** Shows the match that the page's server sends. */
export function followLive(host: HTMLElement): void {
  const events = new EventSource('events');
  let viewer: Viewer | undefined;
  let unread: string | undefined;

  const present = (match: MatchView, live: boolean): void => {
    document.title = titleOf(match);
    if (viewer) viewer.update(match);
    else viewer = new Viewer(host, match, live);
  };
  const read = (): void => {
    if (unread !== undefined) present(JSON.parse(unread), true);
    unread = undefined;
  };
  const end = (notice: string, whole?: MatchView): void => {
    events.close();
    read();
    if (whole) present(whole, false);
    if (viewer) viewer.endLive(notice);
    else host.replaceChildren(el('p', { class: 'waiting', role: 'alert' }, notice));
  };

  // Only the newest update is read, when the page is ready to draw it, so slow drawing builds up no backlog.
  events.onmessage = ({ data }) => {
    if (unread === undefined) requestAnimationFrame(read);
    unread = data;
  };
  events.addEventListener('end', ({ data }) => {
    const last: LiveEnd = JSON.parse(data);
    if ('match' in last) end(ENDED, last.match);
    else end(`The command failed: ${last.failure}`);
  });
  events.onerror = () => end(LOST);
}
