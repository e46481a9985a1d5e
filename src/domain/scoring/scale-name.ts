/** A partner's own names for scales, by scale id. */
export type ScaleNames = Record<string, string>;

/** Gives the partner's name for a scale, or the pack's name if the partner's is blank. */
export function scaleName(scale: { id: string; name: string }, scaleNames: ScaleNames): string {
  return scaleNames[scale.id]?.trim() || scale.name;
}
