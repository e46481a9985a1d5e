import { describe, expect, test } from 'vitest';
import { calls } from '../../../contract/calls.ts';
import { accountBody, makeActor } from '../../test-support/accounts.ts';
import { makeTest } from '../../test-support/factories.ts';
import { makeTenant } from '../../test-support/tenants.ts';
import { startTestApp } from '../../test-support/test-app.ts';
import { makeInterview, makeInterviewer } from './interviews.test-support.ts';

const app = await startTestApp();
const tenant = await makeTenant(app);
const { partner, customer, test: made, examinee } = tenant;
const sibling = await makeTenant(app, partner);
const { staff } = made;
const params = customer;

const listOn = async (date) => (await staff.call(calls.listInterviews, { params, query: { date } })).items;

describe('assigning ticked people', () => {
  const assign = (body) => staff.send(calls.assignInterviews, { params, body });

  test('gives each interviewer each person once, however often it comes', async () => {
    const [first, second] = [await makeInterviewer(app, tenant), await makeInterviewer(app, tenant)];
    const examineeIds = [examinee.id, made.seats[1].id, examinee.id];
    const body = {
      accountId: first.accountId,
      otherAccountIds: [second.accountId],
      examineeIds,
      date: '2030/4/1',
    };
    const replies = await Promise.all([assign(body), assign({ ...body, time: '９：３０' })]);

    expect(replies.map(({ statusCode }) => statusCode)).toEqual([201, 201]);
    expect(replies.map((reply) => reply.json().addedCount).sort()).toEqual([0, 4]);
    expect((await listOn('2030-04-01')).map(({ time }) => time)).toEqual(Array(4).fill('09:30'));
    const days = await staff.call(calls.getInterviewDays, { params, query: { date: '2030-04-01' } });
    expect(days.interviewers).toMatchObject(
      [first, second].map(({ accountId }) => ({ accountId, total: 2 })),
    );
  });

  test('shares people out evenly in pairs, and a wider or repeated choice only fills the gaps', async () => {
    const accountIds = [];
    for (let count = 0; count < 4; count++) accountIds.push((await makeInterviewer(app, tenant)).accountId);
    const [accountId, ...otherAccountIds] = accountIds;
    const ids = made.seats.slice(0, 6).map(({ id }) => id);
    const share = async (examineeIds, panelSize = 2) =>
      (await assign({ accountId, otherAccountIds, panelSize, examineeIds, date: '2030-04-03' })).json();

    expect(await share(ids.slice(0, 3))).toEqual({ addedCount: 6, existingCount: 0 });
    expect(await share(ids.toReversed())).toEqual({ addedCount: 6, existingCount: 6 });
    expect(await share(ids)).toEqual({ addedCount: 0, existingCount: 12 });
    expect((await share(ids, 5)).code).toBe('invalid_input');
    expect((await share([...ids, sibling.examinee.id])).code).toBe('not_found');

    const listed = await listOn('2030-04-03');
    const peopleOf = (id) => listed.filter((row) => row.accountId === id).map((row) => row.examineeId);
    expect(accountIds.map((id) => peopleOf(id).length)).toEqual([3, 3, 3, 3]);
    expect(peopleOf(accountIds[0])).toEqual(peopleOf(accountIds[1]));
    expect([...peopleOf(accountIds[0]), ...peopleOf(accountIds[2])].sort()).toEqual(ids.toSorted());
  });

  test("refuses another customer's account or examinee, and a set-up account, and stores nothing", async () => {
    const ids = { partnerId: partner.id, customerId: customer.id };
    const body = {
      accountId: (await makeInterviewer(app, tenant)).accountId,
      examineeIds: [examinee.id],
      date: '2030-04-02',
    };
    const refusals = [
      await assign({ ...body, otherAccountIds: [(await makeInterviewer(app, sibling)).accountId] }),
      await assign({ ...body, examineeIds: [examinee.id, sibling.examinee.id] }),
      await assign({
        ...body,
        accountId: (await makeActor(app, { ...ids, role: 'customer', duty: 'setup' })).accountId,
      }),
      await assign({ ...body, date: '2030-02-30' }),
      await assign({ ...body, date: '2300-04-02' }),
    ];
    expect(refusals.map((reply) => reply.json().code)).toEqual([
      'not_found',
      'not_found',
      'invalid_input',
      'invalid_input',
      'invalid_input',
    ]);
    expect(await listOn('2030-04-02')).toEqual([]);
  });
});

