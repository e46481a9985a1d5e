// Reads and writes a pack's JSON by path, before its shape has been checked.

export type Path = (string | number)[];
type Branch = Record<string | number, unknown>;

/** Parses a path, written either as `items[3].a.scale` or as `items.3.a.scale`. */
export function pathOf(written: string): Path {
  return written
    .split(/[.[\]"]+/)
    .filter(Boolean)
    .map((step) => (/^\d+$/.test(step) ? Number(step) : step));
}

export function valueAt(root: unknown, path: Path): unknown {
  return path.reduce<unknown>((value, step) => (value as Branch | undefined)?.[step], root);
}

export function listAt(root: unknown, path: Path): unknown[] {
  const value = valueAt(root, path);
  return Array.isArray(value) ? value : [];
}

/** Makes an object without a prototype, because some of its keys come from an uploaded file. */
export const newBranch = (): Branch => Object.create(null);

export function setAt(root: unknown, path: Path, value: unknown): void {
  let branch = root as Branch;
  for (const [depth, step] of path.entries()) {
    const next = path[depth + 1];
    if (next === undefined) branch[step] = value;
    else branch[step] ??= typeof next === 'number' ? [] : newBranch();
    branch = branch[step] as Branch;
  }
}
