export type * from './api.ts';
export { type Bot, defineBot } from './bot.ts';
export { best } from './choose.ts';
export type { Parameter, Values } from './parameters.ts';
export { perMatch } from './per-match.ts';
