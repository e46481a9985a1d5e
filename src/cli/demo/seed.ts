import { calls } from '../../contract/calls.ts';
import { minuteMs } from '../../domain/time/durations.ts';
import { loadPackFile, shippedPackFile } from '../../server/features/instruments/pack-file.ts';
import { billingSteps, seedNews, seedTerms } from './back-office.ts';
import { type DemoTest, demoPartners } from './invented.ts';
import { seedSeason } from './season.ts';
import { dayFromToday, type Stage, type Step, signInAt } from './stage.ts';
import { takeTest } from './take-test.ts';
import { seedThisWeek } from './this-week.ts';

const startOf = (test: DemoTest): Date => dayFromToday(test.days[0], '09:00');

const contact = { contactName: '架空 花子', contactEmail: 'demo@example.com' };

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

  const files = await Promise.all(test.codes.map((code) => loadPackFile(shippedPackFile(code))));
  const packs = files.map(({ pack }) => pack);
  const slips = await staff.call(calls.getSlips, { params: { id }, query: { dryRun: 'true' } });
  const daysSoFar = Math.min(lastDay, 0) - firstDay;
  for (const { number, loginId } of slips.items.slice(0, test.finished + test.inProgress)) {
    const minutes = Math.floor(Math.random() * daysSoFar) * 24 * 60 + Math.random() * 13 * 60;
    const startedAt = new Date(startsAt.getTime() + minutes * minuteMs);
    await takeTest(stage, packs, { key, loginId, startedAt, finishes: number <= test.finished });
  }
}

/** Fills an empty system through its own API, so every score comes from the real scorer. */
export async function seedDemo(stage: Stage): Promise<void> {
  const openedAt = dayFromToday(-400, '10:00');
  const partnerIds: string[] = [];
  const steps: Step[] = [];

  for (const { customers, ...partner } of demoPartners) {
    const admin = await signInAt(stage, openedAt, 'admin');
    const { id } = await admin.call(calls.createPartner, {
      body: { ...contact, ...partner, allowsTestRequests: true, password: stage.password },
    });
    partnerIds.push(id);
    for (const { tests, ...customer } of customers) {
      const staff = await signInAt(stage, dayFromToday(-390, '10:00'), partner.loginId);
      const body = { ...contact, ...customer, password: stage.password };
      const { id: customerId } = await staff.call(calls.createCustomer, { params: { id }, body });
      for (const test of tests) {
        steps.push({ at: startOf(test), run: () => seedTest(stage, partner.loginId, customerId, test) });
      }
    }
  }
  await seedTerms(await signInAt(stage, openedAt, 'admin'), partnerIds);
  steps.push(...billingSteps(stage, partnerIds, openedAt));

  // The ledger lists its entries as they were made, so they are made in the order of their dates.
  for (const step of steps.sort((a, b) => a.at.getTime() - b.at.getTime())) await step.run();
  await seedNews(stage);
  await seedThisWeek(stage);
  await seedSeason(stage);
}
