export const maxEmailLength = 254;

/** Narrower than the standard allows, and wide enough for the addresses that people have. */
export const emailPattern = /^[A-Za-z0-9._%+-][A-Za-z0-9._%+'-]*@(?:[A-Za-z0-9-]+\.)+[A-Za-z]{2,}$/;

/** Without what comes along from a link or a mail program: `mailto:`, a name before `<…>`, or a separator after it. */
export function bareAddress(pasted: string): string {
  const single = pasted.replace(/ ?[;,、]$/, '');
  return (/^[^<>@]*<([^<>]+)>$/.exec(single)?.[1] ?? single).replace(/^mailto:/i, '');
}

/** Whether one address gives way to another. Filling a blank, clearing and a change of case are no move. */
export function movesAddress(from: string | null, to: string | null | undefined): boolean {
  return Boolean(from && to && from.toLowerCase() !== to.toLowerCase());
}
