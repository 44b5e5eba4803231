// Decides, match by match, whether a Java bot gets a warm JVM or a new one. A warm JVM must never change a result, so
// new ones are used until the bot has shown that it has time to spare in them, and again whenever there is doubt.

import { availableParallelism, totalmem } from 'node:os';
import { builtFolder } from '../../../bots/programs/cache.ts';
import { launchOf } from '../../../bots/programs/launch.ts';
import { isFolder } from '../../../system/files.ts';
import type { MatchContext } from '../../player.ts';
import { type HostStarter, inNewProcess, type Showing } from '../program-host.ts';
import { hostFolder } from './host-classes.ts';
import { WarmJvm } from './warm-jvm.ts';
import { planFor, type WarmPlan } from './warm-plan.ts';

/** Of the limit on a reply: what leaves time to spare in a new JVM, and what is sure to in a warm one. */
const COLD_SHARE = 3 / 4;
const WARM_SHARE = 1 / 6;
/** In real time a few slow answers are free, so there the shares are of several looks. */
const LOOKS = 4;
/** Warm matches between two cold ones: at first, and at most. */
const FIRST_GAP = 50;
const MAX_GAP = 400;
const HARD_CPU_MS = 2500;
const MAX_COLD_RUN = 64;
const MAX_UNCLEAN_IN_A_ROW = 3;
/** All workers' JVMs together take about a quarter of the memory at most. */
const JVM_BYTES = 2 ** 27;
const MAX_JVMS = Math.max(4, totalmem() / 4 / availableParallelism() / JVM_BYTES);
/** In seats played: a JVM that has not been used for this long makes room for another bot's. */
const STALE_AFTER = 500;

const bots = new Map<string, WarmBot | undefined>();
const idle = new Map<WarmJvm, { readonly bot: WarmBot; readonly since: number }>();
let seatsPlayed = 0;

/** How to run a program in this match, which is on the virtual clock. */
export function hostFor(codeHash: string, match: MatchContext): HostStarter {
  const { java } = launchOf(codeHash);
  // What a bot has shown in one game, under one limit, says nothing of another.
  const key = `${codeHash} ${match.game.id} ${match.budgetMs}`;
  if (java && !match.isFinal && !bots.has(key) && !process.env.SW_BENCH_COLD_JVM && isFolder(hostFolder())) {
    const plan = planFor(builtFolder(codeHash), java);
    bots.set(key, plan && new WarmBot(codeHash, plan));
  }
  return bots.get(key)?.hostFor(match) ?? inNewProcess(codeHash);
}

class WarmBot {
  private readonly codeHash: string;
  private readonly plan: WarmPlan;
  /** Cold matches that must go well before the next warm one, and how many the next doubt will call for. */
  private coldDue = 1;
  private coldRun = 1;
  private warmLeft = FIRST_GAP;
  private gap = FIRST_GAP;
  private unclean = 0;
  private thinksHard = false;

  constructor(codeHash: string, plan: WarmPlan) {
    this.codeHash = codeHash;
    this.plan = plan;
  }

  hostFor({ game, budgetMs, isFinal }: MatchContext): HostStarter {
    seatsPlayed++;
    const limitMs = game.pace.kind === 'turns' ? budgetMs : LOOKS * budgetMs;
    const jvm = isFinal || this.coldDue > 0 ? undefined : this.takeJvm();
    if (jvm === undefined) return inNewProcess(this.codeHash, (showing) => this.noteCold(showing, limitMs));
    return (variables, listener) => {
      jvm.begin(variables, limitMs * (jvm.matches === 0 ? COLD_SHARE : WARM_SHARE), listener);
      const { process, folder } = jvm;
      return {
        process,
        folder,
        isWarm: true,
        stop: () => jvm.mute(),
        release: (showing) => this.release(jvm, showing?.hadFault),
      };
    };
  }

  private takeJvm(): WarmJvm | undefined {
    for (const [jvm, { bot, since }] of idle) {
      if (bot !== this && seatsPlayed - since < STALE_AFTER) continue;
      idle.delete(jvm);
      if (bot === this && jvm.isAlive) return jvm;
      jvm.discard();
    }
    // Where the classes are thrown away after each match, the optimising compiler seldom repays its work.
    const optimises = this.plan.keepsClasses || this.thinksHard;
    return idle.size < MAX_JVMS ? new WarmJvm(this.codeHash, this.plan, optimises) : undefined;
  }

  private noteCold({ slowestReplyMs = 0, wasLate, cpuMs }: Showing, limitMs: number): void {
    this.thinksHard ||= cpuMs > HARD_CPU_MS;
    if (wasLate || slowestReplyMs > COLD_SHARE * limitMs) this.doubt();
    else this.coldDue = Math.max(0, this.coldDue - 1);
  }

  /** Resolves to whether the match counts. */
  private async release(jvm: WarmJvm, hadFault = false): Promise<boolean> {
    const isClean = !jvm.isUnfit && (await jvm.cleanUp());
    this.unclean = isClean ? 0 : this.unclean + 1;
    if (jvm.isUnfit || this.unclean >= MAX_UNCLEAN_IN_A_ROW) this.coldDue = Number.POSITIVE_INFINITY;
    if (isClean) idle.set(jvm, { bot: this, since: seatsPlayed });
    else jvm.discard();
    if (jvm.wasSlow) this.doubt();
    else this.noteWarm();
    return !hadFault && !jvm.wasSlow && !jvm.isUnfit;
  }

  private noteWarm(): void {
    this.coldRun = Math.max(1, this.coldRun - 1);
    if (--this.warmLeft > 0) return;
    this.gap = Math.min(MAX_GAP, 2 * this.gap);
    this.warmLeft = this.gap;
    this.coldDue = Math.max(1, this.coldDue);
  }

  private doubt(): void {
    this.coldDue = Math.max(this.coldDue, this.coldRun);
    this.coldRun = Math.min(MAX_COLD_RUN, 2 * this.coldRun);
  }
}
