/** Values closer than this count as equal, because the difference is floating-point noise. */
export const tolerance = 1e-9;

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function at<T>(values: readonly T[], index: number): T {
  const value = values[index];
  if (value === undefined) throw new RangeError(`No value at index ${index} of ${values.length}`);
  return value;
}

export function isComplete<T>(values: (T | null)[]): values is T[] {
  return !values.includes(null);
}

export function dot(left: readonly number[], right: readonly number[]): number {
  return left.reduce((total, value, index) => total + value * at(right, index), 0);
}

export function inGroups<Item>(items: Item[], size: number): Item[][] {
  const count = Math.ceil(items.length / size);
  return Array.from({ length: count }, (_, i) => items.slice(i * size, (i + 1) * size));
}

/** Groups items by a key, in the order in which the keys first appear. `Map.groupBy` is too new for Node 20. */
export function groupedBy<Item>(items: Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key) ?? [];
    group.push(item);
    groups.set(key, group);
  }
  return groups;
}
