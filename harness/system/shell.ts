/** One word for a POSIX shell, in which nothing is expanded. */
export function shellWord(text: string): string {
  return /^[\w@%+:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

const ENCODED = 'encoded:';
/** What cmd.exe, PowerShell or Git Bash acts on even in double quotes, or loses on the way to a program. */
const BREAKS_OUT = /["$`%!&|<>^\u201c-\u201e\p{Cc}]|\\$|^$|^encoded:/u;

/**
 * One word that means the same in cmd.exe and in PowerShell. They share no way to quote some characters, so a word
 * with those is encoded, and the kit decodes its arguments.
 */
export function windowsWord(text: string): string {
  if (BREAKS_OUT.test(text))
    return ENCODED + text.replace(/[^\p{L}\p{N}_./-]/gu, (character) => `+${character.codePointAt(0)?.toString(16)}+`);
  return /^[\p{L}\p{N}_./+:-]+$/u.test(text) ? text : `"${text}"`;
}

export function decodedArgument(word: string): string {
  if (!word.startsWith(ENCODED)) return word;
  return word
    .slice(ENCODED.length)
    .replace(/\+([\da-f]{1,5})\+/g, (_, hex: string) => String.fromCodePoint(Number.parseInt(hex, 16)));
}

const pastedWord = process.platform === 'win32' ? windowsWord : shellWord;

/** A command for the user to paste, in which every argument stays text. */
export function commandLine(...words: readonly (string | number)[]): string {
  return ['npx sw-bench', ...words.map(String).map(pastedWord)].join(' ');
}

/** The option that leads a later command to the same queue. An address with a password is left for the user to give. */
export function queueArguments(queue: string | undefined): string[] {
  return queue === undefined ? [] : ['--queue', queue.includes('@') ? 'URL' : queue];
}
