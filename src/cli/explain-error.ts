import { StartError } from '../server/platform/start-error.ts';
import { BucketError } from '../server/platform/storage/storage.ts';

const diskFull = 'ディスクの空きがありません。空きを増やしてください。';
const notAllowed = '権限がありません。実行するユーザーと、ファイルやフォルダーの権限を確認してください。';

const fileFaults: Record<string, string> = {
  ENOENT: 'ファイルかフォルダーが見つかりません。名前と場所を確認してください。',
  ENOTDIR: 'フォルダーのはずの場所がファイルです。名前と場所を確認してください。',
  EISDIR: 'ファイルのはずの場所がフォルダーです。ファイルの名前まで指定してください。',
  EACCES: notAllowed,
  EPERM: notAllowed,
  EROFS: '読み取り専用の場所です。書き込める場所を指定してください。',
  ENOSPC: diskFull,
  EDQUOT: diskFull,
  // PostgreSQL's code for a full disk
  '53100': diskFull,
};

const bucketRemedies: Record<string, string> = {
  AccessDenied:
    'バケットのポリシーで s3:GetObject、s3:PutObject、s3:DeleteObject、s3:ListBucket を許可してください。',
  CredentialsProviderError:
    'S3_ACCESS_KEY_ID と S3_SECRET_ACCESS_KEY を設定するか、AWS の認証情報を用意してください。',
};

/** The cause and remedy of a failure that the operator can mend. Any other is a defect, and gets none. */
export function explainError(error: unknown): string | undefined {
  if (error instanceof StartError) return error.message;
  if (!(error instanceof Error)) return undefined;

  if (error instanceof BucketError) {
    const remedy =
      bucketRemedies[error.reason] ?? 'バケットがあることと、S3_ で始まる設定を確認してください。';
    return `バケットを使えません（${error.reason}）。${remedy}`;
  }
  const { code = '', message } = error as NodeJS.ErrnoException;
  return fileFaults[code] && `${fileFaults[code]}（${message}）`;
}
