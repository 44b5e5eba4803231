// A bot with values chosen by hand is called `NAME[a=1,b=2]`, so that it is never taken for the bot's previous version.

import { existsSync } from 'node:fs';
import type { Values } from '../../sdk/parameters.ts';

/** `NAME@prev`, or `NAME@` and four or more digits of a hash. */
export const VERSIONED = /^(.+)@(prev|[0-9a-f]{4,})$/;

export function formatVariantName(name: string, params: Values): string {
  return `${name}[${Object.entries(params)
    .map((param) => param.join('='))
    .join(',')}]`;
}

/** A file may have such a name too, and then it is the bot. */
export function parseVariantName(text: string): { readonly name: string; readonly params?: Values } {
  const [, name, list] = text.match(/^(.+)\[(\w+=[^,\]]+(?:,\w+=[^,\]]+)*)\]$/) ?? [];
  if (name === undefined || existsSync(text)) return { name: text };
  return {
    name,
    params: Object.fromEntries(
      list
        .split(',')
        .map((param) => param.split('='))
        .map(([key, value]) => [key, Number(value)]),
    ),
  };
}
