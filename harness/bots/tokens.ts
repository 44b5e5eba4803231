// Reads a bundle as a list of words and signs. The bundler writes code in one way only, so this tells enough about it,
// and a parser would take longer than a small batch.

import jsTokens from 'js-tokens';

export const words = (text: string): ReadonlySet<string> => new Set(text.trim().split(/\s+/));

const DECLARATIONS = words('var let const function class');
const STATEMENTS = words('if while for switch with');
const OPENERS = words('( [ {');
const CLOSERS = words(') ] }');
const BEFORE_ITEM = words('( [ { , : ...');
const AFTER_ITEM = words(') ] } , =');
const ASSIGNS = /^(\+\+|--|(\*\*|<<|>>>?|&&|\|\||\?\?|[-+*/%&|^])?=)$/;

export const isDot = (token: string | undefined): boolean => token === '.' || token === '?.';

export class Tokens {
  readonly list: string[] = [];
  /** For each token, the place of the bracket that it stands in, or -1. */
  private readonly openers: number[] = [];
  /** For each opening bracket, the place of its closing one. */
  private readonly closers: number[] = [];

  /** Leaves out the bundler's own helpers, which stand before the comment that names the first file. */
  constructor(bundle: string) {
    const open: number[] = [];
    for (const { type, value } of jsTokens(bundle.slice(bundle.indexOf('\n  // ') + 1))) {
      if (type === 'WhiteSpace' || type === 'LineTerminatorSequence' || type.endsWith('Comment')) continue;
      const at = this.list.push(value) - 1;
      this.openers[at] = open.at(-1) ?? -1;
      if (OPENERS.has(value)) open.push(at);
      else if (CLOSERS.has(value) && open.length > 0) this.closers[open.pop() as number] = at;
    }
  }

  isMember(at: number): boolean {
    return isDot(this.list[at - 1]);
  }

  /** Whether it names a field or a method where an object or a class is written out. */
  isKey(at: number): boolean {
    const { list } = this;
    if (list[at + 1] === '(') return list[this.closers[at + 1] + 1] === '{';
    return list[at + 1] === ':' && (list[at - 1] === '{' || list[at - 1] === ',');
  }

  /** Whether it is the name of a new variable, function, class or parameter. */
  isDeclaration(at: number): boolean {
    const { list } = this;
    if (DECLARATIONS.has(list[at - 1]) || (list[at - 1] === ',' && list[at + 1] === '=')) return true;
    return this.listsAround(at, at + 1).some((open) => {
      const [before, after] = [list[open - 1], list[this.closers[open] + 1]];
      if (list[open] !== '(') return DECLARATIONS.has(before);
      return after === '=>' || (after === '{' && !STATEMENTS.has(before));
    });
  }

  /** Whether the tokens from `first` to before `end` are assigned to or deleted. */
  isChanged(first: number, end: number): boolean {
    const { list } = this;
    if (['delete', '++', '--'].includes(list[first - 1]) || ASSIGNS.test(list[end])) return true;
    return this.listsAround(first, end).some((open) => {
      const isIndex = list[open] === '[' && /[\w$)\]]$/.test(list[open - 1]);
      return list[open] !== '(' && !isIndex && list[this.closers[open] + 1] === '=';
    });
  }

  after(opener: number): number {
    return this.closers[opener] + 1;
  }

  /** The brackets of which those tokens are a whole item, from the inside out, as in `({ a: [item] })`. */
  private listsAround(first: number, end: number): number[] {
    const open = this.openers[first];
    if (open < 0 || !BEFORE_ITEM.has(this.list[first - 1]) || !AFTER_ITEM.has(this.list[end])) return [];
    return this.list[open] === '(' ? [open] : [open, ...this.listsAround(open, this.after(open))];
  }
}
