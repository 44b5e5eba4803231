// sw-bench/sim

export type * from './api.ts';
export { createMatch } from './create.ts';
