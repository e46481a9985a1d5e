import { once } from 'node:events';
import { request as httpRequest } from 'node:http';
import { connect } from 'node:net';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { urlOf } from '../../../contract/call.ts';
import { calls } from '../../../contract/calls.ts';
import { logoFile } from '../../features/files/files.test-support.ts';
import { finishPart, makeCustomer, makeExaminee, makeTest } from '../../test-support/factories.ts';
import { password, startTestApp } from '../../test-support/test-app.ts';
import { system } from '../database/system.ts';
import { FairQueue } from '../fair-queue.ts';
import { spareCores } from '../threads.ts';

const app = await startTestApp();
const { db, settings, threads } = app.services;
const { queues, server } = app.server;
const origin = await app.server.listen({ host: '127.0.0.1', port: 0 });
const made = await makeTest(app);
const examinee = await makeExaminee(app, made);
await examinee.client.call(calls.startPart, { params: examinee.part });
const save = (seq) =>
  examinee.client.send(calls.saveAnswers, { params: examinee.part, body: { seq, answers: { 1: 2 } } });

test('under overload other calls get 503, and a save goes ahead of all that is waiting', async () => {
  const ends = [];
  let isOver = false;
  const holdConnection = () =>
    system(app.services).transaction(async () => isOver || new Promise((end) => ends.push(end)));
  const held = Array.from({ length: 30 }, holdConnection);
  const limit = vi.spyOn(settings, 'overloadWaitMs', 'get').mockReturnValue(20);
  await vi.waitUntil(() => ends.length > 0 && db.load().longestWaitMs > 20, { timeout: 60_000 });

  const refused = await made.staff.send(calls.getTest, { params: made });
  expect(refused.json()).toMatchObject({ status: 503, code: 'unavailable' });
  expect(Number(refused.headers['retry-after'])).toBeGreaterThan(0);

  const saved = save(1);
  if (db.engine === 'pglite') {
    // Its one connection has to be let go once.
    await vi.waitUntil(() => db.load().waitingSaveCount === 1, { timeout: 60_000 });
    ends[0]();
  }
  expect((await saved).statusCode).toBe(200);
  expect(db.load().waitingCount).toBeGreaterThan(20);

  isOver = true;
  for (const end of ends) end();
  await Promise.all(held);
  limit.mockRestore();
  expect((await made.staff.send(calls.getTest, { params: made })).statusCode).toBe(200);
});

test("PostgreSQL's error for a full disk is a clear failure, and no acknowledgement", async () => {
  await sql`
    create function fail() returns trigger language plpgsql as $$ begin raise disk_full; end $$;
    create trigger fail before update on sittings execute function fail()
  `.execute(app.sql);
  expect((await save(2)).json()).toMatchObject({ status: 507, code: 'disk_full' });

  await sql`drop function fail cascade`.execute(app.sql);
  expect((await save(2)).json()).toEqual({ seq: 2 });
});

const until = (condition) => vi.waitUntil(condition, { timeout: 60_000 });
const statusesOf = async (replies) => (await Promise.all(replies)).map((reply) => reply.statusCode);
const times = (count, send) => Array.from({ length: count }, send);

function spyOn(object, method) {
  const spy = vi.spyOn(object, method);
  onTestFinished(() => spy.mockRestore());
  return spy;
}

/** Work that awaits `opened` stands still until the test opens the gate, or ends. */
function makeGate() {
  let open = () => {};
  const opened = new Promise((resolve) => (open = resolve));
  onTestFinished(() => open());
  return { open, opened };
}

/** A customer with one finished examinee, and its own sign-in. */
async function makeCompany(partner?) {
  const customer = await makeCustomer(app, partner);
  const test = await makeTest(app, {}, customer);
  await finishPart(await makeExaminee(app, test));
  const { token } = await app.anyone.call(calls.signIn, { body: { loginId: customer.loginId, password } });
  const headers = { authorization: `Bearer ${token}` };
  const get = (call, params = test) => app.server.inject({ url: urlOf(call, { params }), headers });
  return { customer, test, headers, get };
}

