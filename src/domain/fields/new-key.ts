const alphabet = 'abcdefghjkmnpqrstuvwxyz23456789';
const drawnLength = 6;

/** A key for a field that a person adds. It is drawn, so that a saved view of a deleted field never finds a new one. */
export function drawFieldKey(): string {
  const letters = Array.from(
    { length: drawnLength },
    () => alphabet[Math.floor(Math.random() * alphabet.length)],
  );
  return `f_${letters.join('')}`;
}
