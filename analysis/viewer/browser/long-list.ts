import { el } from './dom.ts';

const ROWS_PER_BLOCK = 40;
/** A guess at a row's height, for the blocks that have never been in sight. */
const ROW_PIXELS = 22;

/** A scrolling list of any length, with rows of any height. Rows come in blocks, and only those near the view exist. */
export class LongList {
  readonly element = el('div', { class: 'long-list' });
  private readonly makeRow: (index: number) => HTMLElement;
  private readonly blocks: HTMLElement[] = [];
  private readonly filled = new Set<HTMLElement>();
  private readonly observer: IntersectionObserver;
  private length = 0;

  constructor(makeRow: (index: number) => HTMLElement) {
    this.makeRow = makeRow;
    this.observer = new IntersectionObserver(
      (changes) => {
        for (const { target, isIntersecting } of changes)
          if (isIntersecting) this.fill(target as HTMLElement);
          else this.empty(target as HTMLElement);
      },
      { root: this.element, rootMargin: '300px' },
    );
  }

  /** The first `unchanged` rows are kept, and with them the focus, or a click that is under way. */
  resize(length: number, unchanged: number): void {
    const { blocks } = this;
    this.length = length;
    for (const block of blocks.splice(Math.ceil(length / ROWS_PER_BLOCK))) {
      this.observer.unobserve(block);
      this.filled.delete(block);
      block.remove();
    }
    while (blocks.length * ROWS_PER_BLOCK < length) {
      const block = el('div', { 'data-first': blocks.length * ROWS_PER_BLOCK });
      blocks.push(this.element.appendChild(block));
      this.observer.observe(block);
    }
    for (const block of blocks.slice(Math.floor(unchanged / ROWS_PER_BLOCK))) {
      for (const row of [...block.children].slice(Math.max(0, unchanged - firstRowIn(block)))) row.remove();
      if (this.filled.has(block)) this.fill(block);
      else block.style.height = `${this.rowsIn(block) * ROW_PIXELS}px`;
    }
  }

  /** The rows that exist, each with its index. */
  rows(): [number, HTMLElement][] {
    return [...this.filled].flatMap((block) =>
      [...block.children].map((row, index): [number, HTMLElement] => [firstRowIn(block) + index, row as HTMLElement]),
    );
  }

  /** Scrolls no further than it takes to show a row, and a little of what follows. The page itself stays put. */
  reveal(index: number): HTMLElement {
    const { element, blocks } = this;
    const block = Math.floor(index / ROWS_PER_BLOCK);
    // Its neighbours too, whose true heights would otherwise move it a moment later.
    for (const near of blocks.slice(Math.max(0, block - 1), block + 2)) this.fill(near);
    const row = blocks[block].children[index % ROWS_PER_BLOCK] as HTMLElement;
    const showingBottom = row.offsetTop + row.offsetHeight + ROW_PIXELS - element.clientHeight;
    element.scrollTop = Math.min(row.offsetTop, Math.max(element.scrollTop, showingBottom));
    return row;
  }

  close(): void {
    this.observer.disconnect();
  }

  private rowsIn(block: HTMLElement): number {
    return Math.min(ROWS_PER_BLOCK, this.length - firstRowIn(block));
  }

  private fill(block: HTMLElement): void {
    if (!block.isConnected) return;
    for (let row = block.children.length; row < this.rowsIn(block); row++)
      block.append(this.makeRow(firstRowIn(block) + row));
    block.style.height = '';
    this.filled.add(block);
  }

  private empty(block: HTMLElement): void {
    if (!this.filled.has(block) || block.contains(document.activeElement)) return;
    block.style.height = `${block.offsetHeight}px`;
    block.replaceChildren();
    this.filled.delete(block);
  }
}

const firstRowIn = (block: HTMLElement): number => Number(block.dataset.first);
