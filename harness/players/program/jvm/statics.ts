// Classes that are loaded afresh for each match must be compiled afresh too, which takes longer than most matches. So
// they are kept where clearing their static fields and running their initializers again comes to exactly the same.

import { ACCESS, type ClassFile, type Member, type Reference } from './class-file.ts';
import { referencesIn } from './instructions.ts';

export const INITIALIZER = '<clinit>';

/** Calls with no effect outside their arguments, and no input from outside them but chance. */
const PURE_CALL =
  /^java\/(lang\/(Math|String|StringBuilder|Integer|Long|Double|Float|Boolean|Character|Object|Enum)|util\/(\w*(List|Map|Set|Queue|Deque)|Stack|Vector|Arrays|Collections|Random|regex\/Pattern|concurrent\/atomic\/\w+))\.(?!get(Integer|Long|Boolean)$)|\.desiredAssertionStatus$/;

/**
 * The classes to reset, in the order in which their initializers must run. Undefined if the bot's classes cannot be
 * kept. `files` starts with the main class.
 */
export function classesToReset(files: readonly ClassFile[]): ClassFile[] | undefined {
  const lineage = (file: ClassFile | undefined): ClassFile[] =>
    file ? [...lineage(files.find(({ name }) => name === file.superclass)), file] : [];
  // Java initializes these before main, and any other class only when it is first used.
  const first = lineage(files[0]);
  const others = files.filter((file) => !first.includes(file) && !isConstant(file));
  const canRunEarly = (file: ClassFile): boolean =>
    (file.access & (ACCESS.interface | ACCESS.enum)) === 0 &&
    file.methodsNamed(INITIALIZER).every((method) => isSelfContained(file, method, []));
  return others.every(canRunEarly) && !(files[0].access & (ACCESS.interface | ACCESS.enum))
    ? [...others, ...first]
    : undefined;
}

/** The static fields that are no compile-time constants. */
export function staticState(file: ClassFile): Member[] {
  return file.fields.filter(
    (field) => field.access & ACCESS.static && !(field.access & ACCESS.final && file.attribute(field, 'ConstantValue')),
  );
}

/** Whether it is the same after a match as before. */
function isConstant(file: ClassFile): boolean {
  const state = staticState(file);
  if (file.access & ACCESS.synthetic) return state.every(({ name }) => file.text(name).startsWith('$SwitchMap$'));
  if (!(file.access & ACCESS.enum)) return state.length === 0 && file.methodsNamed(INITIALIZER).length === 0;
  const isImmutable = ({ access, descriptor }: Member): boolean =>
    (access & ACCESS.final) !== 0 && /^(\w|Ljava\/lang\/String;)$/.test(file.text(descriptor));
  const setUp = [INITIALIZER, '<init>', '$values'];
  return (
    file.fields.every((field) => field.access & (ACCESS.enum | ACCESS.synthetic) || isImmutable(field)) &&
    setUp.flatMap((name) => file.methodsNamed(name)).every((method) => isSelfContained(file, method, setUp))
  );
}

/** Whether it makes no difference when the method runs. */
function isSelfContained(file: ClassFile, method: Member, checkedMethods: readonly string[]): boolean {
  const isHarmless = ({ owner, name, descriptor }: Reference): boolean => {
    if (owner !== file.name) return PURE_CALL.test(`${owner}.${name}`);
    if (descriptor.startsWith('(')) return checkedMethods.includes(name);
    return file.fields.some((field) => file.text(field.name) === name);
  };
  return referencesIn(file, method)?.every(isHarmless) ?? false;
}
