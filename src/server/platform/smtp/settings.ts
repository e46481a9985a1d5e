import ipaddr from 'ipaddr.js';
import parseAddresses from 'nodemailer/lib/addressparser';
import { parseConnectionUrl } from 'nodemailer/lib/shared';
import { z } from 'zod';

const optionMessage =
  '? の後に指定できるのは、requireTLS、ignoreTLS、tls.rejectUnauthorized（true か false）と、tls.servername、name、authMethod です。';
const flag = z.boolean(optionMessage).optional();
const word = z.string(optionMessage).optional();

// Unknown options are refused, because some of nodemailer's print every personal link, or discard the mail.
const server = z.strictObject(
  {
    host: z.string('メールサーバーのホスト名を指定してください。'),
    port: z.number(optionMessage).optional(),
    secure: z.boolean(),
    auth: z.object({ user: z.string(), pass: z.string() }, optionMessage).optional(),
    requireTLS: flag,
    ignoreTLS: flag,
    tls: z.strictObject({ rejectUnauthorized: flag, servername: word }, optionMessage).optional(),
    name: word,
    authMethod: word,
  },
  optionMessage,
);

export type SmtpServer = z.output<typeof server>;

/** A private address, or a name that only a local network can resolve. */
function isLocal(host: string): boolean {
  if (ipaddr.isValid(host)) return ipaddr.process(host).range() !== 'unicast';
  return /^[^.]+$|\.(internal|local|localhost|home\.arpa)$/i.test(host);
}

/** A password goes only over TLS, and so does mail that may leave the local network, unless the URL says otherwise. */
export const smtpUrl = z
  .url({ protocol: /^smtps?$/, error: 'smtp:// か smtps:// で始まるURLにしてください。' })
  .transform((url): unknown => parseConnectionUrl(url))
  .pipe(server)
  .transform((given): SmtpServer => {
    const isAtRisk = given.auth !== undefined || !isLocal(given.host);
    const requireTLS = given.requireTLS ?? (isAtRisk && !given.ignoreTLS);
    return { ...given, requireTLS };
  });

const mailboxMessage =
  'メールアドレスを1つ指定してください。（例: info@example.com、採用窓口 <info@example.com>）';

// An @ in the name is a second address that lacks its comma.
const namedAddress = z.object({
  name: z.string(mailboxMessage).regex(/^[^@]*$/, mailboxMessage),
  address: z.email(mailboxMessage),
});

/** One address, with or without a display name. */
export const mailbox = z
  .string()
  .transform((text): unknown => parseAddresses(text))
  .pipe(z.tuple([namedAddress], mailboxMessage))
  .transform(([only]) => only);
