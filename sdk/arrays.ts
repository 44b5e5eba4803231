/**
 * Like `items.map`, for arrays that hot code reads. V8's own `map` makes another kind of array once its caller is
 * optimised, and all the code that has seen the first kind is then compiled again.
 */
export function mapSteadily<Item, Result>(
  items: readonly Item[],
  make: (item: Item, index: number) => Result,
): Result[] {
  const results: Result[] = [];
  for (let index = 0; index < items.length; index++) results.push(make(items[index], index));
  return results;
}
