export interface Usage {
  reservedCount: number;
  finishedCount: number;
}

/** Adds `remainingCount`: the reserved licences whose sittings are not finished yet. */
export function withRemaining<Counts extends Usage>(counts: Counts): Counts & { remainingCount: number } {
  return { ...counts, remainingCount: counts.reservedCount - counts.finishedCount };
}

/** Adds what a partner can still sell, and what remains to be finished. */
export function withStockCounts<Counts extends Usage & { purchasedCount: number }>(
  counts: Counts,
): Counts & { sellableCount: number; remainingCount: number } {
  return { ...withRemaining(counts), sellableCount: counts.purchasedCount - counts.reservedCount };
}

/** A test holds `held` licences. Its partner gave `granted` of them, and the rest use the customer's allowance. */
export interface TestLicences {
  held: number;
  granted: number;
}

export function drawnFromAllowance({ held, granted }: TestLicences): number {
  return Math.max(0, held - granted);
}

/** Applies a change of seats. A partner's change moves the grant too, so it never costs the customer allowance. */
export function afterChange({ held, granted }: TestLicences, change: number, isGrant: boolean): TestLicences {
  const next = held + change;
  if (!isGrant) return { held: next, granted };
  return { held: next, granted: Math.min(next, granted + Math.max(0, change)) };
}
