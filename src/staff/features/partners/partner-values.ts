import type { Instrument } from '../../../contract/instruments.ts';
import { licenceCount, type PartnerDetails } from '../../../contract/partners.ts';
import { elementCount } from '../../../domain/instruments/elements.ts';
import { blankAccount, blankAddress, blankContacts } from '../../ui/form/company-form.ts';
import { toNumber } from '../../ui/form/typed-values.ts';
import type { Issues } from '../../ui/form/use-call-form.ts';
import { partners } from './messages.ts';

/** The instruments and default element names that the admin's form lists. */
export interface Catalogue {
  instruments: Instrument[];
  elementNames: string[];
}

export type Holdings = PartnerDetails['licences'];

/** Purchased totals as typed, by instrument code. */
type Totals = Record<string, string>;

const blankPartner = {
  ...blankAccount,
  ...blankAddress,
  ...blankContacts,
  systemName: '',
  allowsTestRequests: false,
};

export type PartnerValues = typeof blankPartner & { licences: Totals; elementNames: string[] };

export function holdingOf(holdings: Holdings, code: string): Holdings[number] {
  return holdings.find((holding) => holding.code === code) ?? { code, purchased: 0, reserved: 0 };
}

export function partnerValues({ instruments }: Catalogue, partner?: PartnerDetails): PartnerValues {
  const total = (code: string): string => String(holdingOf(partner?.licences ?? [], code).purchased || '');
  return {
    ...blankPartner,
    ...partner,
    loginId: partner?.owner.loginId ?? '',
    licences: Object.fromEntries(instruments.map(({ code }) => [code, total(code)])),
    elementNames: Array.from({ length: elementCount }, (_, index) => partner?.elementNames[index] ?? ''),
  };
}

/** The change from the purchased total to the typed one. Zero for unreadable text, which `totalIssues` reports. */
export function changeOf(typed: string, purchased: number): number {
  const { data = purchased } = licenceCount.safeParse(toNumber(typed) ?? 0);
  return data - purchased;
}

export function licenceChanges(totals: Totals, holdings: Holdings): Record<string, number> {
  return Object.fromEntries(
    Object.entries(totals).map(([code, typed]) => [
      code,
      changeOf(typed, holdingOf(holdings, code).purchased),
    ]),
  );
}

export function totalIssues(totals: Totals, holdings: Holdings): Issues {
  const issues: Issues = {};
  for (const [code, typed] of Object.entries(totals)) {
    const { reserved } = holdingOf(holdings, code);
    const total = licenceCount.refine((count) => count >= reserved, partners.belowReserved(reserved));
    const [issue] = total.safeParse(toNumber(typed) ?? 0).error?.issues ?? [];
    if (issue) issues[`licences.${code}`] = issue.message;
  }
  return issues;
}
