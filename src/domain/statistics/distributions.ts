import { compiled, incbi, ndtr } from 'cephes';

// Cephes is WebAssembly, which the pages' Content Security Policy forbids, so no browser code may import this file.
await compiled;

/** The share of a standard normal distribution below `z`. */
export const normalCdf: (z: number) => number = ndtr;

/**
 * Student's t at 0.975, for a 95% interval. It comes from the inverse incomplete beta function, because
 * Cephes's own t quantile takes only whole degrees of freedom, and Welch's are fractions.
 */
export function t95(degrees: number): number {
  const x = incbi(0.5, degrees / 2, 0.95);
  return Math.sqrt((degrees * x) / (1 - x));
}
