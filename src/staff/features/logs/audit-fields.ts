import { quotaLabels } from '../../../domain/quotas/quotas.ts';
import { reportName } from '../../../domain/reports/catalogue.ts';
import { certificateKey, certificateName } from '../../../domain/reports/certificate.ts';
import { companies } from '../../ui/messages/companies.ts';
import { customers } from '../customers/messages.ts';
import { examinees } from '../examinees/messages.ts';
import { invitations } from '../invitations/messages.ts';
import { norms } from '../norms/messages.ts';
import { partners } from '../partners/messages.ts';

const flags = Object.entries(customers.flags).map(([name, { label }]) => [name, label] as const);

const labels: Record<string, string> = {
  ...quotaLabels,
  name: '名前',
  email: 'メールアドレス',
  duty: '権限',
  isVisible: '表示設定',
  loginId: companies.loginId,
  password: companies.password,
  postcode: companies.postcode,
  prefecture: companies.prefecture,
  address1: companies.address1,
  address2: companies.address2,
  phone: companies.phone,
  fax: companies.fax,
  contactName: companies.contactName,
  contactEmail: companies.contactEmail,
  contactPhone: companies.contactPhone,
  secondContactName: companies.secondContactName,
  secondContactEmail: companies.secondContactEmail,

  systemName: partners.systemName,
  allowsTestRequests: '検査申込ボタン',
  elementNames: partners.tabs.elements,
  licences: partners.tabs.licences,

  contactDepartment: customers.department,
  contactPhone2: customers.contactPhone2,
  privacyNotice: customers.privacySection,
  ...Object.fromEntries(flags),

  kana: examinees.kana,
  birthDate: examinees.birthDate,
  gender: examinees.gender,
  verdict: examinees.verdict,
  memo1: examinees.memo1,
  memo2: examinees.memo2,
  fields: '独自の項目',
  consentCoversResearch: '研究利用への同意',
  requiresLink: '個別リンクの必須化',
  admitById: '生年月日なしでのIDログインの許可',

  [certificateKey]: certificateName,
  ...invitations.kinds,
  ...norms.sources,
};

/** The screen's name for a field that an audit event changed. An instrument's code stays as it is. */
export function auditFieldLabel(field: string): string {
  return labels[field] ?? reportName(field);
}
