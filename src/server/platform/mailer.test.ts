import { once } from 'node:events';
import { createServer } from 'node:net';
import { createInterface } from 'node:readline';
import { simpleParser } from 'mailparser';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { startSmtpServer } from '../test-support/mailbox.ts';
import { createMailer } from './mailer.ts';
import { readSettings } from './settings.ts';
import { StartError } from './start-error.ts';

const message = { id: 'one', to: 'hanako@example.com', subject: '件名', text: '本文' };
const patient = { openingMs: 600_000, verdictMs: 600_000, stoppingMs: 600_000 };

function mailerFor(url, { deadlines, ...variables } = {}) {
  return createMailer(readSettings({ SMTP_URL: url, ...variables }), { ...patient, ...deadlines });
}

function send(mailer, options = {}) {
  const stopping = new AbortController().signal;
  return mailer.send(message, { stopping, beforeHandover: async () => {}, ...options });
}

/** With TLS, it has smtp-server's own certificate, which nobody trusts. */
async function startServer(options = {}) {
  const [signIns, mails] = [[], []];
  const { host, close } = await startSmtpServer({
    allowInsecureAuth: true,
    onAuth({ password }, { secure }, reply) {
      signIns.push({ password, secure });
      reply(password === 'wrong' ? new Error('Invalid password') : null, { user: 'user' });
    },
    async onData(stream, { envelope }, reply) {
      mails.push({ ...(await simpleParser(stream)), sender: envelope.mailFrom.address });
      reply();
    },
    ...options,
  });
  onTestFinished(close);
  return { host, signIns, mails };
}

/** Takes a mail, except at the steps given: each is a reply, or something to do to the socket. */
async function startScripted(steps) {
  const usual = { greeting: '220 ready', EHLO: '250-hello\r\n250 PIPELINING', DATA: '354 go on' };
  const [sockets, heard] = [new Set(), []];
  const server = createServer((socket) => {
    sockets.add(socket);
    socket.on('error', () => {}).on('close', () => sockets.delete(socket));
    let isSpeaking = true;
    const answer = (name) => {
      if (!isSpeaking) return;
      heard.push(name);
      const step = steps[name] ?? usual[name] ?? '250 ok';
      if (typeof step === 'string') return socket.write(`${step}\r\n`);
      isSpeaking = false;
      step(socket);
    };
    answer('greeting');
    const lines = createInterface({ input: socket }).on('error', () => {});
    lines.on('line', (line) => {
      const [name] = /^(EHLO|MAIL|RCPT|DATA|\.$)/.exec(line) ?? [];
      if (name) answer(name);
    });
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    server.close();
  });
  return { url: `smtp://127.0.0.1:${server.address().port}`, sockets, heard };
}

const silence = () => {};
const hangUp = (socket) => socket.destroy();
function trickle(socket) {
  const timer = setInterval(() => socket.write('250-wait\r\n'), 5);
  socket.on('close', () => clearInterval(timer));
}

describe('a password', () => {
  const withTls = { disabledCommands: [] };

  test.each(['', '?requireTLS=true&ignoreTLS=true', '?ignoreTLS=false', '?tls.rejectUnauthorized=false'])(
    'does not go to a server without STARTTLS, and nor does the mail (%s)',
    async (query) => {
      const { host, signIns, mails } = await startServer();
      const mailer = mailerFor(`smtp://user:secret@${host}${query}`);
      expect(await send(mailer)).toMatchObject({ outcome: 'deferred', failure: 'noTls' });
      await expect(mailer.verify()).rejects.toThrow(/STARTTLS.*requireTLS=false/);
      expect([signIns, mails]).toEqual([[], []]);
    },
  );

  test.each(['requireTLS=false', 'ignoreTLS=true'])('goes in clear text with ?%s', async (query) => {
    const { host, signIns } = await startServer();
    expect(await send(mailerFor(`smtp://user:secret@${host}?${query}`))).toEqual({ outcome: 'sent' });
    expect(signIns).toEqual([{ password: 'secret', secure: false }]);
  });

  test.each([
    ['smtp', withTls],
    ['smtps', { secure: true }],
  ])('goes over %s with TLS, and only if the certificate is accepted', async (scheme, options) => {
    const { host, signIns } = await startServer(options);
    const url = `${scheme}://user:p%40ss@${host}`;
    expect(await send(mailerFor(url))).toMatchObject({ outcome: 'deferred', failure: 'certificate' });
    await expect(mailerFor(url).verify()).rejects.toThrow(/証明書.*NODE_EXTRA_CA_CERTS/);
    expect(signIns).toEqual([]);

    expect(await send(mailerFor(`${url}?tls.rejectUnauthorized=false`))).toEqual({ outcome: 'sent' });
    expect(signIns).toEqual([{ password: 'p@ss', secure: true }]);
  });

  test('that is wrong, or meant for another port, is explained', async () => {
    const { host } = await startServer(withTls);
    const verifying = mailerFor(`smtp://user:wrong@${host}?tls.rejectUnauthorized=false`).verify();
    await expect(verifying).rejects.toThrow(StartError);
    await expect(verifying).rejects.toThrow('ログインできません（EAUTH 535）');
    await expect(mailerFor(`smtps://user:secret@${host}`).verify()).rejects.toThrow('587 と 25 には smtp://');
  });
});

