import { once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { afterAll, vi } from 'vitest';

/** An SMTP reply, as smtp-server takes it. */
function smtpReply(line: string) {
  return Object.assign(new Error(line.slice(4)), { responseCode: Number(line.slice(0, 3)) });
}

/** A real SMTP server on loopback, without TLS unless the options give it. */
export async function startSmtpServer(options) {
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    ...options,
  });
  // Clients hang up on it on purpose.
  server.on('error', () => {});
  const listener = server.listen(0, '127.0.0.1');
  await once(listener, 'listening');
  return {
    host: `127.0.0.1:${listener.address().port}`,
    hangUp() {
      for (const connection of server.connections) connection.close();
    },
    close: () => new Promise((done) => server.close(done)),
  };
}

/** Await it at the top of a test file, and give `variables` to the app. */
export async function startMailbox() {
  const received = [];
  const attempts: string[] = [];
  /** What an address's next attempts meet: a code that blames the address, a whole reply, or silence. */
  const refusals = new Map<string, (number | string)[]>();

  const server = await startSmtpServer({
    onRcptTo({ address }, _session, reply) {
      attempts.push(address);
      const refusal = refusals.get(address)?.shift();
      if (refusal === 'silence') return;
      if (typeof refusal === 'number') return reply(smtpReply(`${refusal} <${address}>: User unknown`));
      reply(refusal && smtpReply(refusal));
    },
    async onData(stream, { envelope }, reply) {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      // An app that is stopping hangs up before the text.
      const mail = await simpleParser(stream).catch(() => null);
      if (!mail) return;
      received.push({ ...mail, recipients });
      reply();
    },
  });
  afterAll(server.close);

  const mailsTo = (address: string) => received.filter(({ recipients }) => recipients.includes(address));
  return {
    variables: { SMTP_URL: `smtp://${server.host}`, MAIL_PER_MINUTE: '60000' },
    /** The recipient of every attempt, in order. */
    attempts,
    mailsTo,
    refuse: (address: string, ...replies: (number | string)[]) => refusals.set(address, replies),
    /** Waits for the nth mail to an address. */
    mailTo: (address: string, nth = 1) => vi.waitUntil(() => mailsTo(address)[nth - 1], { timeout: 90_000 }),
  };
}
