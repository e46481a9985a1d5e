import type { DisclosedSitting, PersonalData } from '../../../documents/privacy/personal-data.ts';
import { shownNames } from '../../../domain/examinees/person.ts';
import { fieldValue, formatFieldValue } from '../../../domain/fields/field.ts';
import { reportFileName } from '../../../domain/files/names.ts';
import { chosenValues } from '../../../domain/instruments/questions.ts';
import { serialNumber } from '../../../domain/reports/certificate.ts';
import { buildProfile } from '../../../domain/scoring/build-profile.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Download } from '../../platform/http/download.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { type History, readHistory, sittingName } from '../assistance/history.ts';
import { findAgreedWords } from '../customers/notice-queries.ts';
import { findCertificate } from '../exports/queries.ts';
import { listFields } from '../fields/queries.ts';
import { findNorm } from '../instruments/queries.ts';
import { discloseInterviews } from '../interviews/disclosure.ts';
import { findDecision } from '../screening/decision-queries.ts';
import { aboutTest } from '../tests/operations.ts';
import { findTest } from '../tests/queries.ts';
import { listFilesWith, listResultsOf } from './personal-data-queries.ts';

async function discloseSittings(tx: Sql, { seat, sittings }: History): Promise<DisclosedSitting[]> {
  const results = await listResultsOf(tx, seat.id);
  const disclosed: DisclosedSitting[] = [];
  for (const sitting of sittings) {
    const { part, startedAt, endedAt, endReason, isPaper, setAsideFor } = sitting;
    const scorings: DisclosedSitting['scorings'] = [];
    for (const result of results.filter(({ sittingId }) => sittingId === sitting.id)) {
      const profile = buildProfile(part.pack, result, { ...part, norm: await findNorm(tx, result.normId) });
      scorings.push({ at: result.createdAt, raw: result.raw, profile });
    }
    disclosed.push({
      name: sittingName(sitting),
      startedAt,
      endedAt,
      endReason,
      isPaper,
      setAsideFor,
      answers: chosenValues(part.pack, sitting.answers, sitting.variants ?? []),
      scorings,
    });
  }
  return disclosed;
}

async function discloseFields(tx: Sql, seat: History['seat']): Promise<PersonalData['fields']> {
  const fields = await listFields(tx, seat.customerId);
  return fields
    .map((field) => ({ name: field.name, text: formatFieldValue(field, fieldValue(seat.fields, field.key)) }))
    .filter(({ text }) => text !== '');
}

/** A person's right to their data does not depend on the test's PDF days or cap, so neither applies. */
export async function exportPersonalData(context: StaffContext, seatId: string): Promise<Download> {
  const history = await readHistory(context, seatId);
  const { seat, entries } = history;
  const interviews = await discloseInterviews(context, seat);

  const data = await context.transaction(async (tx) => {
    const test = orNotFound(await findTest(tx, seat.testId));
    const certificate = await findCertificate(tx, seatId);
    const decision = seat.decisionId ? await findDecision(tx, seat.decisionId) : undefined;
    await context.audit(tx, { ...aboutTest(test), seatIds: [seatId] });
    return {
      madeAt: context.now(),
      customerName: test.customerName,
      testName: test.name,
      person: { ...seat, hasLink: seat.linkToken !== null },
      fields: await discloseFields(tx, seat),
      agreedWords: await findAgreedWords(tx, seat),
      certificateNumber: certificate ? serialNumber(certificate.issuedOn, certificate.number) : null,
      decisionCriteria: decision?.criteria,
      sittings: await discloseSittings(tx, history),
      files: await listFilesWith(tx, seat),
      interviews,
      entries,
    };
  });

  const { bytes, warnings } = await context.threads.run('renderPersonalData', data);
  // A warning quotes characters of a name, so only the fact is logged.
  if (warnings.length > 0) context.log.warn({ seatId }, 'A disclosure has characters that no font covers');
  const fileName = `保有個人データ_${reportFileName({ ...shownNames(seat), loginId: seat.loginId })}`;
  return { contentType: 'application/pdf', content: bytes, fileName };
}
