// The bot cuts the near future into equal *steps*, of one turn or a tenth of a second, so that every game looks alike.
// A *series* is a number for each step, from now (0) to the *horizon*.

export const MAX_STEPS = 160;

export type Series = Float64Array;

/** `addUp` takes this many steps at a time, so it reaches that far past both ends of a series. */
const BLOCK = 8;
const LENGTH = MAX_STEPS + BLOCK;
const ROW = BLOCK + LENGTH;

export const series = (): Series => new Float64Array(LENGTH);

/** A series for each planet, side by side, with zeros before each. */
export type Table = Float64Array;

export const table = (planets: number): Table => new Float64Array(planets * ROW);
export const rowOf = (rows: Table, id: number): Series => rows.subarray(id * ROW + BLOCK, (id + 1) * ROW);

/** Ships that some of the planets could send. */
export interface Stock {
  readonly rows: Table;
  /** By planet id, 1 if its row counts. */
  readonly isSource: Uint8Array;
  /** The steps that pass before they leave. */
  readonly delay: number;
}

/** The flights to one planet, nearest source first. */
export interface Flights {
  readonly sources: Int32Array;
  readonly steps: Int32Array;
}

/** For each source that is in range so far, the place in the table from which its ships land at step 0. */
const scratch: number[] = [];

/**
 * Sets `total` to the ships of a stock that can land on a planet by each step. This is the bot's dearest loop, and V8
 * checks an array again in every round, so a round takes several steps.
 */
export function addUp(
  total: Series,
  { rows, isSource, delay }: Stock,
  { sources, steps }: Flights,
  horizon: number,
): void {
  const starts = scratch;
  let count = 0;
  let next = 0;
  for (let k = 0; k <= horizon; k += BLOCK) {
    for (const latest = k + BLOCK - delay; next < sources.length && steps[next] < latest; next++)
      if (isSource[sources[next]] === 1) starts[count++] = sources[next] * ROW + BLOCK - steps[next] - delay;
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    let e = 0;
    let f = 0;
    let g = 0;
    let h = 0;
    for (let source = 0; source < count; source++) {
      const at = starts[source] + k;
      a += rows[at];
      b += rows[at + 1];
      c += rows[at + 2];
      d += rows[at + 3];
      e += rows[at + 4];
      f += rows[at + 5];
      g += rows[at + 6];
      h += rows[at + 7];
    }
    total[k] = a;
    total[k + 1] = b;
    total[k + 2] = c;
    total[k + 3] = d;
    total[k + 4] = e;
    total[k + 5] = f;
    total[k + 6] = g;
    total[k + 7] = h;
  }
}
