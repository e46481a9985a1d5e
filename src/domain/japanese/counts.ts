/** Writes a count with commas: `10,000`. */
export function formatCount(count: number): string {
  return count.toLocaleString('ja-JP');
}

export function formatPeople(count: number): string {
  return `${formatCount(count)}名`;
}
