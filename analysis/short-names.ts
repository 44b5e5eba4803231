// Shortens the names of bots by what tells them apart, so that `up/GarbageCollectors/bot1` becomes `GarbageCollectors`.

/** Parts of a path that say nothing of whose bot it is. */
const USUAL_PART = /^(\.*|src|bots?\d?|(bot\d?|index|run|main|player|igralec)\.\w+)$/i;

const lengthOf = (text: string): number => [...text].length;

/** In the same order. Different names stay different, and if none is too long, none changes. */
export function shortNames(names: readonly string[], longest: number): string[] {
  const distinct = [...new Set(names)];
  if (distinct.every((name) => lengthOf(name) <= longest)) return [...names];
  const teams = distinct.map((name) => name.split(/(?<=[^+])\+(?=[^+/\\\d])/));
  const bots = [...new Set(teams.flat())];
  const shortBots = withoutSharedParts(bots, longest);
  const joined = teams.map((team) => team.map((bot) => shortBots[bots.indexOf(bot)]).join('+'));
  const cut = joined.map((name) => cutTo(longest, name, joined));
  const numbered = cut.map((name, index) =>
    cut.indexOf(name) === cut.lastIndexOf(name) ? name : `${cutTo(longest - 3, name, [])}#${index + 1}`,
  );
  return names.map((name) => numbered[distinct.indexOf(name)]);
}

/** A name is a path, and perhaps values in brackets. */
function withoutSharedParts(names: readonly string[], longest: number): string[] {
  const parsed = names.map((name) => {
    const [, path = name, values] = /^(.+)\[(.*=.*)\]$/.exec(name) ?? [];
    return { path, values: values?.split(',') };
  });
  const paths = [...new Set(parsed.map(({ path }) => path))];
  const shortPaths = tellingParts(paths);
  return parsed.map(({ path, values }) => {
    const stem = shortPaths[paths.indexOf(path)];
    if (values === undefined) return stem;
    const whole = `${stem}[${values.join(',')}]`;
    if (lengthOf(whole) <= longest) return whole;
    const variants = parsed.filter((other) => other.path === path && other.values);
    const own = values.filter((value) => !variants.every((other) => other.values?.includes(value)));
    return `${stem}[${own.length > 0 ? own.join(',') : '…'}]`;
  });
}

/** Each path's rarest part, and more of its parts for as long as another path comes to the same. */
function tellingParts(paths: readonly string[]): string[] {
  const split = paths.map((path) => path.split(/[/\\]/));
  const commonness = (part: string): number =>
    split.filter((parts) => parts.includes(part)).length + (USUAL_PART.test(part) ? paths.length : 0);
  const ranked = split.map((parts) =>
    [...parts.keys()].sort((a, b) => commonness(parts[a]) - commonness(parts[b]) || b - a),
  );
  const kept = ranked.map(([rarest]) => new Set([rarest]));
  for (;;) {
    const short = split.map((parts, path) => parts.filter((_, place) => kept[path].has(place)).join('/'));
    const additions = split.flatMap((parts, path) => {
      const alike = split.filter((_, other) => other !== path && short[other] === short[path]);
      const unused = alike.length === 0 ? [] : ranked[path].filter((place) => !kept[path].has(place));
      const place = unused.find((each) => alike.some((other) => !other.includes(parts[each]))) ?? unused[0];
      return place === undefined ? [] : { path, place };
    });
    if (additions.length === 0) return short;
    for (const { path, place } of additions) kept[path].add(place);
  }
}

/** Keeps the start, and the place where it first differs from the most alike of the others. */
function cutTo(longest: number, name: string, others: readonly string[]): string {
  const letters = [...name];
  if (letters.length <= longest) return name;
  const differsAt = (other: string[]): number => letters.findIndex((letter, place) => letter !== other[place]);
  const difference = Math.max(0, ...others.map((other) => differsAt([...other])));
  if (difference < longest - 2) return `${letters.slice(0, longest - 1).join('')}…`;
  const head = Math.floor(longest / 3);
  const room = longest - head - 1;
  const rest = letters.slice(Math.min(difference - 2, letters.length - room));
  return `${letters.slice(0, head).join('')}…${cutTo(room, rest.join(''), [])}`;
}
