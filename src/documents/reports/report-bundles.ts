import { finished } from 'node:stream/promises';
import { setImmediate as letStreamsFlow } from 'node:timers/promises';
import { ZipFile } from 'yazl';
import { entryNamer, reportFileName } from '../../domain/files/names.ts';
import { type Assembly, collect } from '../assembly.ts';
import { PdfFile } from '../pdf/file/pdf-file.ts';
import { layOutReport, type ReportRequest, renderReport } from './render-report.ts';

export type PersonalPart = Pick<ReportRequest, 'subject' | 'results'>;

/** What all the reports of one bundle have in common. */
export type SharedPart = Omit<ReportRequest, keyof PersonalPart>;

/** Everyone's pages in one file, with a bookmark for each person. */
export function reportsAsOnePdf(shared: SharedPart): Assembly<PersonalPart> {
  const file = new PdfFile({ title: `検査結果 ${shared.testName}`, isTagged: false });
  const take = collect(file.stream);

  return {
    async add(people) {
      for (const person of people) {
        const { loginId, name } = person.subject;
        file.addPages(layOutReport({ ...shared, ...person }), name ? `${loginId} ${name}` : loginId);
        // After each person, so that the other bundles in this thread get their turn.
        await letStreamsFlow();
      }
      return take();
    },
    async end() {
      file.end();
      await finished(file.stream);
      return take();
    },
  };
}

/** yazl holds every buffer until the archive ends. Transferring one's memory away frees it. */
function release({ buffer }: Buffer): void {
  structuredClone(buffer, { transfer: [buffer as ArrayBuffer] });
}

/** A file for each person, the same as their single download. */
export function reportsAsZip(shared: SharedPart): Assembly<PersonalPart> {
  const zip = new ZipFile();
  const take = collect(zip.outputStream);
  const nameEntry = entryNamer();
  const written = new WeakSet<Buffer>();
  zip.outputStream.on('data', (chunk: Buffer) => written.add(chunk));

  return {
    async add(people) {
      const files: Buffer[] = [];
      for (const person of people) {
        const file = Buffer.from((await renderReport({ ...shared, ...person })).bytes.buffer);
        files.push(file);
        // A PDF is compressed already.
        zip.addBuffer(file, nameEntry(reportFileName(person.subject)), { compress: false });
        // At least once, so that the other bundles in this thread get their turn.
        do await letStreamsFlow();
        while (!written.has(file));
      }
      const bytes = take();
      files.forEach(release);
      return bytes;
    },
    async end() {
      zip.end();
      await finished(zip.outputStream);
      return take();
    },
  };
}
