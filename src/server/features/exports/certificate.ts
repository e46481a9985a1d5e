import { Problem } from '../../../contract/problems.ts';
import { optionsOf } from '../../../contract/test-options.ts';
import { shownNames } from '../../../domain/examinees/person.ts';
import { reportFileName } from '../../../domain/files/names.ts';
import { certificateKey, certificateName, serialNumber } from '../../../domain/reports/certificate.ts';
import { tokyoDate } from '../../../domain/time/tokyo.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Download } from '../../platform/http/download.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { credentialsFor } from '../examinees/credentials.ts';
import { requireSeat } from '../examinees/holders.ts';
import { readPdfLogo } from '../files/logos.ts';
import { requireOutputDay } from '../reports/output-rules.ts';
import { loadRecords } from '../results/records.ts';
import { aboutTest } from '../tests/operations.ts';
import { loadParts } from '../tests/parts.ts';
import { findTest } from '../tests/queries.ts';
import { issueCertificate } from './queries.ts';

export async function downloadCertificate(context: StaffContext, seatId: string): Promise<Download> {
  const { test, record, certificate } = await context.transaction(async (tx) => {
    const seat = await requireSeat(tx, seatId);
    const test = orNotFound(await findTest(tx, seat.testId));
    if (!optionsOf(test).offersCertificate) throw new Problem('forbidden');
    if (seat.status !== 'finished') throw new Problem('report_not_ready');
    requireOutputDay(test, context.now());

    const [record] = await loadRecords(tx, await loadParts(tx, test.id), [seat]);
    // A seat also finishes when the test ends before a granted retake is begun.
    if (!record?.parts.some(({ sitting }) => sitting?.endedAt)) throw new Problem('nothing_sat');
    const issuedOn = tokyoDate(context.now());
    const certificate = await issueCertificate(tx, { ...aboutTest(test), seatId, issuedOn });
    await context.audit(tx, { ...aboutTest(test), seatIds: [seatId], fields: [certificateKey] });
    return { test, record, certificate };
  });

  const { name, kana } = shownNames(record.seat);
  const subject = { name, kana, ...credentialsFor(context.actor, record.seat) };
  const { bytes, warnings } = await context.threads.run('renderCertificate', {
    serialNumber: serialNumber(certificate.issuedOn, certificate.number),
    issuedOn: certificate.issuedOn,
    subject,
    testName: test.name,
    customerName: test.customerName,
    issuerName: test.partnerName,
    logo: await readPdfLogo(context, test.partnerId),
    parts: record.parts.flatMap(({ part, sitting }) => {
      if (!sitting?.endedAt) return [];
      const { startedAt, endedAt, isPaper } = sitting;
      return { name: part.pack.name, startedAt, endedAt, isPaper };
    }),
  });
  // A warning quotes characters of a name, so only the fact is logged.
  if (warnings.length > 0) context.log.warn({ seatId }, 'A certificate has characters that no font covers');
  return {
    contentType: 'application/pdf',
    content: bytes,
    fileName: `${certificateName}_${reportFileName(subject)}`,
  };
}
