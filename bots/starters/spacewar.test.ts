import { expect, test } from 'vitest';
import { lacks, workspace } from '../../harness/testing/workspace.ts';

test.skipIf(lacks('g++', 'javac', 'python3'))(
  'the Space War starters play alike, and win some matches against expand',
  async () => {
    const { run, json } = workspace();
    const against = async (lang, matches) => {
      const { opponents } = await json(`${lang} --vs expand -n ${matches} --seed 1 -j 1`);
      expect(opponents[0].faults).toBe(0);
      return opponents[0].mean;
    };
    for (const lang of ['cpp', 'java', 'python']) await run(`new ${lang} --lang ${lang}`);
    const mean = await against('cpp', 60);
    expect(mean).toBeGreaterThan(10);
    expect(mean).toBeLessThan(35);
    const few = await against('cpp', 12);
    expect(few).toBeGreaterThan(0);
    expect([await against('java', 12), await against('python', 12)]).toEqual([few, few]);
  },
);
