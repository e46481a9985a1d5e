import path from 'node:path';
import { z } from 'zod';
import { mailbox, smtpUrl } from './smtp/settings.ts';
import { StartError } from './start-error.ts';

const portMessage = '1から65535までの整数にしてください。';

const port = z.coerce.number(portMessage).int(portMessage).min(1, portMessage).max(65535, portMessage);
const wholeNumber = (min: number): z.ZodCoercedNumber<unknown> => {
  const message = `${min}以上の整数にしてください。`;
  return z.coerce.number(message).int(message).min(min, message);
};
const onOrOff = z.stringbool('true か false にしてください。').default(false);
const addressOrRange = z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()]);
const hostOrAddress = z.union([z.hostname(), z.ipv6()]);

const environment = z.object({
  PORT: port.default(3000),
  HOST: z.string().default('127.0.0.1'),
  BASE_URL: z
    .url({ protocol: /^https?$/, error: 'https://example.com の形式にしてください。', abort: true })
    .refine((url) => new URL(url).pathname === '/', 'パスを含まないアドレスにしてください。')
    .optional(),
  DATA_DIR: z.string().default('data'),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'postgres:// で始まるURLにしてください。')
    .optional(),
  DATABASE_CONNECTIONS: wholeNumber(4).default(10),
  OVERLOAD_WAIT_MS: wholeNumber(1).default(10_000),
  ROLE: z.enum(['all', 'web', 'worker'], 'all、web、worker から選んでください。').default('all'),
  S3_BUCKET: z.string().optional(),
  S3_ENDPOINT: z.url({ protocol: /^https?$/, error: 'https:// で始まるURLにしてください。' }).optional(),
  S3_REGION: z.string().default('us-east-1'),
  S3_ACCESS_KEY_ID: z.string().optional(),
  S3_SECRET_ACCESS_KEY: z.string().optional(),
  BACKUP_DIR: z.string().optional(),
  BACKUPS_KEPT: wholeNumber(1).default(14),
  METRICS_PORT: port.optional(),
  METRICS_HOST: z.string().default('127.0.0.1'),
  ADMIN_PASSWORD: z
    .string()
    .min(8, '8文字以上にしてください。')
    .max(128, '128文字以内にしてください。')
    .optional(),
  ALLOW_PASSPHRASES: onOrOff,
  RELOAD_GUARD: onOrOff,
  TRUST_PROXY: z
    .string()
    .transform((list) => list.split(',').map((entry) => entry.trim()))
    .refine(
      (entries) => entries.every((entry) => addressOrRange.safeParse(entry).success),
      'プロキシのIPアドレスか範囲を、カンマ区切りで指定してください。（例: 127.0.0.1,10.0.0.0/8）',
    )
    .optional(),
  SMTP_URL: smtpUrl.optional(),
  MAIL_FROM: mailbox.optional(),
  MAIL_REPLY_TO: mailbox.optional(),
  MAIL_PER_MINUTE: wholeNumber(1).default(120),
  WEBHOOK_ALLOWED_HOSTS: z
    .string()
    .transform((list) => list.split(',').map((entry) => entry.trim().toLowerCase()))
    .refine(
      (entries) => entries.every((entry) => hostOrAddress.safeParse(entry).success),
      'ホスト名かIPアドレスを、ポート番号を付けずにカンマ区切りで指定してください。（例: hr.example.internal,10.0.0.5）',
    )
    .default([]),
  PACKS_DIR: z.string().optional(),
  LOG_LEVEL: z
    .enum(['info', 'warn', 'error', 'silent'], 'info、warn、error、silent から選んでください。')
    .default('info'),
});

export type Environment = Record<string, string | undefined>;

function localAddress(host: string, port: number): string {
  if (host === '0.0.0.0' || host === '::') return `http://localhost:${port}`;
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}

const bucketKeyVariables = ['S3_ACCESS_KEY_ID', 'S3_SECRET_ACCESS_KEY'] as const;

const consistent = environment.superRefine((values, context) => {
  const refuse = (name: string, message: string): void => {
    context.addIssue({ code: 'custom', path: [name], message });
  };
  if (values.ROLE !== 'all' && !values.DATABASE_URL) {
    refuse('ROLE', '役割を分けるには、DATABASE_URL で PostgreSQL サーバーを指定してください。');
  }
  const hasBucketKey = bucketKeyVariables.some((name) => values[name]);
  if (values.S3_ENDPOINT || hasBucketKey) {
    for (const name of ['S3_BUCKET', ...(hasBucketKey ? bucketKeyVariables : [])] as const)
      if (!values[name]) refuse(name, 'S3 を使うには、この値も必要です。');
  }
  if (values.METRICS_PORT === values.PORT) refuse('METRICS_PORT', 'PORT とは別の番号にしてください。');
});

const settings = consistent.transform((values) => ({
  port: values.PORT,
  host: values.HOST,
  /** The public address, without a closing slash. Links are built on it, never on a request's Host. */
  baseUrl: new URL(values.BASE_URL ?? localAddress(values.HOST, values.PORT)).origin,
  dataDir: path.resolve(values.DATA_DIR),
  databaseUrl: values.DATABASE_URL,
  databaseConnections: values.DATABASE_CONNECTIONS,
  overloadWaitMs: values.OVERLOAD_WAIT_MS,
  role: values.ROLE,
  bucket: values.S3_BUCKET && {
    name: values.S3_BUCKET,
    endpoint: values.S3_ENDPOINT,
    region: values.S3_REGION,
    /** Without credentials, Amazon's library looks in its usual places. */
    credentials:
      values.S3_ACCESS_KEY_ID && values.S3_SECRET_ACCESS_KEY
        ? { accessKeyId: values.S3_ACCESS_KEY_ID, secretAccessKey: values.S3_SECRET_ACCESS_KEY }
        : undefined,
  },
  backupDir: values.BACKUP_DIR && path.resolve(values.BACKUP_DIR),
  backupsKept: values.BACKUPS_KEPT,
  metricsPort: values.METRICS_PORT,
  metricsHost: values.METRICS_HOST,
  adminPassword: values.ADMIN_PASSWORD,
  allowsPassphrases: values.ALLOW_PASSPHRASES,
  guardsReloads: values.RELOAD_GUARD,
  trustedProxies: values.TRUST_PROXY,
  /** SMTP_URL, parsed and with the rule for TLS applied. */
  smtpUrl: values.SMTP_URL,
  mailFrom: values.MAIL_FROM,
  mailReplyTo: values.MAIL_REPLY_TO,
  mailPerMinute: values.MAIL_PER_MINUTE,
  webhookAllowedHosts: values.WEBHOOK_ALLOWED_HOSTS,
  packsDir: values.PACKS_DIR,
  logLevel: values.LOG_LEVEL,
}));

export type Settings = z.output<typeof settings>;
export type Bucket = Exclude<Settings['bucket'], '' | undefined>;

/** A variable that is set to nothing counts as not set. */
export function readSettings(variables: Environment): Settings {
  const parsed = settings.safeParse(
    Object.fromEntries(Object.entries(variables).filter(([, value]) => value)),
  );
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map((issue) => `  ${String(issue.path[0])}: ${issue.message}`);
  throw new StartError(['設定に誤りがあります。', ...new Set(faults)].join('\n'));
}
