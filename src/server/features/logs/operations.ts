import type { Reply } from '../../../contract/call.ts';
import type { logCalls } from '../../../contract/logs.ts';
import { shownNames } from '../../../domain/examinees/person.ts';
import { reportName } from '../../../domain/reports/catalogue.ts';
import { certificateKey, certificateName } from '../../../domain/reports/certificate.ts';
import { toTokyoIso } from '../../../domain/time/tokyo.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Query } from '../../platform/http/route.ts';
import { findSeat } from '../examinees/queries.ts';
import { pageCompanies } from './company-queries.ts';
import { lastPosition, pageEvents, pageReportDownloads, pageReservations } from './event-queries.ts';

type Calls = typeof logCalls;

export async function listTestLog(
  context: StaffContext,
  query: Query<Calls['listTestLog']>,
): Promise<Reply<Calls['listTestLog']>> {
  const { items, total } = await context.transaction((tx) => pageReservations(tx, query));
  return { items: items.map((item) => ({ ...item, id: String(item.id), at: toTokyoIso(item.at) })), total };
}

function loggedName(key: string): string {
  return key === certificateKey ? certificateName : reportName(key);
}

export function listPdfLog(
  context: StaffContext,
  query: Query<Calls['listPdfLog']>,
): Promise<Reply<Calls['listPdfLog']>> {
  return context.transaction(async (tx) => {
    const { items: downloads, total } = await pageReportDownloads(tx, query);
    await context.audit(tx, { seatIds: downloads.flatMap(({ examineeId }) => examineeId ?? []) });
    const items = downloads.map((download) => ({
      ...download,
      at: toTokyoIso(download.at),
      reportNames: download.reportKeys.map(loggedName),
    }));
    return { items, total };
  });
}

export function listAuditEvents(
  context: StaffContext,
  query: Query<Calls['listAuditEvents']>,
): Promise<Reply<Calls['listAuditEvents']>> {
  return context.transaction(async (tx) => {
    const upTo = query.upTo ?? (await lastPosition(tx));
    const { items, total } = await pageEvents(tx, { ...query, upTo });
    // The log outlives a seat, so one that is gone still has its events.
    const seat = query.examineeId ? await findSeat(tx, query.examineeId) : undefined;
    await context.audit(tx, { seatIds: seat ? [seat.id] : [] });
    return {
      items: items.map((item) => ({ ...item, at: toTokyoIso(item.at) })),
      total,
      upTo,
      examinee: seat ? { loginId: seat.loginId, name: shownNames(seat).name } : null,
    };
  });
}

export function listCompanies(
  context: StaffContext,
  query: Query<Calls['listCompanies']>,
): Promise<Reply<Calls['listCompanies']>> {
  return context.transaction(async (tx) => {
    await context.audit(tx, {});
    return pageCompanies(tx, query);
  });
}
