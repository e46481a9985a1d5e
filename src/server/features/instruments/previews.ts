import type { Reply } from '../../../contract/call.ts';
import type { publishingCalls } from '../../../contract/publishing.ts';
import { drawOfForm } from '../../../domain/delivery/deliveries.ts';
import { questionsOf } from '../../../domain/instruments/questions.ts';
import { reportsOf } from '../../../domain/reports/catalogue.ts';
import { tokyoDate } from '../../../domain/time/tokyo.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Download } from '../../platform/http/download.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { loadVersion } from './versions.ts';

export async function previewQuestions(
  context: StaffContext,
  id: string,
  form: number,
): Promise<Reply<typeof publishingCalls.previewQuestions>> {
  const { pack } = await loadVersion(context, id);
  const { name, choices, pageSizes } = pack;
  return {
    name,
    choices,
    pageSizes,
    questions: questionsOf(pack, drawOfForm(pack, form)),
  };
}

export async function previewReport(context: StaffContext, id: string, key: string): Promise<Download> {
  const { pack } = await loadVersion(context, id);
  const { name } = orNotFound(reportsOf(pack).find((report) => report.key === key));
  const order = { key, packs: [pack], issuedOn: tokyoDate(context.now()) };
  const { bytes } = await context.threads.run('renderSample', order);
  return { contentType: 'application/pdf', content: bytes, fileName: `出力例_${pack.code}_${name}.pdf` };
}
