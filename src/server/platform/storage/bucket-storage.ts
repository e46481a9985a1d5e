import { PassThrough, type Readable } from 'node:stream';
import {
  DeleteObjectCommand,
  GetObjectCommand,
  ListObjectsV2Command,
  NoSuchKey,
  PutObjectCommand,
  S3Client,
} from '@aws-sdk/client-s3';
import type { Bucket } from '../settings.ts';
import { spool } from './spool.ts';
import { BucketError, checkedKey, type Storage } from './storage.ts';

const answerMs = 10_000;
/** An upload's deadline grows with its size, at this rate. */
const slowestBytesPerMs = 100;
/** Ends a transfer that has stopped moving. A slow reader's pauses count too, so it cannot be short. */
const silenceMs = 30_000;

/** Limits the wait for an answer to begin. The library's timeouts restart at each retry and omit finding credentials. */
async function withDeadline<Output>(
  send: (options: { abortSignal: AbortSignal }) => Promise<Output>,
  deadlineMs = answerMs,
): Promise<Output> {
  const controller = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  const timedOut = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new DOMException('No answer in time', 'TimeoutError')), deadlineMs);
  });
  try {
    return await Promise.race([send({ abortSignal: controller.signal }), timedOut]);
  } catch (error) {
    controller.abort();
    throw new BucketError(error);
  } finally {
    clearTimeout(timer);
  }
}

/** A download that breaks off is the bucket's failure too. */
function withBucketErrors(body: Readable): Readable {
  const content = new PassThrough();
  body.on('error', (error) => content.destroy(new BucketError(error)));
  content.on('close', () => body.destroy());
  // The failure may come before anyone reads. A later reader then finds it on the stream.
  content.on('error', () => {});
  return body.pipe(content);
}

export function bucketStorage({ name: Bucket, endpoint, region, credentials }: Bucket): Storage {
  // The library's notice concerns later versions than the one that we pin, and would break up the JSON log.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';
  // With the library's 50 sockets, that many slow downloads would hold up everything else.
  const agent = { maxSockets: 1000 };
  const client = new S3Client({
    region,
    endpoint,
    credentials,
    // Stores other than Amazon's seldom have a host for each bucket, or know its newer checksums.
    forcePathStyle: endpoint !== undefined,
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
    requestHandler: {
      connectionTimeout: 3000,
      socketTimeout: silenceMs,
      httpAgent: agent,
      httpsAgent: agent,
    },
  });

  return {
    async put(key, content) {
      const Key = checkedKey(key);
      // One request, which needs the size: an interrupted multipart upload would leave personal data that we cannot list.
      const body = content instanceof Uint8Array ? content : await spool(content);
      const size = body instanceof Uint8Array ? body.length : body.size;
      const command = new PutObjectCommand({ Bucket, Key, Body: body, ContentLength: size });
      try {
        await withDeadline((options) => client.send(command, options), answerMs + size / slowestBytesPerMs);
      } finally {
        if (!(body instanceof Uint8Array)) body.destroy();
      }
    },

    async open(key) {
      const command = new GetObjectCommand({ Bucket, Key: checkedKey(key) });
      try {
        const { Body } = await withDeadline((options) => client.send(command, options));
        return withBucketErrors(Body as Readable);
      } catch (error) {
        if ((error as BucketError).cause instanceof NoSuchKey) return null;
        throw error;
      }
    },

    async remove(key) {
      const command = new DeleteObjectCommand({ Bucket, Key: checkedKey(key) });
      await withDeadline((options) => client.send(command, options));
    },

    async list(folder) {
      const input = { Bucket, Prefix: `${checkedKey(folder)}/`, Delimiter: '/' };
      const keys: string[] = [];
      let ContinuationToken: string | undefined;
      do {
        const command = new ListObjectsV2Command({ ...input, ContinuationToken });
        const page = await withDeadline((options) => client.send(command, options));
        keys.push(...(page.Contents ?? []).flatMap(({ Key }) => Key ?? []));
        ContinuationToken = page.NextContinuationToken;
      } while (ContinuationToken);
      return keys;
    },
  };
}
