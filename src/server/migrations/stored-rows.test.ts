import { createHash } from 'node:crypto';
import { afterAll, expect, test } from 'vitest';
import { migrate } from '../platform/database/migrate.ts';
import { connect } from '../platform/database/pool.ts';
import { createLog } from '../platform/log.ts';
import { readSettings } from '../platform/settings.ts';
import { makeScratch } from '../test-support/scratch.ts';
import { migrations } from './migrations.ts';

// What becomes of the names, consents and settings that release 0.1.0 stored. All people and companies are invented.

const scratch = await makeScratch();
const settings = readSettings({ ...scratch.variables, LOG_LEVEL: 'error' });
const { pool, close } = await connect(settings, createLog(settings));
afterAll(() => close().finally(scratch.remove));

const rowsOf = async (text) => (await pool.query({ text, rowMode: 'array' })).rows;
const id = (digit) => `'00000000-0000-0000-0000-00000000000${digit}'::uuid`;
const [partner, customer, made, first, renamed, untouched, key] = [1, 2, 3, 4, 5, 6, 7].map(id);
const ownVersion = createHash('sha256').update('当社の方針').digest('hex').slice(0, 16);

await migrate(pool, Object.fromEntries(Object.entries(migrations).filter(([name]) => name < '0042')));
await pool.query(`
  insert into partners (id, name, system_name, contact_name, contact_email, created_at)
  values (${partner}, '架空販売', '', '後任', 'new@example.com', now());
  insert into customers (id, partner_id, name, contact_name, contact_email, privacy_notice, created_at)
  values (${customer}, ${partner}, '架空商事', '担当', 'a@example.com', '当社の方針', now());
  insert into accounts (id, role, duty, partner_id, login_id, name, email, created_at)
  select id, 'partner', 'owner', ${partner}, name, name, 'new@example.com', now()
  from (values (${first}, '前任'), (${renamed}, '新姓'), (${untouched}, '同僚'), (${key}, 'キー')) person (id, name);
  insert into api_keys (id, partner_id, token_hash, last_characters, scopes) values (${key}, ${partner}, '', '', '{}');

  insert into audit_events (id, at, event, account_id, target_id, fields, partner_id, seat_ids, covers_whole_test)
  select gen_random_uuid(), day::timestamptz, event, actor, target, fields, ${partner}, '{}', false
  from (values
    ('2026-01-01', 'apiKey.created', ${first}, ${key}, '{}'::text[]),
    ('2026-01-02', 'examinee.viewed', ${renamed}, null, '{}'),
    ('2026-01-03', 'partner.updated', ${untouched}, null, '{contactName,contactEmail}'),
    ('2026-01-04', 'account.updated', ${untouched}, ${renamed}, '{name}'),
    ('2026-01-05', 'examinee.viewed', ${first}, null, '{}'),
    ('2026-01-06', 'examinee.viewed', ${renamed}, null, '{}')
  ) logged (day, event, actor, target, fields);
  insert into licence_entries (partner_id, code, kind, quantity, reason, account_id, created_at)
  values (${partner}, 'PFS', 'purchase', 1, 'purchased', ${first}, '2026-01-01');

  insert into tests (id, partner_id, customer_id, key, name, starts_at, ends_at, shows_result, reports, created_at)
  values (${made}, ${partner}, ${customer}, 'key', '採用', now(), now(), false, '{}', now());
  insert into licence_entries (partner_id, customer_id, test_id, code, kind, quantity, reason, created_at)
  select ${partner}, ${customer}, ${made}, 'PFS', 'reserve', quantity, 'seatsChanged', instant::timestamptz
  from (values (1, '2026-01-31 23:59+09'), (-1, '2026-02-01 00:00+09')) entry (quantity, instant);
  update tests set
    remaining_notice_count = 2, asks_name = false, asks_gender = false, checks_environment = true,
    shows_recommended_environment = false, requires_link = true, login_text = 'ご案内', shows_result = true,
    video_mode = 2, video_url = 'https://example.com/v', questionnaire = '[{"id": "a"}]', offers_group_summary = true,
    offers_certificate = true, offers_feedback = true, pdf_from = '2026-04-01', pdf_until = '2026-04-30', pdf_limit = 0;
  insert into seats (partner_id, customer_id, test_id, number, login_id, consent_version)
  select ${partner}, ${customer}, ${made}, number, number, version
  from unnest(array['c5de61fa7927c480', '907f33bbb75da1e2', '${ownVersion}', 'replaced']) with ordinality consent (version, number);
`);
await migrate(pool, migrations);

test('no deed is credited to someone who had the account only later', async () => {
  const actors = await rowsOf('select name_then(account_id, names_version) from audit_events order by at');
  expect(actors.flat()).toEqual(['前任', '不明（のちに「新姓」へ変更）', '同僚', '同僚', '後任', '新姓']);
  expect(
    await rowsOf('select name_then(account_id, names_version) from licence_entries where id = 1'),
  ).toEqual([['前任']]);
  expect(await rowsOf('select name_then(created_by, names_version) from api_keys')).toEqual([['前任']]);
  expect(await rowsOf('select distinct name_then(partner_id, names_version) from audit_events')).toEqual([
    ['架空販売'],
  ]);
});

test('the first owner takes the name of the contact who already had its address', async () => {
  expect(await rowsOf(`select name from accounts where id = ${first}`)).toEqual([['後任']]);
});

test('a consent gets the words that it was given to, where they are still known', async () => {
  const words = await rowsOf(`
    select left(words, 8) from seats left join consent_notices notice on notice.version = consent_version order by number
  `);
  expect(words.flat()).toEqual(['ご入力いただいた', 'The comp', '当社の方針', null]);
});

test('a test keeps each of its settings', async () => {
  expect((await rowsOf('select options from tests')).flat()).toEqual([
    {
      remainingNoticeCount: 2,
      asksName: false,
      asksGender: false,
      checksEnvironment: true,
      showsRecommendedEnvironment: false,
      requiresLink: true,
      loginText: 'ご案内',
      showsResult: true,
      videoMode: 2,
      videoUrl: 'https://example.com/v',
      questionnaire: [{ id: 'a' }],
      offersGroupSummary: true,
      offersCertificate: true,
      offersFeedback: true,
      pdfFrom: '2026-04-01',
      pdfUntil: '2026-04-30',
      pdfLimit: 0,
    },
  ]);
});

test('the monthly figures and the quick search cover what was stored before them', async () => {
  expect(await rowsOf('select month, reserved::int from licence_months order by month')).toEqual([
    ['2026-01', 1],
    ['2026-02', -1],
  ]);
  expect(await rowsOf('select customers.name_key, tests.name_key from customers, tests')).toEqual([
    ['架空商事', '採用'],
  ]);
});