describe('the settings', () => {
  test('insist on TLS without a password too, for a relay that may be outside the local network', () => {
    const insists = (host) => readSettings({ SMTP_URL: `smtp://${host}` }).smtpUrl.requireTLS;
    const local = ['localhost', 'postfix', 'relay.internal', '127.0.0.1', '10.1.2.3', '[::1]'];
    expect(local.filter(insists)).toEqual([]);
    expect(['relay.example.com', 'relay.example.com?requireTLS=false'].map(insists)).toEqual([true, false]);
  });

  test.each([
    'requireTLS=',
    'requireTLS=no',
    'requireTls=false',
    'opportunisticTLS=true',
    'debug=true&logger=true',
    'jsonTransport=true',
    'tls.minVersion=TLSv1',
  ])('refuse ?%s, without repeating the password', (query) => {
    const reading = () => readSettings({ SMTP_URL: `smtp://user:secret@127.0.0.1?${query}` });
    expect(reading).toThrow('SMTP_URL: ? の後に指定できるのは');
    expect(reading).not.toThrow('secret');
  });

  test.each([
    ['info@example.com', ''],
    ['架空商事 採用窓口 <info@example.com>', '架空商事 採用窓口'],
    ['【架空】採用（新卒）<info@example.com>', '【架空】採用（新卒）'],
    ['"Example, Inc." <info@example.com>', 'Example, Inc.'],
  ])('take %s as the sender and the reply address', async (text, name) => {
    const { host, mails } = await startServer();
    await send(mailerFor(`smtp://${host}`, { MAIL_FROM: text, MAIL_REPLY_TO: text }));
    const value = [{ name, address: 'info@example.com' }];
    expect(mails).toMatchObject([{ sender: 'info@example.com', from: { value }, replyTo: { value } }]);
  });

  test.each([
    '採用窓口',
    '採用窓口 <info>',
    'a@example.com, b@example.com',
    'a@example.com b@example.com',
    '窓口 <a@example.com>\r\nBcc: b@example.com',
  ])('refuse %j as a sender', (text) => {
    expect(() => readSettings({ MAIL_FROM: text })).toThrow('MAIL_FROM: メールアドレスを1つ');
  });
});

