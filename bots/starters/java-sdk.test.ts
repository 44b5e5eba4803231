import { readdirSync } from 'node:fs';
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { lacks, workspace } from '../../harness/testing/workspace.ts';
import { bataljaEditions } from '../../sdk/games/batalja/index.ts';

/** A busy machine must fail nothing. */
const PATIENTLY = '--time-limit 20000 -j 1';
const FIRST_STATE = 'U 100 100 red\nP 1 10 20 0.6 66 red\nP 2 90 80 0.6 66 blue\nP 3 50 50 0.1 10 null\nS\n';

async function javaBot(think, fields = '') {
  const space = workspace();
  await space.run('new bot --lang java --game batalja');
  space.write(
    'bot/Igralec.java',
    `public class Igralec extends Bot {
      ${fields}
      public void think(World world) { ${think} }
      public static void main(String[] args) { System.out.println("starting"); new Igralec().play(); }
    }`,
  );
  return space;
}

/** Builds and starts a packed bot as the contest does, with no environment. */
async function playPacked({ path }, input) {
  const cwd = path('bot-submission', 'bataljaspaziale');
  await execa('javac', readdirSync(cwd), { cwd });
  return execa('java', ['Igralec'], { cwd, input });
}

describe.skipIf(lacks('javac'))('the Java SDK', () => {
  test('has a starter that plays the same matches as mybot, in every edition', async () => {
    const { run, json, read } = workspace();
    await run('new java --lang java --game batalja');
    await run('new ts');
    for (const { id } of bataljaEditions) {
      const logs = [];
      for (const bot of ['java', 'ts']) {
        await json(`play ${bot} expand --game ${id} --seed 3 --time-limit 20000 -f ${bot}.log`);
        logs.push(read(`${bot}.log`).match(/^[PFR] .*/gm));
      }
      expect(logs[0].length).toBeGreaterThan(500);
      expect(logs[0].join('\n') === logs[1].join('\n'), id).toBe(true);
    }
  });

  test('holds back prints and wrong orders, and passes figures and notes to the kit alone', async () => {
    const space = await javaBot(`
      for (int i = 0; i < 400; i++) System.out.println("Look at this, in turn " + world.time);
      if (world.mine.isEmpty() || world.enemies.isEmpty()) return;
      Planet home = world.mine.get(0), enemy = world.enemies.get(0);
      enemy.owner = Owner.ME;
      world.send(enemy, home, 5);
      world.send(home, null, 5);
      world.send(home, enemy, 5);
      world.send(home, enemy, 5);
      world.tell("nobody listens");
      world.record("last turn", world.time);
      world.note(home, "home\\nat " + world.time / 2);`);
    const report = await space.json(`bot --vs expand -n 2 --seed 1 ${PATIENTLY}`);
    expect(report.opponents[0].faults).toBe(0);
    expect(JSON.stringify(report)).toMatch(
      /send\(planet \d+, planet \d+, 5\) at time 0 was ignored: the source is not/,
    );
    await space.run('report -o matches.csv');
    expect(space.read('matches.csv')).toContain('last turn');
    expect((await space.run('check bot --time-limit 20000')).stdout).not.toContain('stderr');

    await space.run('play bot expand --seed 1 --time-limit 20000');
    const logs = readdirSync(space.path('game.logs')).map((name) => space.read('game.logs', name));
    expect(logs.join('')).toContain('Look at this, in turn 20');
    expect(logs.join('')).toContain('home at 1');

    await space.run('pack bot');
    const { stdout, stderr } = await playPacked(space, FIRST_STATE);
    expect(stdout).toBe('A 1 2\nE');
    expect(stderr).toMatch(/^starting\s+Look at this/);
    expect(stderr.length).toBeLessThan(4096);
  });

  test('gives a bot its tuned values, in the kit and in the submission', async () => {
    const space = await javaBot(
      `System.out.println("values " + greed + " " + reserve + " " + plain);
      if (reserve == 7 && greed == 1e-7 && world.time == 0) world.send(world.mine.get(0), world.enemies.get(0), 1);`,
      `double greed = parameter("greed", 1, 0, 4), plain = parameter("plain", 2, 0, 4); // č
      static final int reserve = wholeParameter("reserve", 5, 0, 20);`,
    );
    space.write('bot/bot.tuned.json', '{ "batalja": { "greed": 1e-7, "reserve": 7 }, "batalja-page": { "plain": 3 } }');
    expect((await space.run('check bot --time-limit 20000')).stdout).not.toContain('sent no ships');
    expect((await space.run('check bot --param reserve=8 --time-limit 20000')).stdout).toContain('sent no ships');
    expect((await space.run('pack bot')).exitCode).toBe(0);
    expect((await playPacked(space, FIRST_STATE)).stderr).toContain('values 1.0E-7 7 2.0');
  });

  test('shows a crash by its exception and its place in the source', async () => {
    const { run } = await javaBot('if (world.time == 3) world.planets.get(99);');
    const { stdout, stderr } = await run('check bot --time-limit 20000');
    expect(stdout + stderr).toMatch(/IndexOutOfBoundsException.*\s+\|\s+at Igralec.think\(Igralec.java:3\)/);
  });

  test('is not needed for tuned values to reach the submission', async () => {
    const declared = { value: 1, min: 0, max: 9 };
    const source = (second) => `public class Igralec { public static void main(String[] args) {
      System.err.println(System.getenv("SW_BENCH_PARAM_a") + " " + ${second});
      for (java.util.Scanner in = new java.util.Scanner(System.in); in.hasNextLine(); )
        if (in.nextLine().equals("S")) System.out.println("E");
    } }`;
    const space = workspace({
      'bot/Igralec.java': source('System.getenv("SW_BENCH_PARAM_" + "b")'),
      'bot/sw-bench.json': JSON.stringify({ parameters: { a: declared, b: declared } }),
    });
    expect((await space.run('pack bot')).stderr).toContain('cannot see where bot reads b');
    space.write('bot/Igralec.java', source('System.getenv().getOrDefault("SW_BENCH_PARAM_b", "0")'));
    await space.run('pack bot --param b=2.5');
    expect((await playPacked(space, FIRST_STATE)).stderr).toBe('1 2.5');
  });
});
