/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const lists = new Map<Key, Item[]>();
  for (const item of items) lists.get(keyOf(item))?.push(item) ?? lists.set(keyOf(item), [item]);
  return lists;
}
