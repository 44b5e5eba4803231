/** The first item with the highest value. Items valued undefined are passed over, so there may be none. */
export function best<Item>(items: readonly Item[], value: (item: Item) => number | undefined): Item | undefined {
  let chosen: Item | undefined;
  let highest = Number.NEGATIVE_INFINITY;
  for (const item of items) {
    const itemValue = value(item);
    if (itemValue !== undefined && itemValue > highest) {
      chosen = item;
      highest = itemValue;
    }
  }
  return chosen;
}
