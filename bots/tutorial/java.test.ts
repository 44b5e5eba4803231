import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { kitPath } from '../../harness/system/kit.ts';
import { lacks, workspace } from '../../harness/testing/workspace.ts';

const page = readFileSync(kitPath('docs', 'java.md'), 'utf8');

/** The bot's source after each step of the page, in which a listed member replaces any other of its name. */
function sourcesByStep() {
  const members = new Map([['main', 'public static void main(String[] args) { new Igralec().play(); }']]);
  return [...page.matchAll(/^## Step \d[\s\S]*?```java\n([^`]*)```/gm)].map(([, listing]) => {
    for (const member of listing.split('\n\n')) members.set(member.match(/(\w+)(?:\(| =)/)[1], member);
    return `public class Igralec extends Bot {\n${[...members.values()].join('\n\n')}}\n`;
  });
}

test.skipIf(lacks('javac'))("the Java page's steps lead from the starter to 80 or more against expand", async () => {
  const { run, json, write } = workspace();
  await run('new jbot --lang java --game batalja');
  const mean = async () => {
    const { opponents } = await json('jbot --vs expand -n 60 --seed 1 --time-limit 20000 -j 1');
    expect(opponents[0].faults).toBe(0);
    return opponents[0].mean;
  };
  const means = [await mean()];
  for (const source of sourcesByStep()) {
    write('jbot/Igralec.java', source);
    means.push(await mean());
  }
  expect(means).toHaveLength(5);
  expect(means).toEqual(means.toSorted((a, b) => a - b));
  expect(means[3]).toBeGreaterThanOrEqual(80);
  expect(means[4]).toBe(means[3]);
});
