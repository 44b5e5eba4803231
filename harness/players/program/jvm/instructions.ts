// Walks a method's bytecode. See chapter 6 of The Java Virtual Machine Specification.

import type { ClassFile, Member, Reference } from './class-file.ts';

const CODE_AT = 8;
/** From getstatic to invokeinterface. */
const [FIRST_REFERENCE, LAST_REFERENCE] = [0xb2, 0xb9];
/** tableswitch, lookupswitch, invokedynamic and wide. */
const NOT_FOLLOWED = [0xaa, 0xab, 0xba, 0xc4];
/** The first and last opcodes of a range, and the bytes of their operands. Others have none. */
// biome-ignore format: a table
const OPERAND_BYTES = [
  [0x10, 0x10, 1], [0x11, 0x11, 2], [0x12, 0x12, 1], [0x13, 0x14, 2], [0x15, 0x19, 1], [0x36, 0x3a, 1],
  [0x84, 0x84, 2], [0x99, 0xa8, 2], [0xa9, 0xa9, 1], [0xb2, 0xb8, 2], [0xb9, 0xb9, 4], [0xbb, 0xbb, 2],
  [0xbc, 0xbc, 1], [0xbd, 0xbd, 2], [0xc0, 0xc1, 2], [0xc5, 0xc5, 3], [0xc6, 0xc7, 2], [0xc8, 0xc9, 4],
];

/** The fields and methods that a method uses. Undefined if it does something that is not followed here. */
export function referencesIn(file: ClassFile, method: Member): Reference[] | undefined {
  const code = file.attribute(method, 'Code');
  if (code === undefined) return undefined;
  const references: Reference[] = [];
  for (let at = CODE_AT; at < CODE_AT + code.readUInt32BE(4); ) {
    const opcode = code[at];
    if (NOT_FOLLOWED.includes(opcode)) return undefined;
    if (opcode >= FIRST_REFERENCE && opcode <= LAST_REFERENCE)
      references.push(file.referenceAt(code.readUInt16BE(at + 1)));
    at += 1 + (OPERAND_BYTES.find(([first, last]) => opcode >= first && opcode <= last)?.[2] ?? 0);
  }
  return references;
}