test('an interview moves to another interviewer without its draft, but not onto a twin or once rated', async () => {
  const [from, to] = [await makeInterviewer(app, tenant), await makeInterviewer(app, tenant)];
  const interview = await makeInterview(app, tenant, from);
  const twin = await makeInterview(app, tenant, from, { days: 1 });
  const move = ({ id }, body) =>
    staff.send(calls.moveInterviews, { params, body: { interviewIds: [id], ...body } });
  await interview.client.call(calls.saveRatingDraft, {
    params: interview,
    body: { note: '下書き', version: 0 },
  });
  await twin.client.call(calls.submitRating, { params: twin, body: { overall: 3, version: 0 } });

  expect((await move(interview, { date: twin.date })).json().code).toBe('interview_exists');
  expect((await move(twin, { accountId: to.accountId })).json().code).toBe('interview_rated');
  expect((await move(interview, { accountId: to.accountId, time: '14:00' })).statusCode).toBe(204);
  expect(await listOn(interview.date)).toMatchObject([{ accountId: to.accountId, time: '14:00' }]);
  const taken = await makeInterview(app, tenant, to);
  expect((await taken.client.call(calls.getInterview, { params: taken })).form.note).toBe('');

  const remove = (deletesRatings) =>
    staff.call(calls.removeInterviews, { params, body: { interviewIds: [twin.id], deletesRatings } });
  await remove(false);
  expect(await listOn(twin.date)).toMatchObject([{ isEnded: true, overall: 3 }]);
  await remove(true);
  expect(await listOn(twin.date)).toEqual([]);
});

