import type { MatchView } from '../match-view.ts';

/** One of the matches that the page holds. */
export function embeddedMatch(index: number): Promise<MatchView> {
  const packed = atob(document.querySelectorAll('script.match')[index].textContent ?? '');
  const bytes = Uint8Array.from(packed, (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).json();
}
