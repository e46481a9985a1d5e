import type { InstrumentStatistics } from '../../../contract/analysis.ts';
import { formatOf } from '../../../domain/formats/formats.ts';
import type { StaffContext } from '../../platform/context.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { findPack } from '../instruments/queries.ts';
import { answerPages } from './people.ts';
import { listSourceParts } from './queries.ts';

export async function getInstrumentStatistics(
  context: StaffContext,
  id: string,
): Promise<InstrumentStatistics> {
  const pack = orNotFound(await context.transaction((tx) => findPack(tx, id)));
  const parts = await context.transaction((tx) => listSourceParts(tx, id, {}));
  const sources = parts.map((part) => ({ ...part, needsResearchConsent: true }));
  const tally = { size: 0, isCapped: false };
  const studies = await context.threads.compute('studyScales', pack, answerPages(context, sources, tally));
  await context.transaction((tx) => context.audit(tx, { targetId: id, fields: [pack.code] }));

  const wordings = new Map(pack.items.map((item) => [item.id, formatOf(item).wordingOf(item)]));
  const scales = pack.scales.map(({ id, name }) => {
    const study = orNotFound(studies[id]);
    const items = study.items.map((item) => ({ ...item, text: wordings.get(item.item) ?? '' }));
    return { ...study, id, name, items };
  });
  return { ...tally, scales };
}