describe('a table of interviews', async () => {
  const waves = [
    await makeTest(app, { name: '一次募集' }, customer),
    await makeTest(app, { name: '二次募集' }, customer),
  ];
  const rosters = [
    '氏名,メールアドレス\n髙橋 葵,aoi@example.com\n山田 太郎,taro1@example.com',
    '氏名,メールアドレス\n山田 太郎,taro2@example.com',
  ];
  for (const [index, wave] of waves.entries()) {
    await staff.call(calls.importRoster, {
      params: wave,
      query: { mode: 'add' },
      file: new File([rosters[index]], '名簿.csv'),
    });
  }
  const [aoi] = (await staff.call(calls.listExaminees, { params: waves[0] })).items;
  const [sato, suzuki] = [
    accountBody({ name: '佐藤 健', duty: 'viewer' }),
    accountBody({ name: '鈴木 花', duty: 'viewer' }),
  ];
  for (const body of [sato, suzuki]) await staff.call(calls.addCustomerAccount, { params, body });
  await makeInterviewer(app, tenant);
  await makeInterviewer(app, tenant);

  const send = (lines, dryRun = 'false') =>
    staff.send(calls.importInterviews, {
      params,
      query: { dryRun },
      file: new File([lines.join('\r\n')], '面接.csv'),
    });

  test('names people by ID, address or name; a dry run stores nothing, and a repeat adds nothing', async () => {
    const lines = [
      '一次面接の予定',
      '面接官,受検者,検査名,面接日,時刻,会場',
      `${sato.loginId.toUpperCase()},${aoi.loginId},,2030/5/1,9:30,本社`,
      `${suzuki.email},高橋葵 様,,2030年5月1日（水）,10時,本社`,
      '佐藤　健、鈴木 花,TARO1@example.com,,2030-05-01 13:00,,本社',
      '佐藤 健,山田 太郎,二次募集,令和12年5月1日,14:00〜14:30,本社',
    ];
    const preview = (await send(lines, 'true')).json();
    expect(preview).toMatchObject({ addedCount: 5, errors: [], warnings: [{ column: 'F列' }] });
    expect(await listOn('2030-05-01')).toEqual([]);

    expect((await send(lines)).json()).toMatchObject({ addedCount: 5, existingCount: 0 });
    expect((await send(lines)).json()).toMatchObject({ addedCount: 0, existingCount: 5 });
    expect(
      (await listOn('2030-05-01')).map((row) => [row.interviewerName, row.time, row.name, row.testName]),
    ).toEqual([
      ['佐藤 健', '09:30', '髙橋 葵', '一次募集'],
      ['佐藤 健', '13:00', '山田 太郎', '一次募集'],
      ['佐藤 健', '14:00', '山田 太郎', '二次募集'],
      ['鈴木 花', '10:00', '髙橋 葵', '一次募集'],
      ['鈴木 花', '13:00', '山田 太郎', '一次募集'],
    ]);
    const query = { date: '2030-05-01', sort: 'time', order: 'desc' };
    const { items } = await staff.call(calls.listInterviews, { params, query });
    expect(items.map(({ time }) => time)).toEqual(['14:00', '13:00', '13:00', '10:00', '09:30']);
  });

  test('that is corrected and sent again warns of the interviews that it no longer lists', async () => {
    const table = (date) => ['面接官,受検者,面接日', `佐藤 健,${made.seats[7].loginId},${date}`];
    await send(table('2030/05/08'));
    const { warnings } = (await send(table('2030/05/09'), 'true')).json();
    expect(warnings).toMatchObject([{ row: 2, message: expect.stringContaining('2030/05/08、佐藤 健') }]);
  });

  test('with a bad, unknown or ambiguous cell is refused whole, by row and column', async () => {
    const reply = await send([
      '面接官,受検者ID,氏名,面接日',
      '佐藤 健,,髙橋 葵,2030/05/02',
      '誰 それ,,髙橋 葵,2030/05/02',
      '架空 太郎,,髙橋 葵,2030/05/02',
      '佐藤 健,,山田 太郎,2030/05/02',
      `佐藤 健,${sibling.examinee.loginId},,2030/05/02`,
      `佐藤 健,${aoi.loginId},山田 太郎,2030/05/02`,
      '佐藤 健,,髙橋 葵,5/2',
      ',,髙橋 葵,2030/05/02',
      '佐藤 健,,髙橋 葵,2029/05/02（木）',
    ]);
    expect(reply.statusCode).toBe(422);
    expect(
      reply.json().errors.map(({ row, column, message }) => [row, column, message.split('。')[0]]),
    ).toEqual([
      [3, '面接官', '「誰 それ」という面接官はいません'],
      [4, '面接官', expect.stringMatching(/^「架空 太郎」にあたる面接官が\d+名います$/)],
      [5, '氏名', '「山田 太郎」にあたる受検者が2名います'],
      [6, '受検者ID', `「${sibling.examinee.loginId}」という受検者はいません`],
      [7, '氏名', `「山田 太郎」は、受検者IDの「${aoi.loginId}」の登録内容と合いません`],
      [8, '面接日', '「5/2」は日付として読めません'],
      [9, '面接官', '面接官が空です'],
      [10, '面接日', '「2029/05/02（木）」は、日付と曜日が合いません'],
    ]);
    expect(await listOn('2030-05-02')).toEqual([]);
  });

  test.each(['csv', 'xlsx'])(
    'is asked for rows, and for no other heading, in the %s template',
    async (format) => {
      const { rawPayload } = await staff.send(calls.downloadInterviewTemplate, { query: { format } });
      const reply = await staff.send(calls.importInterviews, {
        params,
        file: new File([rawPayload], 'ひな形'),
      });
      expect(reply.json().detail).toContain('面接の行がありません');
    },
  );
});
