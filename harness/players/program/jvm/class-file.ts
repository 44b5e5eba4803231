// Reads and writes a Java class file. See chapter 4 of The Java Virtual Machine Specification.

export const ACCESS = {
  public: 1,
  private: 2,
  static: 8,
  final: 0x10,
  interface: 0x200,
  synthetic: 0x1000,
  enum: 0x4000,
};
export const TAG = { text: 1, long: 5, double: 6, class: 7, string: 8, field: 9, method: 10, interfaceMethod: 11 };

/** By tag, for all constants but texts. */
// biome-ignore format: a table
const CONSTANT_BYTES: Record<number, number> = {
  3: 4, 4: 4, 5: 8, 6: 8, 7: 2, 8: 2, 9: 4, 10: 4, 11: 4, 12: 4, 15: 3, 16: 2, 17: 4, 18: 4, 19: 2, 20: 2,
};
const HEADER_BYTES = 8;

export interface Constant {
  readonly tag: number;
  readonly body: Buffer;
}

export interface Attribute {
  readonly name: number;
  readonly body: Buffer;
}

/** A field or a method. Names and descriptors are indexes of constants. */
export interface Member {
  access: number;
  name: number;
  readonly descriptor: number;
  readonly attributes: readonly Attribute[];
}

/** A use of some class's field or method. */
export interface Reference {
  readonly owner: string;
  readonly name: string;
  readonly descriptor: string;
}

export class ClassFile {
  /** Index 0, and the one after a long or a double, are unused. */
  readonly constants: (Constant | undefined)[] = [undefined];
  readonly access: number;
  readonly name: string;
  readonly superclass: string;
  readonly fields: Member[];
  readonly methods: Member[];
  private readonly bytes: Buffer;
  private readonly between: Buffer;
  private at = HEADER_BYTES;

  /** Throws a RangeError for a file that it cannot read. */
  constructor(bytes: Buffer) {
    this.bytes = bytes;
    for (const count = this.short(); this.constants.length < count; ) {
      const tag = this.take(1).readUInt8();
      const length = tag === TAG.text ? 2 + bytes.readUInt16BE(this.at) : CONSTANT_BYTES[tag];
      if (length === undefined) throw new RangeError(`unknown constant ${tag}`);
      this.constants.push({ tag, body: this.take(length) });
      if (tag === TAG.long || tag === TAG.double) this.constants.push(undefined);
    }
    const start = this.at;
    this.access = this.short();
    this.name = this.nameAt(this.short());
    this.superclass = this.nameAt(this.short());
    this.take(2 * this.short());
    this.between = bytes.subarray(start, this.at);
    this.fields = this.list(() => this.member());
    this.methods = this.list(() => this.member());
  }

  text(index: number): string {
    return this.constants[index]?.body.toString('utf8', 2) ?? '';
  }

  /** The text of a class or string constant. */
  nameAt(index: number): string {
    return this.text(this.constants[index]?.body.readUInt16BE() ?? 0);
  }

  indexesOf(...tags: number[]): number[] {
    return this.constants.flatMap((constant, index) => (tags.includes(constant?.tag ?? 0) ? index : []));
  }

  referenceAt(index: number): Reference {
    const { body } = this.constants[index] as Constant;
    const signature = (this.constants[body.readUInt16BE(2)] as Constant).body;
    return {
      owner: this.nameAt(body.readUInt16BE()),
      name: this.text(signature.readUInt16BE()),
      descriptor: this.text(signature.readUInt16BE(2)),
    };
  }

  references(): Reference[] {
    return this.indexesOf(TAG.field, TAG.method, TAG.interfaceMethod).map((index) => this.referenceAt(index));
  }

  methodsNamed(name: string): Member[] {
    return this.methods.filter((method) => this.text(method.name) === name);
  }

  attribute({ attributes }: Member, name: string): Buffer | undefined {
    return attributes.find((attribute) => this.text(attribute.name) === name)?.body;
  }

  /** Adds a constant that consists of indexes, and returns its own. */
  add(tag: number, ...indexes: number[]): number {
    return this.constants.push({ tag, body: shorts(...indexes) }) - 1;
  }

  addText(ascii: string): number {
    return this.constants.push({ tag: TAG.text, body: Buffer.concat([shorts(ascii.length), Buffer.from(ascii)]) }) - 1;
  }

  toBytes(): Buffer {
    return Buffer.concat([
      this.bytes.subarray(0, HEADER_BYTES),
      shorts(this.constants.length),
      ...this.constants.flatMap((constant) => (constant ? [Buffer.of(constant.tag), constant.body] : [])),
      this.between,
      ...[this.fields, this.methods].flatMap((members) => [shorts(members.length), ...members.flatMap(formatMember)]),
      this.bytes.subarray(this.at),
    ]);
  }

  private member(): Member {
    const [access, name, descriptor] = [this.short(), this.short(), this.short()];
    const attributes = this.list(() => ({ name: this.short(), body: this.take(this.take(4).readUInt32BE()) }));
    return { access, name, descriptor, attributes };
  }

  private list<Item>(read: () => Item): Item[] {
    return Array.from({ length: this.short() }, read);
  }

  private short(): number {
    return this.take(2).readUInt16BE();
  }

  private take(length: number): Buffer {
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }
}

export function shorts(...values: number[]): Buffer {
  const bytes = Buffer.alloc(2 * values.length);
  for (const [index, value] of values.entries()) bytes.writeUInt16BE(value, 2 * index);
  return bytes;
}

function formatMember({ access, name, descriptor, attributes }: Member): Buffer[] {
  return [
    shorts(access, name, descriptor, attributes.length),
    ...attributes.flatMap(({ name, body }) => [shorts(name, body.length >>> 16, body.length & 0xffff), body]),
  ];
}
