import { describe, expect, test } from 'vitest';
import { lacks, workspace } from '../../../testing/workspace.ts';

const MATCHES = 6;

/** A Batalja bot that passes. It tells on its first turn, as figures, where it runs and what `value` comes to. */
function botWith({ members = '', before = '', turn = '', after = '', value = '0', reader = 'in' }) {
  return `import java.io.*; import java.util.*;
public class Igralec {
  ${members}
  public static void main(String[] args) throws Exception {
    PrintStream out = System.out;
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    boolean isWarm = new Throwable().getStackTrace().length > 1;
    ${before}
    for (int turns = 0; ; turns++) {
      BufferedReader reader = ${reader};
      String line = reader.readLine();
      while (line != null && !line.equals("S")) line = reader.readLine();
      if (line == null) break;
      if (turns == 0) out.println("@sw-bench record " + (isWarm ? 1 : 0) + " warm\\n@sw-bench record " + (${value}) + " value");
      ${turn}
      out.println("E");
    }
    ${after}
  }
}`;
}

async function play(parts, { options = '--time-limit 20000', env = {}, matches = MATCHES } = {}) {
  const { json, read } = workspace({ 'bot/Igralec.java': botWith(parts), 'bot/data.txt': 'abc' });
  const report = await json(`bot --vs expand -n ${matches} -j 1 --seed 1 ${options}`.trim(), { env });
  const records = read('results', report.run, 'matches.jsonl').trim().split('\n').map(JSON.parse);
  const figure = (name) => records.map(({ figures }) => figures?.[name]);
  return { ...report.opponents[0], warm: figure('warm'), values: figure('value') };
}

const each = (value) => Array(MATCHES).fill(value);
const WARM_AFTER_FIRST = [0, ...each(1).slice(1)];

describe.skipIf(lacks('javac'))('a warm JVM', { timeout: 240_000 }, () => {
  // `dirt` is 0 unless an earlier match has left a trace.
  const MESS = `
    int dirt = count++ + seen.size() + Helper.next() + Helper.names.size() - 1;
    seen.add(1); Helper.names.add("b");
    if (System.setProperty("mine", "1") != null) dirt++;
    if (Locale.getDefault().getLanguage().equals("sl")) dirt++;
    Locale.setDefault(new Locale("sl"));
    if (new File("log.txt").exists() || new File("data.txt").length() != 3) dirt++;
    new FileWriter("log.txt").write("never closed");
    try (Writer data = new FileWriter("data.txt", true)) { data.write("d"); }
    System.setOut(System.err);
    switch (Kind.valueOf("A")) { case A: break; default: dirt++; }
    new Thread(() -> { for (;;) try { Thread.sleep(1); count++; } catch (Exception ignored) {} }).start();`;
  const MEMBERS = `static int count; static final List<Integer> seen = new ArrayList<>(); enum Kind { A, B }
    static class Helper { static int calls; static int next() { return calls++; } static final List<String> names = NAMES; }`;

  test.each([
    ['keeps', 'new ArrayList<>(Arrays.asList("a"))'],
    ['reloads', 'new ArrayList<>(Collections.nCopies(seen.size() + 1, "a"))'],
  ])('starts each match clean when it %s the classes', async (_, names) => {
    const played = await play({
      members: MEMBERS.replace('NAMES', names),
      before: MESS,
      value: 'dirt',
      reader: 'new BufferedReader(new InputStreamReader(System.in))',
      after: 'for (;;) {}',
    });
    expect(played).toMatchObject({ faults: 0, warm: WARM_AFTER_FIRST, values: each(0) });
  });

  test('gives each match its own seed, and survives an exit on the way out', async () => {
    const parts = {
      members: 'static final int SEED = Integer.parseInt(System.getenv("SW_BENCH_SEED")) % 100000;',
      before: 'try {',
      value: 'SEED',
      after: '} finally { System.exit(0); }',
    };
    const [warm, cold] = await Promise.all([play(parts), play(parts, { env: { SW_BENCH_COLD_JVM: '1' } })]);
    expect(warm).toMatchObject({ faults: 0, warm: WARM_AFTER_FIRST, values: cold.values });
    expect(cold.warm).toEqual(each(0));
    expect(new Set(cold.values).size).toBe(MATCHES);
  });

  test.each([
    [
      'reads the descriptor itself',
      { before: 'in = new BufferedReader(new InputStreamReader(new FileInputStream(FileDescriptor.in)));' },
    ],
    ['depends on the order of identity hashes', { before: 'new HashSet<Object>().add(new Igralec());' }],
  ])('is not used for a bot that %s', async (_, parts) => {
    expect(await play(parts)).toMatchObject({ faults: 0, warm: each(0) });
  });

  test('is given up on for a bot whose threads cannot be ended', async () => {
    const { faults, warm } = await play({
      before: 'java.util.concurrent.Executors.newFixedThreadPool(1).submit(() -> {});',
    });
    expect({ faults, warm }).toEqual({ faults: 0, warm: [0, 1, 1, 1, 0, 0] });
  });

  test("leaves a fault to a new JVM, with that JVM's own words", async () => {
    const { faults, warm, troubles } = await play({
      turn: 'if (turns == 2) { System.err.println("bye"); System.exit(3); }',
    });
    expect({ faults, warm }).toEqual({ faults: MATCHES, warm: each(0) });
    expect(troubles[0].example.fault).toMatchObject({ message: 'it exited with status 3', log: 'bye\n' });
  });

  test.each([0, 3])('does not hide a time-out on turn %i', async (turn) => {
    const played = await play({ turn: `if (turns == ${turn}) Thread.sleep(isWarm ? 20 : 400);` }, { options: '' });
    expect(played).toMatchObject({ faults: MATCHES, troubles: [{ kind: 'timeout' }] });
    expect(played.slowestReply).toMatchObject({ limitMs: 100, opponentMs: 0 });
    expect(played.slowestReply.ms).toBeGreaterThanOrEqual(100);
  });

  test('hands a match with a slow reply to a new JVM', async () => {
    const played = await play(
      { turn: 'if (turns == 3 && isWarm) Thread.sleep(800);' },
      { options: '--time-limit 1000' },
    );
    expect(played).toMatchObject({ faults: 0, warm: each(0) });
  });
});
