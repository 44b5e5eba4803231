export { default } from '../attack/bot.ts';
