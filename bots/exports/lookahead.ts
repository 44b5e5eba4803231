import { defineBot } from 'sw-bench';
import bot from '../lookahead/bot.ts';
import tuned from '../lookahead/bot.tuned.json' with { type: 'json' };

export default defineBot({ ...bot, tuned });
