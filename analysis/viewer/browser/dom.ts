type Child = Node | string | false | undefined;
type Attributes = Readonly<Record<string, string | number>>;

/** Children are appended as nodes or as text, so nobody's name or log is ever read as HTML. */
function fill<Made extends Element>(element: Made, attributes: Attributes, children: readonly Child[]): Made {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children.filter((child) => child !== false && child !== undefined));
  return element;
}

export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

export const button = (label: string, onclick: () => void): HTMLButtonElement =>
  Object.assign(el('button', { class: 'small' }, label), { onclick });

/** Leaves unchanged text alone, which spares a layout and keeps the user's selection. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** The attribute that gives an element a player's colour. */
export const tint = (player: number): Attributes => ({ 'data-player': player });

export const whole = (value: number): string => Math.floor(value).toLocaleString('en');

const COMPACT = new Intl.NumberFormat('en', { notation: 'compact' });

/** An axis's marks, all in one style. */
export const axisMarks = (marks: readonly number[]): string[] =>
  marks.map((mark) => (Math.max(...marks) < 10_000 ? String(mark) : COMPACT.format(mark)));

/** At most four digits, to fit on a planet. */
export const brief = (value: number): string => (value < 10_000 ? String(Math.floor(value)) : COMPACT.format(value));
