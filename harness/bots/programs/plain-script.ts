// Most scripts of bots only call a compiler or an interpreter. Reading those lets them run where there is no shell.

import { type Assignment, parse, type Command as ShellCommand, type Statement, type Word, type WordPart } from 'unbash';
import type { Command } from '../../model/command.ts';

/** Programs that mean the same on every system. Any other word may be the shell's own, or need its tools. */
const PLAIN_PROGRAM = /^(java|javac|python3?|node|gcc|g\+\+|cc|c\+\+|clang(\+\+)?|chmod|\.\/.+)$/;
const SHEBANG = /^#! ?(?:\/usr)?\/bin\/(?:env +)?(?:ba|da)?sh( +-e)? *$/;
const OWN_FOLDER = /^"?(\$\(dirname (-- )?"?\$0"?\)|`dirname "?\$0"?`)"?$/;
/** A judge passes no arguments. */
const ALL_ARGUMENTS = /^("\$@"|\$@|\$\*)$/;

/** The names in a folder, given by its path from the script's own. */
export type ListFolder = (folder: string) => readonly string[];

class NeedsShell extends Error {}

/**
 * The commands that a script runs in its own folder, where the first to fail fails the script. Undefined if the script
 * does anything more, so that only a shell can run it.
 */
export function plainCommands(script: string, list: ListFolder): Command[] | undefined {
  const { shebang = '#!/bin/sh', commands: statements, errors } = parse(script);
  const shell = SHEBANG.exec(shebang);
  if (!shell || errors?.length) return undefined;
  const reader = new ScriptReader(list, shell[1] !== undefined);
  try {
    for (const statement of statements) reader.read(statement);
    return reader.commands;
  } catch (error) {
    if (error instanceof NeedsShell) return undefined;
    throw error;
  }
}

class ScriptReader {
  readonly commands: Command[] = [];
  private readonly exported: Record<string, string> = {};
  /** A shell would go on after a failure of what has been read, or would never get any further. */
  private mustBeLast = false;
  private readonly list: ListFolder;
  private stopsAtFailure: boolean;

  constructor(list: ListFolder, stopsAtFailure: boolean) {
    this.list = list;
    this.stopsAtFailure = stopsAtFailure;
  }

  read({ command, background }: Statement): void {
    const chain = command.type === 'AndOr' && !command.operators.includes('||') ? command.commands : [command];
    const before = this.commands.length;
    for (const link of chain) {
      if (background || this.mustBeLast || link.type !== 'Command' || link.redirects.length > 0) throw new NeedsShell();
      this.readCommand(link);
    }
    // Even after `set -e`, a failure on the left of && does not stop a script.
    if (this.commands.length > before && (!this.stopsAtFailure || chain.length > 1)) this.mustBeLast = true;
  }

  private readCommand({ name, prefix, args }: ShellCommand): void {
    const text = args.map((word) => word.text).join(' ');
    if (name?.text === 'cd' && OWN_FOLDER.test(text)) return;
    if (name?.text === 'set' && /^-[eu]+$/.test(text)) this.stopsAtFailure ||= text.includes('e');
    else if (name?.text === 'export' && args.length > 0) Object.assign(this.exported, variablesOf(args));
    else {
      const words = (name ? [name, ...args] : []).flatMap((word) => this.expand(word));
      this.mustBeLast = words[0] === 'exec';
      const [file = '', ...rest] = words.slice(this.mustBeLast ? 1 : 0);
      if (!PLAIN_PROGRAM.test(file)) throw new NeedsShell();
      this.commands.push({ file, args: rest, env: { ...this.exported, ...variablesOf(prefix) } });
    }
  }

  private expand(word: Word | Assignment): string[] {
    if (word.type !== 'Word') throw new NeedsShell();
    if (ALL_ARGUMENTS.test(word.text)) return [];
    const [, folder = '', ending] = /^([\w./-]*\/)?\*([\w.]+)$/.exec(word.text) ?? [];
    if (ending === undefined) return [literal(word)];
    // An earlier command may make the files.
    if (this.commands.length > 0) throw new NeedsShell();
    const names = this.list(folder).filter((name) => name.endsWith(ending) && !name.startsWith('.'));
    return names.length > 0 ? names.sort().map((name) => folder + name) : [word.text];
  }
}

function variablesOf(words: ShellCommand['suffix']): Record<string, string> {
  return Object.fromEntries(
    words.map((word) => {
      // PATH would change what the names of programs mean.
      if (word.type !== 'Assignment' || word.value.type !== 'Word' || word.append || word.index || word.name === 'PATH')
        throw new NeedsShell();
      return [word.name, literal(word.value)];
    }),
  );
}

function literal({ text, value, parts = [] }: Word): string {
  if (/(^|:)~/.test(text) || !parts.every(isLiteral)) throw new NeedsShell();
  return value;
}

const isLiteral = (part: WordPart): boolean =>
  part.type === 'DoubleQuoted' ? part.parts.every(isLiteral) : part.type === 'Literal' || part.type === 'SingleQuoted';
