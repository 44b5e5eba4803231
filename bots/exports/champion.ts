import { defineBot } from 'sw-bench';
import bot from '../champion/bot.ts';
import tuned from '../champion/bot.tuned.json' with { type: 'json' };

export default defineBot({ ...bot, tuned });
