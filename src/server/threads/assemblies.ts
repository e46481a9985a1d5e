import { on } from 'node:events';
import type { MessagePort } from 'node:worker_threads';
import type { Assembly } from '../../documents/assembly.ts';
import { writeCsv } from '../../documents/csv/write-csv.ts';
import { examineesAsCsv, resultsAsWorkbook } from '../../documents/exports/export-files.ts';
import { reportsAsOnePdf, reportsAsZip } from '../../documents/reports/report-bundles.ts';
import { writeWorkbook } from '../../documents/xlsx/write-workbook.ts';

/** The writers of files that are too large to build in one go. */
const assemblies = {
  reportsAsOnePdf,
  reportsAsZip,
  writeWorkbook,
  writeCsv,
  examineesAsCsv,
  resultsAsWorkbook,
};

export type Assemblies = typeof assemblies;

interface Task {
  kind: keyof Assemblies;
  options: never;
  /** Takes batches of items and then null, and answers each with bytes. Closing it ends the task. */
  port: MessagePort;
}

export default async function assemble({ kind, options, port }: Task): Promise<void> {
  const assembly: Assembly<never> = assemblies[kind](options);
  for await (const [items] of on(port, 'message', { close: ['close'] })) {
    port.postMessage(await (items ? assembly.add(items) : assembly.end()));
    if (!items) return;
  }
}
