// The changes that let a bot's classes run in the host. No instruction moves, so no offset needs mending.

import { ACCESS, type ClassFile, type Constant, shorts, TAG } from './class-file.ts';
import { INITIALIZER, staticState } from './statics.ts';

const HOOKS = 'swbench/Hooks';
const HOOKED = /^java\/lang\/(System\.(exit|getenv)\(|Thread\.sleep\(J\))/;
const NAME_AND_TYPE = 12;
const [ALOAD_0, INVOKESTATIC, IRETURN] = [0x2a, 0xb8, 0xac];

/** Points the calls that concern the whole process at the methods of the same names in Hooks.java. */
export function redirectCalls(file: ClassFile): void {
  const hooks = file.add(TAG.class, file.addText(HOOKS));
  for (const index of file.indexesOf(TAG.method)) {
    const { owner, name, descriptor } = file.referenceAt(index);
    if (HOOKED.test(`${owner}.${name}${descriptor}`)) (file.constants[index] as Constant).body.writeUInt16BE(hooks);
  }
}

/** Turns the static initializer into a method that the host can call before each match. */
export function makeResettable(file: ClassFile): void {
  for (const field of staticState(file)) field.access &= ~ACCESS.final;
  for (const method of file.methodsNamed(INITIALIZER)) {
    method.name = file.addText('swbench$initialize');
    method.access = ACCESS.private | ACCESS.static | ACCESS.synthetic;
  }
}

/** Gives a class that has no `hashCode` one that tells the host of its use. */
export function watchIdentityHash(file: ClassFile): void {
  const hasOwn = file.methodsNamed('hashCode').some(({ descriptor }) => file.text(descriptor) === '()I');
  if (hasOwn || file.superclass !== 'java/lang/Object' || file.access & ACCESS.interface) return;
  const signature = file.add(NAME_AND_TYPE, file.addText('identityHash'), file.addText('(Ljava/lang/Object;)I'));
  const hook = file.add(TAG.method, file.add(TAG.class, file.addText(HOOKS)), signature);
  const code = Buffer.concat([Buffer.of(ALOAD_0, INVOKESTATIC), shorts(hook), Buffer.of(IRETURN)]);
  // A stack of one and one local; then the code, with no handlers and no attributes.
  const body = Buffer.concat([shorts(1, 1, 0, code.length), code, shorts(0, 0)]);
  file.methods.push({
    access: ACCESS.public | ACCESS.synthetic,
    name: file.addText('hashCode'),
    descriptor: file.addText('()I'),
    attributes: [{ name: file.addText('Code'), body }],
  });
}
