export { default } from '../sample/bot.ts';
