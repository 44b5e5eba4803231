/** The matches that an analysis rests on, as columns. */
export interface Observations {
  readonly pairingCount: number;
  readonly scores: Float64Array;
  readonly pairings: Int32Array;
  /** Matches that are not independent of each other share a cluster. Clusters are numbered from 0. */
  readonly clusters: Int32Array;
}

/** Terms that should sum to 0, in standard errors. Each cluster is one piece of evidence, however large it is. */
export function standardised(terms: Float64Array, clusters: Int32Array, leastVariance = 0): number {
  const sums = new Float64Array(terms.length);
  for (let row = 0; row < terms.length; row++) sums[clusters[row]] += terms[row];
  let [total, variance] = [0, 0];
  for (let cluster = 0; cluster < sums.length; cluster++) {
    total += sums[cluster];
    variance += sums[cluster] * sums[cluster];
  }
  return variance === 0 ? 0 : total / Math.sqrt(Math.max(variance, leastVariance));
}

/** How surely the score rises with a value against one and the same opponent, in standard errors. NaN is left out. */
export function trend(observations: Observations, values: Float64Array): number {
  const xs = centred(observations, values, values);
  const ys = centred(observations, observations.scores, values);
  let [xSquares, ySquares, rows] = [0, 0, 0];
  const terms = new Float64Array(xs.length);
  for (let row = 0; row < xs.length; row++) {
    terms[row] = xs[row] * ys[row];
    xSquares += xs[row] * xs[row];
    ySquares += ys[row] * ys[row];
    if (!Number.isNaN(values[row])) rows++;
  }
  // Two rare things that never met by chance would look related, but for the variance that shuffling them gives.
  return standardised(terms, observations.clusters, (xSquares * ySquares) / rows);
}

export interface Contrast {
  /** Where the weak third of the matches begins. */
  readonly threshold: number;
  readonly score: number;
  readonly otherwise: number;
}

/** The mean score in the third of matches with the highest values, or the lowest, and in the rest. */
export function contrast(observations: Observations, values: Float64Array, weakWhen: 'high' | 'low'): Contrast {
  const sorted = values.filter((value) => !Number.isNaN(value)).sort();
  if (weakWhen === 'high') sorted.reverse();
  const strongest = sorted[sorted.length - 1];
  const threshold = sorted[Math.min(Math.floor(sorted.length / 3), sorted.indexOf(strongest) - 1)];
  const residuals = centred(observations, observations.scores, values);
  const overall = meanWhere(observations.scores, (row) => !Number.isNaN(values[row]));
  const sign = weakWhen === 'high' ? 1 : -1;
  const scoreWhere = (test: (beyond: number) => boolean): number =>
    Math.min(100, Math.max(0, overall + meanWhere(residuals, (row) => test(sign * (values[row] - threshold)))));
  return { threshold, score: scoreWhere((beyond) => beyond >= 0), otherwise: scoreWhere((beyond) => beyond < 0) };
}

export function meanWhere(column: Float64Array, counts: (row: number) => boolean): number {
  let [sum, rows] = [0, 0];
  for (let row = 0; row < column.length; row++) {
    if (!counts(row)) continue;
    sum += column[row];
    rows++;
  }
  return sum / rows;
}

/** Differences of a billionth are rounding, not variation. */
const ROUNDING = 1e-9;

/** A column less each pairing's own mean, and 0 in the rows where `present` is NaN. */
function centred({ pairingCount, pairings }: Observations, column: Float64Array, present: Float64Array): Float64Array {
  const sums = new Float64Array(pairingCount);
  const counts = new Float64Array(pairingCount);
  for (let row = 0; row < column.length; row++) {
    if (Number.isNaN(present[row])) continue;
    sums[pairings[row]] += column[row];
    counts[pairings[row]]++;
  }
  const result = new Float64Array(column.length);
  for (let row = 0; row < column.length; row++) {
    const offset = column[row] - sums[pairings[row]] / counts[pairings[row]];
    if (!Number.isNaN(present[row]) && Math.abs(offset) > ROUNDING * Math.abs(column[row])) result[row] = offset;
  }
  return result;
}
