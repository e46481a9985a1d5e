import { readAnswers } from '../../documents/answers/read-answers.ts';
import { readPaperAnswers } from '../../documents/answers/read-paper-answers.ts';
import { renderCertificate } from '../../documents/certificates/render-certificate.ts';
import { fitLogo } from '../../documents/images/fit-logo.ts';
import { readSchedule } from '../../documents/interviews/read-schedule.ts';
import { renderInvoice } from '../../documents/invoices/render-invoice.ts';
import { pictureFault } from '../../documents/packs/pictures.ts';
import { readPackFile } from '../../documents/packs/read-pack-file.ts';
import { writePackFile } from '../../documents/packs/write-pack-file.ts';
import { renderPersonalData } from '../../documents/privacy/render-personal-data.ts';
import { renderGroupReport } from '../../documents/reports/render-group-report.ts';
import { renderReport } from '../../documents/reports/render-report.ts';
import { renderSample, renderSampleThumbnail } from '../../documents/reports/render-sample.ts';
import { type RosterOptions, readRoster } from '../../documents/rosters/read-roster.ts';
import { readWeights } from '../../documents/weights/read-weights.ts';
import type { Pack } from '../../domain/instruments/pack.ts';

/** Work too heavy for the thread that serves examinees. */
const tasks = {
  fitLogo,
  readAnswers: ({ pack, bytes }: { pack: Pack; bytes: Uint8Array }) => readAnswers(pack, bytes),
  pictureFault,
  readPackFile,
  readPaperAnswers,
  readRoster: ({ bytes, ...options }: { bytes: Uint8Array } & RosterOptions) => readRoster(bytes, options),
  readSchedule,
  readWeights,
  renderCertificate,
  renderGroupReport,
  renderInvoice,
  renderPersonalData,
  renderReport,
  renderSample,
  renderSampleThumbnail,
  wake: async (_nothing: undefined) => {},
  writePackFile,
};

export type DocumentTasks = typeof tasks;

export default function run({ task, input }: { task: keyof DocumentTasks; input: never }): Promise<unknown> {
  return tasks[task](input);
}
