import { defineBot } from 'sw-bench';
import bot from '../tempo/bot.ts';
import tuned from '../tempo/bot.tuned.json' with { type: 'json' };

export default defineBot({ ...bot, tuned });
