import { finished } from 'node:stream/promises';
import { setImmediate as letStreamsFlow } from 'node:timers/promises';
import { ZipFile } from 'yazl';
import { entryNamer, fileNameFor, reportFileName } from '../../domain/files/names.ts';
import { fileReader } from '../../domain/reports/catalogue.ts';
import { type Assembly, collect } from '../assembly.ts';
import { PdfFile } from '../pdf/file/pdf-file.ts';
import { layOutReport, type ReportRequest, renderReport } from './render-report.ts';

export type PersonalPart = Pick<ReportRequest, 'subject' | 'results'>;

/** What all the reports of one bundle have in common. */
export type SharedPart = Omit<ReportRequest, keyof PersonalPart>;

/** Puts everyone's pages into one PDF, with a bookmark for each person. */
export function reportsAsOnePdf(shared: SharedPart): Assembly<PersonalPart> {
  const file = new PdfFile({ title: `検査結果 ${shared.testName}`, isTagged: false });
  const take = collect(file.stream);

  return {
    async add(people) {
      for (const person of people) {
        const { loginId, name } = person.subject;
        file.addPages(layOutReport({ ...shared, ...person }), name ? `${loginId} ${name}` : loginId);
        // Yielding after each person lets the other bundles in this thread take their turn.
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

/** Frees a buffer by transferring its memory away, because yazl holds every buffer until the archive ends. */
function release({ buffer }: Buffer): void {
  structuredClone(buffer, { transfer: [buffer as ArrayBuffer] });
}

/** Makes a ZIP with one PDF for each person, the same as their single download. */
export function reportsAsZip(shared: SharedPart): Assembly<PersonalPart> {
  const zip = new ZipFile();
  const take = collect(zip.outputStream);
  const nameEntry = entryNamer();
  const reader = fileReader(shared.parts, shared.reportKeys);
  const written = new WeakSet<Buffer>();
  zip.outputStream.on('data', (chunk: Buffer) => written.add(chunk));

  return {
    async add(people) {
      const files: Buffer[] = [];
      for (const person of people) {
        const file = Buffer.from((await renderReport({ ...shared, ...person })).bytes.buffer);
        files.push(file);
        // A PDF is compressed already.
        zip.addBuffer(file, nameEntry(fileNameFor(reader, reportFileName(person.subject))), {
          compress: false,
        });
        // The loop yields at least once, so that the other bundles in this thread take their turn.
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
