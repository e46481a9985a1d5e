import { calls } from '../../src/contract/calls.ts';
import { createApp } from '../../src/server/app.ts';
import { inProcessClient } from '../../src/server/in-process-client.ts';
import { readSettings } from '../../src/server/platform/settings.ts';
import { makeScratch } from '../../src/server/test-support/scratch.ts';
import { company, password } from '../support/api.ts';
import { inventedPerson } from './arrange.ts';

/** The real app with a clock that the test sets, which the shared server cannot offer. */
export async function startClockedServer(variables = {}) {
  const scratch = await makeScratch(undefined, { mayBeMigrated: true });
  const settings = readSettings({
    ...scratch.variables,
    ...variables,
    ADMIN_PASSWORD: password,
    LOG_LEVEL: 'error',
  });
  let now = new Date();
  const { server, close } = await createApp(settings, () => now);
  const origin = await server.listen({ host: '127.0.0.1', port: 0 });

  const setClock = (tokyoTime: string) => {
    now = new Date(`${tokyoTime}+09:00`);
  };

  async function asAdmin() {
    const { token } = await inProcessClient(server).call(calls.signIn, {
      body: { loginId: 'admin', password },
    });
    return inProcessClient(server, token).call;
  }

  /** A test, of PFS unless told otherwise, that ends at 2027-03-10 23:59. The clock is set to 10:00 on that day. */
  async function arrangeExam({ timeLimitMinutes = null, graceMinutes = 0, codes = ['PFS'] } = {}) {
    setClock('2027-03-10T10:00:00');
    const call = await asAdmin();
    const licences = Object.fromEntries(codes.map((code) => [code, 2]));
    const parts = codes.map((code) => ({ code, timeLimitMinutes }));
    const partner = await call(calls.createPartner, { body: { ...company('架空'), licences } });
    const customer = await call(calls.createCustomer, { params: partner, body: company('架空商事') });
    const period = { startsAt: '2027-03-01T00:00+09:00', endsAt: '2027-03-10T23:59+09:00', graceMinutes };
    const made = await call(calls.createTest, {
      params: customer,
      body: { name: '架空の採用検査', seats: 2, ...period, parts },
    });
    const { items: seats } = await call(calls.listExaminees, { params: made });
    const [examinee, next] = seats.map(({ loginId }) =>
      inventedPerson(`${origin}/exam?k=${made.key}`, loginId),
    );
    const stored = async () => (await asAdmin())(calls.getExaminee, { params: seats[0] });
    return { examinee, next, stored };
  }

  return { server, origin, asAdmin, setClock, arrangeExam, stop: () => close().finally(scratch.remove) };
}