describe('a reply', () => {
  test.each([
    '550 5.1.1 <sender@example.com>: Recipient address rejected: User unknown in relay recipient table',
    '556 5.1.10 <a@example.com>: Recipient address rejected: Domain example.com does not accept mail',
    '553-5.1.3 The recipient address <a..b@example.com> is not a valid\r\n553 5.1.3 RFC 5321 address.',
    '552 5.2.2 <a@example.com> Quota exceeded (mailbox for user is full)',
    '550 5.4.1 Recipient address rejected: Access denied.',
    '550 Unrouteable address',
    '550 No Such User Here',
    '501 Invalid RCPT TO address provided',
    '553 sorry, no mailbox here by that name (#5.1.1)',
    '550 sorry, no mailbox here by that name',
    '550 Refused [5.1.1].',
    '550 #5.1.0 Address rejected.',
    '550 Unknown local part a in <a@example.com>',
    '550 <a@example.com>: User unknown in relay recipient table',
    "550 Account <a@example.com> doesn't exist",
    '550 Not a valid mailbox',
    '550 Address unknown',
    '550 Recipient verify failed',
    "554 delivery error: This user doesn't have an example.com account",
  ])('that refuses the recipient is final: %s', async (reply) => {
    const { url } = await startScripted({ RCPT: reply, DATA: '554 5.5.1 no valid recipients' });
    const delivery = await send(mailerFor(url));
    expect(delivery).toMatchObject({ outcome: 'refused', failure: 'recipient' });
    expect(delivery.cause).toMatch(/^EENVELOPE [\d. ]+$/);
  });

  test.each([
    ['recipient', 'RCPT', '450 4.1.2 <a@example.con>: Recipient address rejected: Domain not found'],
    ['signIn', 'RCPT', '530 5.7.0 Authentication required'],
    ['signIn', 'MAIL', '530 5.7.57 Client not authenticated to send mail.'],
    ['noTls', 'MAIL', '530 5.7.0 Must issue a STARTTLS command first'],
    ['sender', 'RCPT', '553 5.7.1 <a@example.com>: Sender address rejected: not owned by user b'],
    ['sender', 'RCPT', '550 5.1.0 <a@example.com>: Sender address rejected: User unknown in local table'],
    ['sender', 'RCPT', '550-Verification failed\r\n550-Unrouteable address\r\n550 Sender verify failed'],
    ['sender', 'MAIL', '550 5.1.1 User unknown'],
    ['sender', '.', '554 Message rejected: Email address is not verified.'],
    ['sender', '.', '554 5.2.252 SendAsDenied; a@example.com not allowed to send as b@example.com'],
    ['relay', 'RCPT', '554 5.7.1 <quota@example.com>: Relay access denied'],
    ['relay', 'RCPT', '454 4.7.1 <a@example.com>: Relay access denied'],
    ['relay', 'RCPT', '550 relay not permitted'],
    ['relay', 'RCPT', "553 sorry, that domain isn't in my list of allowed rcpthosts (#5.7.1)"],
    ['relay', 'RCPT', '550 Invalid recipient: we do not relay'],
    ['relay', 'RCPT', '553 Relaying denied (#5.1.2)'],
    ['sender', 'RCPT', '553 sorry, no mailbox here by that name (#5.1.8)'],
    ['sender', 'RCPT', '550 From address does not exist'],
    ['signIn', 'RCPT', '550 Unknown user, authentication required'],
    ['quota', 'RCPT', '550 Account disabled: sending limit reached'],
    ['rejected', 'RCPT', '550 Account disabled'],
    ['rejected', 'RCPT', '554 Hosts 5.1.1.20 and 10.5.1.1 are blocked'],
    ['quota', 'RCPT', '550 5.4.5 Daily user sending limit exceeded.'],
    ['quota', 'DATA', '550 5.4.5 Daily user sending quota exceeded.'],
    ['quota', 'RCPT', '450 4.7.1 <a@example.com>: Recipient address rejected: Quota Exceeded.'],
    ['quota', '.', '554 5.2.0 STOREDRV.Submission.Exception:SubmissionQuotaExceededException'],
    ['quota', '.', '454 Throttling failure: Daily message quota exceeded'],
    ['busy', '.', '432 4.3.2 Concurrent connections limit exceeded.'],
    ['busy', 'greeting', '421 Too many concurrent SMTP connections'],
    ['rejected', 'RCPT', '554 5.7.1 <a@example.com>: Recipient address rejected: Access denied'],
    ['rejected', '.', '554 5.2.2 mailbox full'],
  ])('of another kind lets the mail wait (%s): at %s, %s', async (failure, step, reply) => {
    const { url } = await startScripted({ DATA: step === '.' ? undefined : '554 no', [step]: reply });
    expect(await send(mailerFor(url))).toMatchObject({ outcome: 'deferred', failure });
  });
});

