/** One word for a POSIX shell, in which nothing is expanded. */
export function shellWord(text: string): string {
  return /^[\w@%+:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/** A command for the user to paste, in which every argument stays text. */
export function commandLine(...words: readonly (string | number)[]): string {
  return ['npx sw-bench', ...words.map(String).map(shellWord)].join(' ');
}

/** The option that leads a later command to the same queue. An address with a password is left for the user to give. */
export function queueArguments(queue: string | undefined): string[] {
  return queue === undefined ? [] : ['--queue', queue.includes('@') ? 'URL' : queue];
}
