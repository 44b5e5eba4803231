/** A bot's own figures for one match, by name. */
export type Figures = Map<string, number>;

const MAX_FIGURES = 32;
const MAX_NAME_LENGTH = 60;

/** The last value wins. One that is not finite, or past the limit, is dropped: a statistic must never cost a match. */
export function withFigure(figures: Figures | undefined, name: string, value: number): Figures | undefined {
  if (!Number.isFinite(value)) return figures;
  const key = String(name).slice(0, MAX_NAME_LENGTH);
  const kept = figures ?? new Map();
  return kept.size < MAX_FIGURES || kept.has(key) ? kept.set(key, value) : kept;
}