describe('a check', () => {
  test.each([
    ['MAIL', '550 5.7.1 Not allowed', '差出人が拒否'],
    ['RCPT', '553 5.7.1 <a@example.com>: Sender address rejected: not owned by user b', '差出人が拒否'],
    ['MAIL', '530 5.7.0 Authentication required', 'ログインできません'],
  ])('reports a refused sender: at %s, %s', async (step, reply, cause) => {
    const { url } = await startScripted({ DATA: '554 no', [step]: reply });
    await expect(mailerFor(url).verify()).rejects.toThrow(cause);
  });

  test.each([{}, { RCPT: '550 5.1.1 User unknown', DATA: '554 no' }])(
    'passes and sends nothing, whether or not the sender has a mailbox (%j)',
    async (steps) => {
      const { url, sockets, heard } = await startScripted(steps);
      await mailerFor(url).verify();
      await vi.waitUntil(() => sockets.size === 0, { timeout: 60_000 });
      expect(heard).toEqual(['greeting', 'EHLO', 'MAIL', 'RCPT', 'DATA']);
    },
  );
});

describe('a connection', () => {
  const allClosed = (sockets) => vi.waitUntil(() => sockets.size === 0, { timeout: 60_000 });
  const reached = (heard, step) => vi.waitUntil(() => heard.includes(step), { timeout: 60_000 });

  test.each(['greeting', 'EHLO', 'MAIL', 'RCPT', 'DATA'])(
    'lost at %s leaves the mail to wait',
    async (step) => {
      const { url } = await startScripted({ [step]: hangUp });
      const beforeHandover = vi.fn();
      const delivery = await send(mailerFor(url), { beforeHandover });
      expect(delivery).toMatchObject({ outcome: 'deferred', failure: 'connection' });
      expect(beforeHandover).not.toHaveBeenCalled();
    },
  );

  test.each([
    ['is lost', hangUp],
    ['falls silent', silence],
    ['trickles', trickle],
  ])('that %s after the text leaves the mail unconfirmed', async (_, fault) => {
    const { url, sockets } = await startScripted({ '.': fault });
    const delivery = await send(mailerFor(url, { deadlines: { verdictMs: 100 } }));
    expect(delivery).toMatchObject({ outcome: 'unconfirmed' });
    await allClosed(sockets);
  });

  test.each([
    ['greeting', silence],
    ['EHLO', trickle],
    ['RCPT', trickle],
  ])('that stalls at %s is closed at the deadline', async (step, fault) => {
    const { url, sockets } = await startScripted({ [step]: fault });
    const delivery = await send(mailerFor(url, { deadlines: { openingMs: 100 } }));
    expect(delivery).toMatchObject({ outcome: 'deferred', failure: 'timeout' });
    await allClosed(sockets);
  });

  test('that trickles does not hold up a check', async () => {
    const { url } = await startScripted({ EHLO: trickle });
    await expect(mailerFor(url, { deadlines: { openingMs: 100 } }).verify()).rejects.toThrow('応答しません');
  });

  test.each([
    ['RCPT', 'stopped'],
    ['.', 'unconfirmed'],
  ])('that hangs at %s is closed by a stop, and the mail is %s', async (step, outcome) => {
    const { url, sockets, heard } = await startScripted({ [step]: silence });
    const stop = new AbortController();
    const sending = send(mailerFor(url, { deadlines: { stoppingMs: 50 } }), { stopping: stop.signal });
    await reached(heard, step);
    stop.abort();
    expect(await sending).toMatchObject({ outcome });
    await allClosed(sockets);
  });

  test('that only lacks its verdict is heard out at a stop', async () => {
    const stop = new AbortController();
    const { url } = await startScripted({
      '.': (socket) => {
        stop.abort();
        socket.write('250 ok\r\n');
      },
    });
    expect(await send(mailerFor(url), { stopping: stop.signal })).toEqual({ outcome: 'sent' });
  });

  test('carries no text if the handover cannot be recorded', async () => {
    const { url, sockets, heard } = await startScripted({});
    const beforeHandover = () => Promise.reject(new Error('The database is down'));
    expect(await send(mailerFor(url), { beforeHandover })).toEqual({ outcome: 'stopped' });
    await allClosed(sockets);
    expect(heard).not.toContain('.');
  });
});
