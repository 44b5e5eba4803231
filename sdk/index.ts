export type * from './api.ts';
export { type Bot, type DefinedBot, defineBot, paramsOf } from './bot.ts';
export { best } from './choose.ts';
export type { Parameter, Values } from './parameters.ts';
export { perMatch } from './per-match.ts';
export type * from './sim/api.ts';
