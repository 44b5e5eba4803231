import type { Game } from '../../sdk/games/game.ts';
import { formatTime } from '../time.ts';
import type { MatchToWatch, Weaknesses, WeakPhase, WeakSpot } from '../weakness/search.ts';
import { roughly } from './numbers.ts';
import { countedMatches, printable } from './style.ts';
import { table } from './table.ts';

const MAX_SHOWN = 3;

/** When the bot is weak, its mean score then, and otherwise. */
export function weakRows({ features, figures }: Weaknesses): string[][] {
  const row = (when: string, { score, otherwise }: WeakSpot): string[] => [
    when,
    score.toFixed(1),
    otherwise.toFixed(1),
  ];
  return [
    ...features.slice(0, MAX_SHOWN).map((spot) => row(spot.name === 'seat' ? seatOf(spot) : condition(spot), spot)),
    ...figures.slice(0, MAX_SHOWN).map((spot) => row(`its own figure ${printable(condition(spot))}`, spot)),
  ];
}

export function formatWeaknesses(game: Game, weaknesses: Weaknesses): string {
  const { matches, phases, watch } = weaknesses;
  if (matches === 0) return '';
  const rows = weakRows(weaknesses);
  const spots =
    rows.length === 0
      ? `Weak seats or kinds of map: none found in ${countedMatches(matches)}.`
      : table(['weak when', 'mean', 'otherwise'], rows, 'lrr');
  const ground = phases.map((phase) => describePhase(game, phase));
  const toWatch = watch
    .flatMap((example) => [
      `To watch: ${printable(example.why)}`,
      `  ${describeExample(game, example)}`,
      `  ${printable(example.command)}`,
    ])
    .join('\n');
  return [[spots, ...ground].join('\n'), toWatch].filter(Boolean).join('\n\n');
}

export function describePhase(game: Game, { name, change, from, to }: WeakPhase): string {
  const [start, end] = [from, to ?? 0].map((time) => formatTime(game, time, 0));
  const times = to === null ? `from about ${start}` : from === 0 ? `until about ${end}` : `about ${start} to ${end}`;
  return `It loses ground in the ${name} (${times}):\nits share of all ships falls by ${(-change).toFixed(1)} percentage points.`;
}

export function describeExample(game: Game, { opponent, score, seed, turnedAt }: MatchToWatch): string {
  const turn = turnedAt === null ? '' : `, turned at ${formatTime(game, turnedAt, 0)}`;
  return `against ${printable(opponent)}, score ${score}, seed ${seed}${turn}`;
}

const seatOf = ({ weakWhen }: WeakSpot): string => `in the ${weakWhen === 'high' ? 'second' : 'first'} seat`;

const condition = ({ name, weakWhen, threshold }: WeakSpot): string =>
  `${name} is ${roughly(threshold, 3)} or ${weakWhen === 'high' ? 'more' : 'less'}`;
