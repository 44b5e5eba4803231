// The script of every page: a replay, a live match, or a report whose matches open in a dialog.

import { embeddedMatch } from './embedded.ts';
import { followLive } from './live.ts';
import { startReport } from './report.ts';
import { Viewer } from './viewer.ts';

const replay = document.getElementById('replay');
const live = document.getElementById('live');
const dialog = document.querySelector('dialog');
if (replay) embeddedMatch(0).then((match) => new Viewer(replay, match));
if (live) followLive(live);
if (dialog) startReport(dialog);
