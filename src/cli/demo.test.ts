import { expect, test } from 'vitest';
import { mochiaji } from './mochiaji.test-support.ts';

test('the demo prints logins and a link that work, over a few hundred sittings marked as simulated', async () => {
  const demo = await mochiaji(['demo'], { DATABASE_URL: 'postgres://127.0.0.1:1/never-used' });
  const output = await demo.printed('任意の日付');
  expect(output).toContain('回答はシミュレーションです');

  const [, password] = /パスワード（共通）: (\w+)/.exec(output);
  const { token } = await demo.api('POST', '/sign-in', { body: { loginId: 'admin', password } });
  const { items: partners } = await demo.api('GET', '/partners', { token });
  expect(partners.map((partner) => partner.finishedCount).sort()).toEqual([333, 569]);
  for (const partner of partners) expect(partner.name).toContain('架空');

  const get = async (path) => (await demo.api('GET', path, { token })).items;
  const stocks = await Promise.all(partners.map(({ id }) => get(`/partners/${id}/licences`)));
  const sat = stocks.flat().filter((stock) => stock.finishedCount > 0);
  expect(new Set(sat.map(({ code }) => code)).size).toBe(7);
  expect(await get(`/partners/${partners[0].id}/invoices`)).toHaveLength(12);
  expect(await get('/current-news')).toHaveLength(2);
  const ledger = (await get('/licence-entries'))
    .filter(({ kind }) => kind !== 'use')
    .map(({ createdAt }) => createdAt);
  expect(ledger).toEqual(ledger.toSorted().reverse());

  for (const [loginId, kinds] of [
    ['aoba', ['applications', 'lowStock', 'closing']],
    ['admin', ['lowStock', 'unset']],
    ['etsuran', ['assigned']],
  ]) {
    const staff = await demo.api('POST', '/sign-in', { body: { loginId, password } });
    const { topics } = await demo.api('GET', '/home', staff);
    expect(topics.map(({ kind }) => kind)).toEqual(kinds);
  }

  const recruiter = await demo.api('POST', '/sign-in', { body: { loginId: 'sorairo', password } });
  const { user } = await demo.api('GET', '/session', recruiter);
  const firstWave = (await get(`/customers/${user.customerId}/tests`)).at(-1);
  expect(await get(`/tests/${firstWave.id}/messages`)).toMatchObject([
    { subject: '一次面接のご案内（架空）' },
  ]);

  const interviewer = await demo.api('POST', '/sign-in', { body: { loginId: 'mensetsu', password } });
  const { items: today } = await demo.api('GET', '/account/interviews', interviewer);
  expect(today.map(({ time }) => time)).toEqual(['13:00', '14:00', '15:00', '16:00']);

  const [, key, loginId] = /\?k=(\w+)\s+ID: (\w+)/.exec(output);
  const signedIn = await demo.api('POST', '/exam/sign-in', {
    body: { key, loginId, birthDate: '2004-04-02' },
  });
  expect(signedIn.parts).toMatchObject([{ code: 'PFS', status: 'notStarted' }]);
});
