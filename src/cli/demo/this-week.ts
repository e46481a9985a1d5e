import { calls } from '../../contract/calls.ts';
import type { Client } from '../../server/in-process-client.ts';
import { busyCompanies, demoColleagues, generalistWeights, inventPerson, salesWeights } from './invented.ts';
import { dayFromToday, type Stage, signInAt } from './stage.ts';

function roster(size: number): File {
  const rows = Array.from({ length: size }, (_, index) => {
    const { familyName, givenName, familyKana, givenKana, birthDate } = inventPerson(Math.random);
    return `${familyName} ${givenName},${familyKana} ${givenKana},${birthDate},demo${index + 1}@example.com`;
  });
  return new File([['氏名,ふりがな,生年月日,メールアドレス', ...rows].join('\n')], '名簿（架空）.csv');
}

async function addColleagues(stage: Stage, owner: Client, customerId: string, testId: string): Promise<void> {
  for (const colleague of Object.values(demoColleagues)) {
    const { id } = await owner.call(calls.addCustomerAccount, {
      params: { id: customerId },
      body: { ...colleague, email: 'demo@example.com', password: stage.password },
    });
    if (colleague.duty === 'viewer') await owner.call(calls.assignTest, { params: { id, testId } });
  }
}

/** Leaves one customer in the middle of a selection, and its partner with something to answer. */
export async function seedThisWeek(stage: Stage): Promise<void> {
  const now = new Date();
  const partner = await signInAt(stage, now, busyCompanies.partner);
  const owner = await signInAt(stage, now, busyCompanies.customer);
  const customer = { id: (await owner.call(calls.getSession)).user?.customerId ?? '' };
  const oldest = (await owner.call(calls.listTests, { params: customer })).items.at(-1);
  const test = { id: oldest?.id ?? '' };

  await partner.call(calls.setAllowance, { params: customer, body: { total: 200 } });
  await partner.call(calls.attachToCustomer, {
    params: customer,
    file: new File(['デモ用のファイルです。'], '面接の手引き（架空）.txt'),
  });

  await addColleagues(stage, owner, customer.id, test.id);
  for (const body of [salesWeights, generalistWeights]) {
    await owner.call(calls.createWeights, { params: customer, body });
  }
  await owner.call(calls.importRoster, { params: test, query: { mode: 'add' }, file: roster(10) });
  const { items } = await owner.call(calls.listExaminees, { params: test, query: { pageSize: 2 } });
  await owner.call(calls.changeExaminees, {
    params: test,
    body: { examineeIds: items.map(({ id }) => id), verdict: 1, memo1: '面接の日程を調整中' },
  });
  await owner.call(calls.applyForTest, {
    params: customer,
    body: {
      name: '中途採用 企画職（模擬データ）',
      seats: 30,
      startsAt: dayFromToday(10, '09:00').toISOString(),
      endsAt: dayFromToday(24, '23:59').toISOString(),
      parts: [{ code: 'PFS' }],
      note: '次の募集に使います。',
    },
  });
}
