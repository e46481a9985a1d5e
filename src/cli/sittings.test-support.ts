import { expect } from 'vitest';
import {
  answersOf,
  birthDate,
  companyBody,
  profileBody,
  testBody,
} from '../server/test-support/factories.ts';
import { password } from '../server/test-support/test-app.ts';
import { mochiaji } from './mochiaji.test-support.ts';

export async function serve(variables, program?: string) {
  const server = await mochiaji(['serve'], { ...variables, ADMIN_PASSWORD: password }, program);
  await server.printed('起動しました');
  return server;
}

/** A PFS test that is open now. `token` is the admin's. */
export async function openTest({ api }, seats: number, { licences = seats, ...fields } = {}) {
  const { token } = await api('POST', '/sign-in', { body: { loginId: 'admin', password } });
  const partner = await api('POST', '/partners', {
    token,
    body: { ...companyBody('架空'), licences: { PFS: licences } },
  });
  const customer = await api('POST', `/partners/${partner.id}/customers`, {
    token,
    body: companyBody('架空商事'),
  });
  const period = { startsAt: '2020-01-01T00:00+09:00', endsAt: '2099-01-01T00:00+09:00' };
  const made = await api('POST', `/customers/${customer.id}/tests`, {
    token,
    body: testBody({ seats, ...period, ...fields }),
  });
  const { items } = await api('GET', `/tests/${made.id}/examinees?pageSize=500`, { token });
  return { ...made, token, customerId: customer.id, loginIds: items.map((seat) => seat.loginId) };
}

/** Signs in, consents and starts. `part` is the path of the part's calls. */
export async function sitDown({ api }, key: string, loginId: string) {
  const { token, parts } = await api('POST', '/exam/sign-in', { body: { key, loginId, birthDate } });
  const part = `/exam/parts/${parts[0].id}`;
  await api('PUT', '/exam/profile', { token, body: profileBody });
  await api('POST', `${part}/start`, { token });
  return { token, part };
}

/** Saves as fast as the server answers, until it or its database is gone. Every save changes what is stored. */
export async function keepAnswering({ api }, person, enough?: AbortSignal) {
  while (!enough?.aborted) {
    const seq = person.seq + 1;
    person.inFlight = { [(seq % 36) + 1]: (seq % 5) + 1 };
    const body = { seq, answers: person.inFlight };
    const reply = await api('PATCH', `${person.part}/answers`, { token: person.token, body }).catch(
      () => null,
    );
    if (!reply || ['unavailable', 'disk_full'].includes(reply.code)) return;

    expect(reply).toEqual({ seq });
    person.seq = seq;
    Object.assign(person.answers, person.inFlight);
  }
}

/** The server holds all that it acknowledged, and at most the one save more whose reply was cut off. */
export async function expectNothingLost({ api }, person) {
  const { seq, answers } = await api('POST', `${person.part}/start`, { token: person.token });
  expect([
    { seq: person.seq, answers: person.answers },
    { seq: person.seq + 1, answers: { ...person.answers, ...person.inFlight } },
  ]).toContainEqual({ seq, answers });
  Object.assign(person, { seq, answers });
}

export async function finishedTest(server, people: number) {
  const { api } = server;
  const made = await openTest(server, people);
  for (const loginId of made.loginIds) {
    const { token, part } = await sitDown(server, made.key, loginId);
    await api('PATCH', `${part}/answers`, { token, body: { seq: 1, answers: answersOf(Array(36).fill(2)) } });
    await api('POST', `${part}/finish`, { token });
  }
  return made;
}
