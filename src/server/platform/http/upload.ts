import { addAbortSignal } from 'node:stream';
import fastifyMultipart, { type MultipartFile } from '@fastify/multipart';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { UploadRules } from '../../../contract/call.ts';
import { Problem } from '../../../contract/problems.ts';
import { sizeProblem } from '../../../contract/upload.ts';
import { spool } from '../storage/spool.ts';
import { whileReceiving } from './slow-requests.ts';

export interface Upload {
  /** The sender's name for the file, without folders or invisible characters. Never use it as a storage key. */
  name: string;
  bytes: Buffer;
}

/** An upload that waits in a temporary file, so that neither a slow sender nor a queue costs memory. */
interface ReceivedFile {
  size: number;
  read(): Promise<Upload>;
}

/** A multipart body: its one file, and the text fields beside it. */
interface Form {
  upload: ReceivedFile;
  fields: Record<string, unknown>;
}

const maxNameLength = 255;

/** Room for the boundaries and headers around the file. */
const envelopeBytes = 64 * 1024;

/** In this scope no body is read until a handler asks, which it does only for an admitted caller. */
export async function acceptUploads(scope: FastifyInstance): Promise<void> {
  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser('*', (_request, _payload, done) => done(null));
  await scope.register(fastifyMultipart, { throwFileSizeLimit: false });
}

function nameOf({ filename = '' }: MultipartFile): string {
  // A direction override can make "exe.pdf" of "fdp.exe".
  const name = filename.replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '').trim();
  if ([...name].length > maxNameLength) throw new Problem('file_name_too_long', { maxLength: maxNameLength });
  return name || 'file';
}

async function receiveFile(
  part: MultipartFile,
  maxBytes: number,
  signal: AbortSignal,
): Promise<ReceivedFile> {
  const name = nameOf(part);
  let size = 0;
  async function* withinLimit(): AsyncGenerator<Buffer> {
    for await (const chunk of part.file) {
      size += chunk.length;
      if (size > maxBytes) throw new Problem('file_too_large', { maxBytes });
      yield chunk;
    }
  }
  const content = await spool(withinLimit());
  // The file is closed with the request, even if it is never read. Only a reader needs the resulting error.
  addAbortSignal(signal, content).on('error', () => {});
  return { size, read: async () => ({ name, bytes: Buffer.concat(await content.toArray(), size) }) };
}

async function readParts(
  request: FastifyRequest,
  fileField: string,
  maxBytes: number,
  signal: AbortSignal,
): Promise<Partial<Form> & Pick<Form, 'fields'>> {
  // The parser cuts a file off silently, so it must let one byte too many through.
  const limits = { fileSize: maxBytes + 1, fields: 20, fieldSize: 1024 };
  const fields: Form['fields'] = {};
  let upload: ReceivedFile | undefined;
  for await (const part of request.parts({ limits })) {
    const isTheFile = part.fieldname === fileField;
    if (part.type === 'field' && !isTheFile) fields[part.fieldname] = part.value;
    else if (part.type === 'field' || !isTheFile || upload) throw new Error('Not a single file');
    else upload = await receiveFile(part, maxBytes, signal);
  }
  return { upload, fields };
}

/** Receives a form with one whole, non-empty file within the limit. The file is kept until `signal` is aborted. */
export async function receiveForm(
  request: FastifyRequest,
  rules: UploadRules,
  fileField: string,
  signal: AbortSignal,
): Promise<Form> {
  const { maxBytes, whenBroken = 'upload_broken', whenMissing = 'file_missing' } = rules;
  if (Number(request.headers['content-length']) > maxBytes + envelopeBytes) {
    throw new Problem('file_too_large', { maxBytes });
  }
  if (!request.headers['content-type']) throw new Problem(whenMissing);

  const parts = whileReceiving(request, () => readParts(request, fileField, maxBytes, signal));
  const { upload, fields } = await parts.catch((error: NodeJS.ErrnoException) => {
    // Many clients read the reply only after they have sent everything, so the rest is discarded.
    request.raw.unpipe().resume();
    // A failed system call is our disk's fault, not the form's.
    throw error instanceof Problem || error.syscall ? error : new Problem(whenBroken);
  });
  if (!upload) throw new Problem(whenMissing);

  const problem = sizeProblem(rules, upload.size);
  if (problem) throw problem;
  return { upload, fields };
}
