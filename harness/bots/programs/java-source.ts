// Enough of Java's syntax to tell code from comments and texts.

const COMMENT_OR_LITERAL = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;

const blank = (text: string): string => text.replace(/./g, ' ');

// What is left out becomes spaces, so that an index means the same place as in the source.
export const withoutCommentsAndLiterals = (source: string): string => source.replace(COMMENT_OR_LITERAL, blank);
export const withoutComments = (source: string): string =>
  source.replace(COMMENT_OR_LITERAL, (text) => (text.startsWith('/') ? blank(text) : text));

/** Each string literal, with its quotes. */
export function stringsIn(source: string): { text: string; index: number }[] {
  return [...source.matchAll(COMMENT_OR_LITERAL)].flatMap(({ 0: text, index }) =>
    text.startsWith('"') ? { text, index } : [],
  );
}

export const lineAt = (source: string, index: number): number => source.slice(0, index).split('\n').length;
