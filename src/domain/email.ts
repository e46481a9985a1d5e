export const maxEmailLength = 254;

/** The pattern is narrower than the standard, but wide enough for the addresses that people have. */
export const emailPattern = /^[A-Za-z0-9._%+-][A-Za-z0-9._%+'-]*@(?:[A-Za-z0-9-]+\.)+[A-Za-z]{2,}$/;

/** Strips what is pasted along with an address: `mailto:`, a name before `<…>`, or a separator after it. */
export function bareAddress(pasted: string): string {
  const single = pasted.replace(/ ?[;,、]$/, '');
  return (/^[^<>@]*<([^<>]+)>$/.exec(single)?.[1] ?? single).replace(/^mailto:/i, '');
}

/** Whether an edit replaces one address with another. Filling a blank, clearing and a change of case do not count. */
export function replacesAddress(from: string | null, to: string | null | undefined): boolean {
  return Boolean(from && to && from.toLowerCase() !== to.toLowerCase());
}
