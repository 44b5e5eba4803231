/** A command for the user to paste, in which every argument stays text. */
export function commandLine(...words: readonly (string | number)[]): string {
  const quoted = words
    .map(String)
    .map((word) => (/^[\w@%+:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`));
  return ['npx sw-bench', ...quoted].join(' ');
}

/** The option that leads a later command to the same results folder. */
export function resultsArguments(results: string): string[] {
  return results === 'results' ? [] : ['--results', results];
}
