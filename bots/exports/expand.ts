export { default } from '../expand/bot.ts';
