import type { Readable } from 'node:stream';
import {
  AbortMultipartUploadCommand,
  DeleteObjectCommand,
  GetObjectCommand,
  ListMultipartUploadsCommand,
  NoSuchKey,
  S3Client,
} from '@aws-sdk/client-s3';
import { Upload } from '@aws-sdk/lib-storage';
import type { Bucket } from '../settings.ts';
import { checkedKey, type Storage } from './storage.ts';

export function bucketStorage({ name: Bucket, endpoint, region, credentials }: Bucket): Storage {
  // Its notice is about later versions than the one that we pin, and would break up the JSON log.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';
  const client = new S3Client({
    region,
    endpoint,
    credentials,
    // Stores other than Amazon's seldom have a host for each bucket, or know its newer checksums.
    forcePathStyle: endpoint !== undefined,
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
    requestHandler: { connectionTimeout: 10_000, socketTimeout: 120_000 },
  });

  return {
    async put(key, content) {
      await new Upload({
        client,
        queueSize: 2,
        params: { Bucket, Key: checkedKey(key), Body: content },
      }).done();
    },

    async open(key) {
      try {
        return (await client.send(new GetObjectCommand({ Bucket, Key: checkedKey(key) }))).Body as Readable;
      } catch (error) {
        if (error instanceof NoSuchKey) return null;
        throw error;
      }
    },

    async remove(key) {
      const Key = checkedKey(key);
      await client.send(new DeleteObjectCommand({ Bucket, Key }));
      const { Uploads = [] } = await client.send(new ListMultipartUploadsCommand({ Bucket, Prefix: Key }));
      for (const { UploadId } of Uploads.filter((upload) => upload.Key === Key)) {
        await client.send(new AbortMultipartUploadCommand({ Bucket, Key, UploadId }));
      }
    },
  };
}
