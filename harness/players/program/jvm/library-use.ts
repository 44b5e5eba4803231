// What a bot's use of Java's library means for a JVM that outlives the match.

import { ACCESS, type ClassFile, type Reference, TAG } from './class-file.ts';

/** These keep no state between matches, except for what the host restores and what is listed below. */
const SAFE_PACKAGES =
  /^java\/(lang(\/(invoke|runtime|annotation))?|util(\/(function|stream|regex|random|concurrent(\/\w+)?))?|io|nio(\/(file|charset))?|math|text|time(\/\w+)?|awt\/geom)\/[^/]+$|^java\/(awt\/(Point|Color)|security\/SecureRandom)$/;
const UNSAFE_CLASSES =
  /\/(\w*ClassLoader|Process\w*|FileDescriptor|Console|IO|Object(In|Out)putStream|ThreadGroup|ForkJoin\w+|Recursive\w+|CompletableFuture|IdentityHashMap|WeakHashMap|ServiceLoader|ResourceBundle|StackWalker|Thread\$Builder.*)$/;
const UNSAFE_MEMBERS = [
  /^java\/lang\/System\.(?!(in|out|err|set(In|Out|Err)|exit|getenv|\w+Propert(y|ies)|arraycopy|currentTimeMillis|nanoTime|lineSeparator|gc)$)/,
  /^java\/lang\/Runtime\.(?!(getRuntime|availableProcessors|maxMemory|gc|exit|halt)$)/,
  /^java\/lang\/Class\.(?!(desiredAssertionStatus|get(Simple)?Name|getResourceAsStream|isInstance|cast)$)/,
  /^java\/lang\/invoke\/(?!(LambdaMetafactory|StringConcatFactory)\.)/,
  /^java\/.*\.(parallel\w*|\w*Virtual\w*|activeCount|getAllStackTraces|deleteOnExit)$/,
];
const DEVICE = /^\/(dev|proc)\//;

/** Whether all that it does can be undone after a match. `own` holds the names of the bot's classes. */
export function canRunWarm(file: ClassFile, own: ReadonlySet<string>): boolean {
  const isSafe = (name: string): boolean => own.has(name) || (SAFE_PACKAGES.test(name) && !UNSAFE_CLASSES.test(name));
  return (
    classesNamedIn(file).every(isSafe) &&
    !file.references().some(({ owner, name }) => UNSAFE_MEMBERS.some((unsafe) => unsafe.test(`${owner}.${name}`))) &&
    !file.indexesOf(TAG.string).some((index) => DEVICE.test(file.nameAt(index))) &&
    file.methodsNamed('finalize').length === 0
  );
}

export function classesNamedIn(file: ClassFile): string[] {
  return file.indexesOf(TAG.class).flatMap((index) => {
    const name = file.nameAt(index);
    return name.startsWith('[') ? (/L(.*);/.exec(name)?.[1] ?? []) : name;
  });
}

export function usesFiles(file: ClassFile): boolean {
  const opensByName = ({ owner, name, descriptor }: Reference): boolean =>
    /\/(Print\w+|Formatter)$/.test(owner) && name === '<init>' && descriptor.startsWith('(Ljava/lang/String;');
  return classesNamedIn(file).some((name) => /^java\/.*File/i.test(name)) || file.references().some(opensByName);
}

/**
 * Whether the order of a hash table can show. For keys with no `hashCode` of their own, that order is the same in each
 * new JVM, but not in a warm one.
 */
export function seesHashOrder(file: ClassFile): boolean {
  const goesThrough = ({ owner, name }: Reference): boolean =>
    (/^java\/.*(Map|Hashtable)$/.test(owner) && /^(keySet|values|entrySet|forEach|keys|elements)$/.test(name)) ||
    /^java\/util\/(Hash)?Set$/.test(owner) ||
    name === 'toSet';
  return file.references().some(goesThrough);
}

/** An enum's `hashCode` cannot be watched as the bot runs, so this goes by the declared types. */
export function hasEnumKeys(files: readonly ClassFile[]): boolean {
  const enums = files.filter(({ access }) => access & ACCESS.enum).map(({ name }) => name);
  const isKeyed = (text: string): boolean =>
    enums.some((name) => text.includes(`Map<L${name};`) || text.includes(`Set<L${name};`));
  return files.some((file) => file.indexesOf(TAG.text).some((index) => isKeyed(file.text(index))));
}
