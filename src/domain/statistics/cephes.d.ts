// The package's `exports` leave out its own type declarations.
declare module 'cephes' {
  export const compiled: Promise<void>;
  export function ndtr(z: number): number;
  export function incbi(a: number, b: number, p: number): number;
}
