import type { PartnerDetails } from '../../../contract/partners.ts';
import type { Payload } from '../payload.ts';

/** A map by code, or a list beside the codes in `licensesKey`. */
function readTotals(sent: Payload, name: string): { code: string; total: number | null | undefined }[] {
  const totals = sent.nested(name);
  const codes = totals?.isList ? sent.nested('licensesKey') : undefined;
  return totals?.each((key) => ({ code: codes?.text(key) ?? key, total: totals.number(key) })) ?? [];
}

/** By instrument code. A blank count is left out. */
export function readLicenceTotals(sent: Payload): Record<string, number> {
  const totals = [...readTotals(sent, 'licenses'), ...readTotals(sent, 'licensesBody')];
  return Object.fromEntries(totals.flatMap(({ code, total }) => (total == null ? [] : [[code, total]])));
}

/** Old callers send totals, and we take differences. */
export function readLicenceChanges(
  sent: Payload,
  held: PartnerDetails['licences'] = [],
): Record<string, number> {
  const changes = Object.entries(readLicenceTotals(sent)).map(([code, total]) => {
    const purchased = held.find((licence) => licence.code === code)?.purchased ?? 0;
    return [code, total - purchased];
  });
  return Object.fromEntries(changes.filter(([, change]) => change !== 0));
}
