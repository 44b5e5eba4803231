/** The first item with the highest value. Items valued undefined are passed over, so there may be none. */
export function best<Item>(
  items: readonly Item[],
  value: (item: Item, index: number) => number | undefined,
): Item | undefined {
  let chosen: Item | undefined;
  let highest = Number.NEGATIVE_INFINITY;
  for (let index = 0; index < items.length; index++) {
    const item = items[index];
    const itemValue = value(item, index);
    if (itemValue !== undefined && itemValue > highest) {
      chosen = item;
      highest = itemValue;
    }
  }
  return chosen;
}
