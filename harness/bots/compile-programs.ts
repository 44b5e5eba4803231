import type { NamedBot } from '../model/build.ts';

/** Loads the compiler's code only if there is a program among the bots. */
export async function compilePrograms(bots: readonly NamedBot[]): Promise<void> {
  for (const { name, build } of bots)
    if (build.kind === 'program') await (await import('./programs/compile.ts')).compileProgram(name, build);
}
