export function sum<T>(items: Iterable<T>, value: (item: T, index: number) => number): number {
  let total = 0;
  let index = 0;
  for (const item of items) total += value(item, index++);
  return total;
}
