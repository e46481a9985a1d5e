import { isIP } from 'node:net';
import MailComposer from 'nodemailer/lib/mail-composer';
import { failureTexts } from '../../domain/mail/failure-texts.ts';
import type { MailFailure } from '../../domain/mail/states.ts';
import type { Settings } from './settings.ts';
import { codesOf, failureOf, type SmtpError } from './smtp/failures.ts';
import { type Deadlines, defaultDeadlines, SmtpSession } from './smtp/session.ts';
import { StartError } from './start-error.ts';

export interface Message {
  /** Becomes the Message-ID. */
  id: string;
  to: string;
  subject: string;
  text: string;
}

export interface SendOptions {
  stopping: AbortSignal;
  /** Runs at the last moment when the mail has certainly not left. If it throws, the mail is not sent. */
  beforeHandover(): Promise<void>;
}

export interface Undelivered {
  /** `refused` and `unconfirmed` are final. After `deferred` the server may yet take the mail. */
  outcome: 'refused' | 'unconfirmed' | 'deferred';
  failure: MailFailure;
  cause: string;
}

/** After `stopped` the mail has not left, and the server was not at fault. */
export type Delivery = { outcome: 'sent' } | { outcome: 'stopped' } | Undelivered;

export interface Mailer {
  send(message: Message, options: SendOptions): Promise<Delivery>;
  /** Throws a StartError if the connection, the sign-in or the sender fails. Sends nothing. */
  verify(): Promise<void>;
}

function toDelivery(error: SmtpError, hasHandedOver: boolean): Delivery {
  const { code, responseCode = 0 } = error;
  const cause = codesOf(error);
  if (hasHandedOver && responseCode < 400) return { outcome: 'unconfirmed', failure: 'unconfirmed', cause };
  // ESTREAM is a failure of `beforeHandover`.
  if (code === 'INTERRUPTED' || code === 'ESTREAM') return { outcome: 'stopped' };
  const failure = failureOf(error);
  return { outcome: failure === 'recipient' && responseCode >= 500 ? 'refused' : 'deferred', failure, cause };
}

/**
 * Checks the sender by starting a mail to itself and stopping before the text. Postfix and Exim judge the sender
 * only once they have a recipient. A refusal of that recipient says nothing about other mail, and is ignored.
 */
async function offerSender(session: SmtpSession, address: string): Promise<void> {
  const giveUp = (): Promise<void> => Promise.reject(new Error('Only a check'));
  await session.send({ from: address, to: [address] }, Buffer.alloc(0), giveUp).catch((error: SmtpError) => {
    if (error.code === 'ESTREAM') return;
    if (error.command !== 'RCPT TO' || failureOf(error) === 'sender') throw error;
  });
}

/** Gives null when SMTP_URL is not set. */
export function createMailer(settings: Settings, deadlines: Deadlines = defaultDeadlines): Mailer | null {
  const { smtpUrl: server, baseUrl, mailFrom, mailReplyTo } = settings;
  if (!server) return null;
  const { hostname } = new URL(baseUrl);
  const domain = isIP(hostname.replace(/[[\]]/g, '')) ? 'localhost' : hostname;
  const from = mailFrom ?? { name: '', address: `no-reply@${domain}` };

  const compose = ({ id, to, subject, text }: Message) =>
    new MailComposer({
      messageId: `<${id}@${domain}>`,
      from,
      replyTo: mailReplyTo,
      // The recipient is an object, so that nothing in it is read as a second address.
      to: { name: '', address: to },
      subject: subject.replace(/\s+/g, ' '),
      text,
      headers: { 'Auto-Submitted': 'auto-generated' },
    }).compile();

  return {
    async send(message, { stopping, beforeHandover }) {
      const composed = compose(message);
      const text = await composed.build();
      if (stopping.aborted) return { outcome: 'stopped' };

      const session = new SmtpSession(server, deadlines);
      const interrupt = (): void => session.interrupt();
      stopping.addEventListener('abort', interrupt);
      try {
        await session.open();
        await session.send(composed.getEnvelope(), text, beforeHandover);
        return { outcome: 'sent' };
      } catch (error) {
        return toDelivery(error as SmtpError, session.hasHandedOver);
      } finally {
        stopping.removeEventListener('abort', interrupt);
        session.close();
      }
    },

    async verify() {
      const session = new SmtpSession(server, deadlines);
      try {
        await session.open();
        await offerSender(session, from.address);
      } catch (error) {
        const { cause, remedy } = failureTexts[failureOf(error as SmtpError)];
        throw new StartError(`${cause}（${codesOf(error as SmtpError)}）。${remedy}`);
      } finally {
        session.close();
      }
    },
  };
}