/** Sends a request over a real connection. The caller ends it, or leaves it hanging. */
function begin(method, url, headers) {
  const request = httpRequest(origin + url, { method, headers, agent: false }).on('error', () => {});
  onTestFinished(() => void request.destroy());
  return request;
}

const greedy = await makeCompany();
const sibling = await makeCompany(greedy.customer.partner);
const stranger = await makeCompany();

describe('beside a greedy company', () => {
  function holdExports() {
    const gate = makeGate();
    const { assemble } = threads;
    const started = [];
    spyOn(threads, 'assemble').mockImplementation(async function* (kind, file, pages) {
      started.push(file.test?.id);
      if (file.test?.id === greedy.test.id) await gate.opened;
      yield* assemble(kind, file, pages);
    });
    return { ...gate, started };
  }

  test('of its 100 exports one runs, 20 wait and the rest are refused, while others export', async () => {
    const { open, started } = holdExports();
    const answered = [];
    const replies = times(100, async () => answered.push(await greedy.get(calls.downloadResultsCsv)));
    await until(() => answered.length === 79);
    expect(new Set(answered.map((reply) => reply.json().code))).toEqual(new Set(['too_many_requests']));
    expect(answered[0].statusCode).toBe(429);
    expect(Number(answered[0].headers['retry-after'])).toBeGreaterThan(0);

    const others = [sibling.get(calls.downloadResultsCsv), stranger.get(calls.downloadResultsXlsx)];
    const ownPdf = greedy.get(calls.downloadReport, greedy.test.seats[0]);
    expect(await statusesOf([...others, ownPdf])).toEqual([200, 200, 200]);
    expect(started.filter((id) => id === greedy.test.id)).toHaveLength(1);

    open();
    await Promise.all(replies);
    expect(await statusesOf(answered.slice(79))).toEqual(times(21, () => 200));
  });

  test("the specification's aliases wait their turn too", async () => {
    const caller = [greedy.customer.partner.id, greedy.customer.id];
    const leave = await queues.bulk.enter(caller);
    const request = { method: 'POST', url: '/api/csv/getPfs', headers: greedy.headers };
    const replies = times(5, () => app.server.inject({ ...request, payload: { test_id: greedy.test.id } }));
    await until(() => queues.alias.waitingCount === 3 && queues.bulk.waitingCount === 2);
    leave();
    expect(await statusesOf(replies)).toEqual(times(5, () => 200));
  });

  test('its slow lists ask for only a few connections', async () => {
    const { open, opened } = makeGate();
    const { as } = db;
    let askedCount = 0;
    spyOn(db, 'as').mockImplementation(async (actor, work) => {
      if (actor.customerId === greedy.customer.id) {
        askedCount++;
        await opened;
      }
      return as(actor, work);
    });
    const lists = times(50, () => greedy.get(calls.listExaminees));
    await until(() => queues.light.waitingCount === 48);
    expect(await statusesOf([sibling, stranger].map(({ get }) => get(calls.listExaminees)))).toEqual([
      200, 200,
    ]);
    expect(askedCount).toBe(2);
    open();
    expect(await statusesOf(lists)).toEqual(times(50, () => 200));
  });

  test("its partner's backlog of transactions stays out of the line for a connection", async () => {
    const { open, opened } = makeGate();
    const actorOf = ({ customer }) => ({ partnerId: customer.partner.id, customerId: customer.id });
    const started = [];
    const transact = (company) =>
      db.as(actorOf(company), () => {
        started.push(company);
        return opened;
      });
    const all = [...times(30, () => transact(greedy)), transact(stranger)];
    // The embedded engine's one connection has to be let go once.
    await until(() => (db.engine === 'pglite' ? started.length > 0 : started.includes(stranger)));
    expect(db.load().waitingCount).toBeGreaterThanOrEqual(24);
    open();
    await Promise.all(all);
    expect(started.indexOf(stranger)).toBeLessThan(db.engine === 'pglite' ? 2 : 7);
  });

  test('the checks of its token hold up no other token from the same address', async () => {
    const { open, opened } = makeGate();
    const { run } = FairQueue.prototype;
    spyOn(queues.staffToken, 'run').mockImplementation((caller, check, signal) => {
      const isGreedy = greedy.headers.authorization.endsWith(caller[1]);
      return run.call(queues.staffToken, caller, isGreedy ? () => opened.then(check) : check, signal);
    });
    const replies = times(50, () => greedy.get(calls.getTest));
    await until(() => queues.staffToken.waitingCount === 48);
    expect((await stranger.get(calls.getTest)).statusCode).toBe(200);
    open();
    expect(await statusesOf(replies)).toEqual(times(50, () => 200));
  });

  test('only four of its forty stalled uploads are read, and others upload', async () => {
    const call = calls.attachToCustomer;
    const headers = { ...greedy.headers, 'content-type': 'multipart/form-data; boundary=cut' };
    const stalled = times(40, () => begin('POST', urlOf(call, { params: greedy.customer }), headers));
    for (const request of stalled)
      request.write('--cut\r\nContent-Disposition: form-data; name="file"; filename="a"\r\n\r\ntext');
    await until(() => queues.upload.waitingCount === 36);

    const file = new File(['text'], 'a.txt');
    const attach = ({ customer }) => customer.partner.client.send(call, { params: customer, file });
    expect(await statusesOf([attach(sibling), attach(stranger)])).toEqual([201, 201]);
    for (const request of stalled) request.destroy();
    await until(() => queues.upload.waitingCount === 0);
  });

  test('a stranger sends only a few large bodies at once', async () => {
    const headers = { 'content-type': 'application/json', 'content-length': 1_000_000 };
    const stalled = times(20, () => begin('POST', urlOf(calls.signIn), headers));
    for (const request of stalled) request.write('{');
    await until(() => queues.largeBody.waitingCount === 12);
    expect((await app.anyone.send(calls.signIn, { body: { loginId: 'admin', password } })).statusCode).toBe(
      200,
    );
    for (const request of stalled) request.destroy();
    await until(() => queues.largeBody.waitingCount === 0);
  });
});

