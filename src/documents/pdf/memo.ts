/**
 * A cache of bounded size, in two generations. An entry that is used again moves to the young one, so a
 * report's fixed texts stay cached while the names of 10,000 people pass through.
 */
export function createMemo<T>(size: number): (key: string, compute: () => T) => T {
  let young = new Map<string, T>();
  let old = new Map<string, T>();

  return (key, compute) => {
    const known = young.get(key);
    if (known !== undefined) return known;

    const value = old.get(key) ?? compute();
    if (young.size >= size) {
      old = young;
      young = new Map();
    }
    young.set(key, value);
    return value;
  };
}
