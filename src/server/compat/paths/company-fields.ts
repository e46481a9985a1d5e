import type { CustomerDetails } from '../../../contract/customers.ts';
import type { PartnerDetails } from '../../../contract/partners.ts';
import { elementCount } from '../../../domain/instruments/elements.ts';
import { prefectures } from '../../../domain/japanese/address.ts';
import { type FieldMap, nullIfOff, numbered, onlySent, readFields, writeFields } from '../fields.ts';
import type { Payload } from '../payload.ts';

const common = {
  name: 'name',
  post_code: 'postcode',
  pref: 'prefecture',
  address1: 'address1',
  address2: 'address2',
  tel: 'phone',
  fax: 'fax',
} as const;

const partnerFields: FieldMap<PartnerDetails> = {
  text: {
    ...common,
    system_name: 'systemName',
    person: 'contactName',
    person_address: 'contactEmail',
    person_tel: 'contactPhone',
    person2: 'secondContactName',
    person_address2: 'secondContactEmail',
  },
  flag: { requestFlag: 'allowsTestRequests' },
};

const customerFields: FieldMap<CustomerDetails> = {
  text: {
    ...common,
    tanto_name: 'contactName',
    tanto_address: 'contactEmail',
    tanto_busyo: 'contactDepartment',
    tanto_tel1: 'contactPhone',
    tanto_tel2: 'contactPhone2',
    tanto_name2: 'secondContactName',
    tanto_address2: 'secondContactEmail',
  },
  flag: {
    trendFlag: 'allowsTrend',
    csvFlag: 'allowsRosterUpload',
    pdfFlag: 'allowsPdf',
    weightFlag: 'allowsPdfWeights',
    excelFlag: 'allowsExcelWeights',
    customFlag: 'allowsFileUpload',
    sslFlag: 'usesHttps',
    displayFlag: 'isVisible',
  },
};

/** Reads what partners and customers share. `pref` may be a prefecture's id, and an empty postcode comes as `-`. */
function readCommon(sent: Payload): object {
  return onlySent({
    loginId: sent.text('login_id'),
    password: sent.text('password'),
    prefecture: prefectures[Number(sent.text('pref')) - 1],
    postcode: sent.text('post_code') === '-' ? '' : undefined,
  });
}

function allElements(names: string[]): string[] {
  return Array.from({ length: elementCount }, (_, index) => names[index] ?? '');
}

export function readPartner(sent: Payload, stored?: PartnerDetails): object {
  const names = stored?.elementNames ?? [];
  const sentNames = allElements(names).map((name, index) => sent.text(`element${index + 1}`) ?? name);
  const isRenamed = sentNames.some((name, index) => name !== (names[index] ?? ''));
  return {
    ...stored,
    ...readFields(sent, partnerFields),
    ...readCommon(sent),
    elementNames: isRenamed ? sentNames : names,
  };
}

export function writePartner(partner: PartnerDetails): object {
  return {
    id: partner.id,
    type: 'partner',
    login_id: partner.owner.loginId,
    ...writeFields(partner, partnerFields),
    ...numbered('element', allElements(partner.elementNames)),
    licenses: Object.fromEntries(partner.licences.map(({ code, purchased }) => [code, purchased])),
  };
}

export function readCustomer(sent: Payload, stored?: CustomerDetails): object {
  const privacyNotice = nullIfOff(sent.isOn('privacy'), sent.textOrNull('privacyText'));
  return {
    ...stored,
    ...readFields(sent, customerFields),
    ...readCommon(sent),
    ...onlySent({ privacyNotice }),
  };
}

export function writeCustomer(customer: CustomerDetails, logoImagePath: string | null): object {
  return {
    id: customer.id,
    type: 'customer',
    partner_id: customer.partnerId,
    login_id: customer.owner.loginId,
    company_name: customer.name,
    ...writeFields(customer, customerFields),
    privacy: Number(customer.privacyNotice !== null),
    privacyText: customer.privacyNotice ?? '',
    logoImagePath,
  };
}
