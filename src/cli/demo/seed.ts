import { calls } from '../../contract/calls.ts';
import type { Pack } from '../../domain/instruments/pack.ts';
import { loadPackFile } from '../../server/features/instruments/pack-file.ts';
import { installedPath } from '../../server/platform/installation.ts';
import { billingSteps, seedNews, seedTerms } from './back-office.ts';
import { busyCompanies, type DemoCustomer, type DemoTest, demoPartners } from './invented.ts';
import { dayFromToday, minuteMs, type Stage, type Step, signInAt } from './stage.ts';
import { takeTest } from './take-test.ts';
import { seedThisWeek } from './this-week.ts';

const startOf = (test: DemoTest): Date => dayFromToday(test.days[0], '09:00');

const contact = { contactName: '架空 花子', contactEmail: 'demo@example.com' };

async function readShippedPack(code: string): Promise<Pack> {
  const { pack } = await loadPackFile(installedPath(`instruments/${code.toLowerCase()}/pack.json`));
  return pack;
}

async function seedTest(stage: Stage, partner: string, customerId: string, test: DemoTest): Promise<void> {
  const [firstDay, lastDay] = test.days;
  const startsAt = startOf(test);
  const staff = await signInAt(stage, startsAt, partner);
  const { id, key } = await staff.call(calls.createTest, {
    params: { id: customerId },
    body: {
      name: test.name,
      seats: test.seats,
      startsAt: startsAt.toISOString(),
      endsAt: dayFromToday(lastDay, '23:59').toISOString(),
      showsResult: true,
      parts: test.codes.map((code) => ({ code, weights: test.weights })),
    },
  });

  const packs = await Promise.all(test.codes.map(readShippedPack));
  const slips = await staff.call(calls.getSlips, { params: { id }, query: { dryRun: 'true' } });
  const daysSoFar = Math.min(lastDay, 0) - firstDay;
  for (const { number, loginId } of slips.items.slice(0, test.finished + test.inProgress)) {
    const minutes = Math.floor(Math.random() * daysSoFar) * 24 * 60 + Math.random() * 13 * 60;
    const startedAt = new Date(startsAt.getTime() + minutes * minuteMs);
    await takeTest(stage, packs, { key, loginId, startedAt, finishes: number <= test.finished });
  }
}

/** Gives the steps that will make its tests. */
async function seedCustomer(
  stage: Stage,
  partner: { id: string; loginId: string },
  customer: DemoCustomer,
): Promise<Step[]> {
  const staff = await signInAt(stage, dayFromToday(-130, '10:00'), partner.loginId);
  const { id } = await staff.call(calls.createCustomer, {
    params: { id: partner.id },
    body: { ...contact, name: customer.name, loginId: customer.loginId, password: stage.password },
  });
  return customer.tests.map((test) => ({
    at: startOf(test),
    run: () => seedTest(stage, partner.loginId, id, test),
  }));
}

/** Fills an empty system through its own API, so every score comes from the real scorer. */
export async function seedDemo(stage: Stage): Promise<void> {
  const openedAt = dayFromToday(-140, '10:00');
  const partnerIds: string[] = [];
  const steps: Step[] = [];

  for (const { customers, ...partner } of demoPartners) {
    const admin = await signInAt(stage, openedAt, 'admin');
    const { id } = await admin.call(calls.createPartner, {
      body: { ...contact, ...partner, allowsTestRequests: true, password: stage.password },
    });
    partnerIds.push(id);
    for (const customer of customers) {
      steps.push(...(await seedCustomer(stage, { id, loginId: partner.loginId }, customer)));
    }
  }
  await seedTerms(await signInAt(stage, openedAt, 'admin'), partnerIds);
  steps.push(...billingSteps(stage, partnerIds, openedAt));

  // The ledger lists its entries as they were made, so they are made in the order of their dates.
  for (const step of steps.sort((a, b) => a.at.getTime() - b.at.getTime())) await step.run();
  await seedNews(stage);
  await seedThisWeek(stage, busyCompanies);
}
