// Enough of Java's syntax to tell code from comments and texts.

import { unicodeEscape } from '../text.ts';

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

export const hasMain = (source: string): boolean => /\bvoid\s+main\s*\(/.test(withoutCommentsAndLiterals(source));

/** The classes, enums, interfaces and records that it declares, at any depth. */
export function typesIn(source: string): { name: string; index: number }[] {
  const declarations = /\b(?:class|enum|interface|record)\s+([\p{L}\p{N}_$]+)/gu;
  return [...withoutCommentsAndLiterals(source).matchAll(declarations)].map(({ 1: name, index }) => ({ name, index }));
}

/** The same program in ASCII, which javac reads alike in every locale. */
export const inAscii = (source: string): string => source.replace(/[\u0080-\uffff]/g, unicodeEscape);