test("a classroom signs in while its requests for the test's logo wait for storage", async () => {
  const { partner } = stranger.customer;
  await partner.client.call(calls.setCustomerLogo, { params: stranger.customer, file: await logoFile() });
  const { open, opened } = makeGate();
  spyOn(app.services.storage, 'open').mockImplementation(() => opened.then(() => null));
  const logos = times(40, () => app.server.inject(urlOf(calls.getExamLogo, { params: stranger.test })));
  await until(() => queues.publicFile.waitingCount === 24);

  await finishPart(await makeExaminee(app, stranger.test, { seat: 1 }));
  open();
  await Promise.all(logos);
});

test('made-up examinee tokens take download places of their own address only', async () => {
  const hold = spyOn(queues.download, 'hold');
  const headers = { authorization: 'Bearer made-up' };
  for (const remoteAddress of ['203.0.113.1', '203.0.113.2']) {
    const reply = await app.server.inject({ url: '/api/v1/exam/feedback.pdf', headers, remoteAddress });
    expect(reply.statusCode).toBe(401);
  }
  expect(hold.mock.calls.map(([[partner]]) => partner)).toEqual(['203.0.113.1', '203.0.113.2']);
});

test('a recruiter gets forty PDFs and a few exports at once', async () => {
  const pdfs = times(40, () => stranger.get(calls.downloadReport, stranger.test.seats[0]));
  const exports = times(4, () => stranger.get(calls.downloadResultsXlsx));
  expect(await statusesOf([...pdfs, ...exports])).toEqual(times(44, () => 200));
});

