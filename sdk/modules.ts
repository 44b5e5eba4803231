import * as sdk from './index.ts';
import * as sim from './sim/index.ts';

/** What a bundled bot's `require` returns for the kit's own modules, in process and packed. */
export const SDK_MODULES: ReadonlyMap<string, object> = new Map<string, object>([
  ['sw-bench', Object.freeze({ ...sdk })],
  ['sw-bench/sim', Object.freeze({ ...sim })],
]);
