import type { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { safeFileName } from '../../../domain/files/names.ts';

export interface Download {
  contentType: string;
  content: Uint8Array | Readable;
  /** Of a stream, in bytes. With it a browser shows progress, and notices a download that is cut off. */
  size?: number;
  /** The name to save it under. Without one the browser shows it, so leave it out only for our own images. */
  fileName?: string;
  /** For a file that is public and rarely changes. Everything else is never stored by a cache. */
  cacheSeconds?: number;
}

/** RFC 6266. */
export function attachmentHeader(fileName: string): string {
  const name = safeFileName(fileName);
  const plain = name.replace(/[^\w.-]+/g, '_');
  const encoded = encodeURIComponent(name).replace(/['()]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return `attachment; filename="${plain}"; filename*=UTF-8''${encoded}`;
}

export function sendDownload(reply: FastifyReply, download: Download): FastifyReply {
  if (download.fileName) reply.header('content-disposition', attachmentHeader(download.fileName));
  if (download.size !== undefined) reply.header('content-length', download.size);
  if (download.cacheSeconds) reply.header('cache-control', `public, max-age=${download.cacheSeconds}`);
  return reply.type(download.contentType).send(download.content);
}