describe('when the caller has gone', () => {
  test('a PDF that was waiting is not drawn', async () => {
    const { open, opened } = makeGate();
    const { run } = threads;
    const drawing = spyOn(threads, 'run').mockImplementation((...task) => opened.then(() => run(...task)));
    const url = urlOf(calls.downloadReport, { params: greedy.test.seats[0] });
    const requests = times(10, () => begin('GET', url, greedy.headers).end());
    await until(
      () => drawing.mock.calls.length === spareCores && queues.document.waitingCount === 10 - spareCores,
    );

    for (const request of requests) request.destroy();
    await until(() => queues.document.waitingCount === 0);
    open();
    expect((await greedy.get(calls.downloadReport, greedy.test.seats[0])).statusCode).toBe(200);
    expect(drawing).toHaveBeenCalledTimes(spareCores + 1);
  });

  test('an export reads no further page', async () => {
    const url = urlOf(calls.downloadResultsCsv, { params: greedy.test });
    const closed = once(server, 'request').then(([, response]) => once(response, 'close'));
    const request = begin('GET', url, greedy.headers);
    const { assemble } = threads;
    let chunkCount = 0;
    spyOn(threads, 'assemble').mockImplementationOnce(async function* (...order) {
      request.destroy();
      await closed;
      for await (const chunk of assemble(...order)) {
        chunkCount++;
        yield chunk;
      }
    });
    request.end();
    await closed;
    // The company has one place, so this one follows the end of the first.
    expect((await greedy.get(calls.downloadResultsCsv)).statusCode).toBe(200);
    expect(chunkCount).toBe(0);
  });
});

describe('silence', () => {
  /** Sends the start of a request. Gives the server's end of the connection once the request has been seen. */
  async function open(text) {
    const client = connect(server.address().port, '127.0.0.1').on('error', () => {});
    onTestFinished(() => void client.destroy());
    client.pause().write(text);
    const [{ socket }] = await once(server, 'request');
    return socket;
  }
  const head = (line, ...headers) =>
    [
      `${line} HTTP/1.1`,
      'host: a',
      `authorization: ${stranger.headers.authorization}`,
      ...headers,
      '\r\n',
    ].join('\r\n');

  /** Waits until the server's idle timeout is on, and then lets its minute pass. */
  async function expectClosing(socket) {
    await until(() => socket.timeout === 60_000);
    socket.emit('timeout');
    expect(socket.destroyed).toBe(true);
  }

  test('ends a stalled body', async () => {
    const json = ['content-type: application/json', 'content-length: 9'];
    await expectClosing(await open(`${head(`POST ${urlOf(calls.signIn)}`, ...json)}{`));
  });

  test('ends a stalled upload', async () => {
    const url = urlOf(calls.attachToCustomer, { params: stranger.customer });
    const form = ['content-type: multipart/form-data; boundary=cut', 'content-length: 999'];
    const hold = spyOn(queues.upload, 'hold');
    const socket = await open(`${head(`POST ${url}`, ...form)}--cut`);
    await until(() => hold.mock.settledResults[0]?.type === 'fulfilled');
    await expectClosing(socket);
  });

  test('is not counted while the server works, and ends a download that nobody reads', async () => {
    const { open: finish, opened } = makeGate();
    const content = Buffer.alloc(32 * 1024 * 1024);
    const drawing = spyOn(threads, 'run').mockImplementation(async () => {
      await opened;
      return { bytes: content, warnings: [] };
    });
    const socket = await open(head(`GET ${urlOf(calls.downloadReport, { params: stranger.test.seats[0] })}`));
    await until(() => drawing.mock.calls.length === 1);
    expect(socket.timeout).toBe(0);
    finish();
    await expectClosing(socket);
  });

  test('is not the only limit: headers have a minute, and a whole request half an hour', () => {
    expect(server).toMatchObject({ headersTimeout: 60_000, requestTimeout: 1_800_000 });
  });
});
