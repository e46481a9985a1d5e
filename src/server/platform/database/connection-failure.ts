/** By Node's code for a TLS failure, or the words of `pg`, PostgreSQL, PgBouncer and the usual hosts. */
const tlsRemedies: [RegExp, string][] = [
  [
    /SELF_SIGNED_CERT|UNABLE_TO_VERIFY_LEAF|UNABLE_TO_GET_ISSUER|^ENOENT ENOENT.*open/,
    'サーバーの証明書を検証できません。提供元のCA証明書を保存し、DATABASE_URL の末尾を ?sslmode=verify-full&sslrootcert=/path/to/ca.pem のようにしてください。',
  ],
  [
    /ERR_TLS_CERT_ALTNAME_INVALID/,
    '証明書のホスト名が接続先と違います。DATABASE_URL のホストを証明書の名前にしてください。それができない場合は、末尾を ?uselibpqcompat=true&sslmode=verify-ca&sslrootcert=/path/to/ca.pem のようにしてください。',
  ],
  [
    /CERT_HAS_EXPIRED|CERT_NOT_YET_VALID/,
    '証明書が有効期間外です。サーバーの証明書と、DATABASE_URL の sslrootcert に指定したCA証明書を更新してください。',
  ],
  [
    /does not support SSL/,
    'サーバーがTLSに対応していません。サーバーでTLSを有効にするか、信頼できるネットワーク内であれば、DATABASE_URL の末尾を ?sslmode=disable にしてください。',
  ],
  [
    /no encryption|SSL off|(SSL|TLS)\b.* required|connection is insecure/i,
    'サーバーがTLSでの接続を求めている可能性があります。DATABASE_URL の末尾に ?sslmode=verify-full を付けてください。',
  ],
];

/** Why the first connection to a PostgreSQL server failed, and what to put in DATABASE_URL. */
export function explainConnectionFailure(error: NodeJS.ErrnoException, connectionString: string): string {
  const [, tlsRemedy] = tlsRemedies.find(([signs]) => signs.test(`${error.code} ${error.message}`)) ?? [];
  const remedy = URL.canParse(connectionString)
    ? 'DATABASE_URL を確認してください。'
    : 'DATABASE_URL を確認してください。パスワードの記号は、# を %23 のように URL の形式で書きます。';
  return `データベースに接続できません（${error.message || error.code}）。${tlsRemedy ?? remedy}`;
}
