import { quote } from '../text.ts';
import type { BadOrders } from '../view/order-book.ts';

/** A program's lines that the judge passes over in silence, counted by reason. */
export class IgnoredLines {
  private byReason: Map<string, BadOrders> | undefined = undefined;

  note(line: string, reason: string): void {
    this.byReason ??= new Map();
    const known = this.byReason.get(reason);
    if (known) known.count++;
    else this.byReason.set(reason, { count: 1, example: `${quote(line)} was ignored: ${reason}` });
  }

  list(): BadOrders[] {
    return [...(this.byReason?.values() ?? [])];
  }
}
