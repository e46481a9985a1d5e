import type { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { safeFileName } from '../../../domain/files/names.ts';

export interface Download {
  contentType: string;
  content: Uint8Array | Readable;
  /** A stream's size in bytes, with which a browser shows progress and notices a download that is cut off. */
  size?: number;
  /** The name to save it under. Without one the browser shows it, so leave it out only for our own images. */
  fileName?: string;
  /** Lets caches keep a file that rarely changes and shows no real person. No other download is cached. */
  cacheSeconds?: number;
  /** Only the caller's browser may keep the file, because it needs a sign-in. */
  isPrivate?: boolean;
}

/** Builds the Content-Disposition header of RFC 6266, with an ASCII name for old clients. */
export function attachmentHeader(fileName: string): string {
  const name = safeFileName(fileName);
  const plain = name.replace(/[^\w.-]+/g, '_');
  const encoded = encodeURIComponent(name).replace(/['()]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return `attachment; filename="${plain}"; filename*=UTF-8''${encoded}`;
}

export function sendDownload(reply: FastifyReply, download: Download): FastifyReply {
  if (download.fileName) reply.header('content-disposition', attachmentHeader(download.fileName));
  if (download.size !== undefined) reply.header('content-length', download.size);
  if (download.cacheSeconds) {
    const audience = download.isPrivate ? 'private' : 'public';
    reply.header('cache-control', `${audience}, max-age=${download.cacheSeconds}`);
  }
  return reply.type(download.contentType).send(download.content);
}
