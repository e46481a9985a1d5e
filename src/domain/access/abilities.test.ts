import { expect, test } from 'vitest';
import { abilities, can, duties, roles } from './abilities.ts';

// Screens and operations also check abilities that no call names, which docs/developing/access.md cannot show.

const holders = (ability) =>
  roles
    .flatMap((role) => (role === 'admin' ? ['owner'] : duties).map((duty) => ({ role, duty })))
    .filter((account) => can(account, ability))
    .map(({ role, duty }) => (duty === 'owner' ? role : `${role}/${duty}`))
    .join(' ');

const everyone = 'admin partner partner/viewer partner/setup customer customer/viewer customer/setup';
const owners = 'admin partner customer';
const preparers = 'admin partner partner/setup customer customer/setup';
const readers = 'admin partner partner/viewer customer customer/viewer';

test('who holds each ability', () => {
  expect(Object.fromEntries(abilities.map((ability) => [ability, holders(ability)]))).toEqual({
    'session.use': everyone,
    'integration.manage': owners,
    'partnerIntegration.manage': 'admin partner',
    'admins.manage': 'admin',
    'signIns.manage': 'admin',
    'logs.read': 'admin',
    'news.write': 'admin',
    'outbox.read': 'admin',
    'instruments.manage': 'admin',
    'invoices.manage': 'admin',
    'quotas.manage': 'admin',
    'rawData.export': 'admin',
    'partners.manage': 'admin',
    'invoices.read': 'admin partner',
    'partners.editDetails': 'admin partner',
    'partnerAccounts.manage': 'admin partner',
    'partnerFiles.manage': 'admin partner',
    'accounts.manage': owners,
    'interviews.assign': owners,
    'interviews.manage': owners,
    'interviews.rate': 'partner partner/viewer customer customer/viewer',
    'figures.read': preparers,
    'files.read': owners,
    'files.upload': owners,
    'tests.manage': preparers,
    'licences.read': 'admin partner partner/setup',
    'customers.list': 'admin partner partner/viewer partner/setup',
    'customers.manage': 'admin partner',
    'tests.read': everyone,
    'tests.create': preparers,
    'examinees.read': readers,
    'examinees.invite': owners,
    'reports.read': readers,
    'reports.export': owners,
    'groupReports.read': owners,
    'credentials.read': owners,
    'examinees.edit': owners,
    'examinees.assist': owners,
    'examinees.decide': owners,
    'privacy.manage': owners,
    'rosters.import': owners,
    'paper.import': owners,
    'tests.delete': owners,
    'weights.chooseForPdf': owners,
    'weights.chooseForExcel': owners,
    'tests.preview': preparers,
    'applications.send': 'customer customer/setup',
    'applications.use': preparers,
    'analysis.read': owners,
    'norms.manage': owners,
    'tests.rescore': owners,
    'weights.manage': preparers,
    'applications.decide': 'admin partner',
    'results.export': owners,
  });
});
