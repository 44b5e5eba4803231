import { defineBot } from 'sw-bench';
import bot from '../searcher/bot.ts';
import tuned from '../searcher/bot.tuned.json' with { type: 'json' };

export default defineBot({ ...bot, tuned });
