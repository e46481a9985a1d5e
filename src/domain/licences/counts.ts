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
