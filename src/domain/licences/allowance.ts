/** A test holds `held` licences. Its partner gave `granted` of them, and the rest use the customer's allowance. */
export interface Holding {
  held: number;
  granted: number;
}

export function drawnFromAllowance({ held, granted }: Holding): number {
  return Math.max(0, held - granted);
}

/** Applies a change of seats. A partner's change moves the grant too, so it never costs the customer allowance. */
export function afterChange({ held, granted }: Holding, change: number, isGrant: boolean): Holding {
  const next = held + change;
  if (!isGrant) return { held: next, granted };
  return { held: next, granted: Math.min(next, granted + Math.max(0, change)) };
}
