import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { html, Markup } from '../html/markup.ts';
import { type MatchView, titleOf } from './match-view.ts';
import { COLOURS } from './palette.ts';

/** The browser's code, as the build bundles it. */
export interface Assets {
  readonly script: string;
  readonly style: string;
}

const ICON = `data:image/svg+xml,${encodeURIComponent(
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16"><circle cx="6" cy="10" r="5" fill="${COLOURS[1]}"/><circle cx="12" cy="4" r="3" fill="${COLOURS[2]}"/></svg>`,
)}`;

/** One file that needs nothing else. Its policy lets no other script run, and nothing be fetched from elsewhere. */
export function page({ script, style }: Assets, title: string, body: Markup, matches: readonly MatchView[]): string {
  const hash = createHash('sha256').update(script).digest('base64');
  const policy = `default-src 'none'; script-src 'sha256-${hash}'; style-src 'unsafe-inline'; img-src data:; connect-src 'self'`;
  const packed = matches.map((match) => gzipSync(JSON.stringify(match)).toString('base64'));
  return html`<!doctype html>
<html lang="en" style="${COLOURS.map((colour, player) => `--player${player}:${colour};`)}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>${title}</title>
<link rel="icon" href="${ICON}">
<style>${new Markup(style)}</style>
</head>
<body>
${body}
<noscript>Watching a match needs JavaScript.</noscript>
${packed.map((data) => html`<script type="application/gzip" class="match">${data}</script>\n`)}
<script>${new Markup(script)}</script>
</body>
</html>
`.text;
}

export const replayPage = (assets: Assets, match: MatchView): string =>
  page(assets, titleOf(match), html`<main id="replay"></main>`, [match]);

/** It gets its match as server-sent events, from `events` beside it. */
export const livePage = (assets: Assets): string =>
  page(assets, 'Live match', html`<main id="live"><p class="waiting">Waiting for the match to begin</p></main>`, []);
