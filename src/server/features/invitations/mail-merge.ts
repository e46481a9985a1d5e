import { byteOrderMark, type Cell, csvLines, csvType } from '../../../documents/csv/write-csv.ts';
import { seatStatusLabels } from '../../../domain/examinees/status.ts';
import type { DeliveryState } from '../../../domain/invitations/kinds.ts';
import { formatDateTime } from '../../../domain/time/tokyo.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Download } from '../../platform/http/download.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { spool } from '../../platform/storage/spool.ts';
import { handOutLinks, refuseClosedOut } from '../examinees/links.ts';
import type { Seat } from '../examinees/queries.ts';
import { aboutTest } from '../tests/operations.ts';
import { listPeopleIn, lockPeopleAfter } from './delivery-queries.ts';
import { findTestWithSender, placeholderValuesOf, type TestWithSender } from './mailed-test.ts';

const pageSize = 500;
const header = [
  '番号',
  '受検者ID',
  '氏名',
  'ふりがな',
  'メールアドレス',
  'URL',
  '開始日時',
  '締切日時',
  '受検状況',
];

function rowOf(test: TestWithSender, seat: Seat, link: string): Cell[] {
  const { startsAt, endsAt } = placeholderValuesOf(test, seat, link);
  const person = [seat.number, seat.loginId, seat.name, seat.kana, seat.email];
  return [...person, link, formatDateTime(startsAt), formatDateTime(endsAt), seatStatusLabels[seat.status]];
}

async function* chunks(
  context: StaffContext,
  test: TestWithSender,
  chosen?: string[],
): AsyncGenerator<string> {
  yield byteOrderMark + csvLines([header]);
  let after: number | undefined = 0;
  while (after !== undefined) {
    const from: number = after;
    const { seats, links } = await context.transaction(async (tx) => {
      const seats = await lockPeopleAfter(tx, { testId: test.id, seatIds: chosen }, from, pageSize);
      const seatIds = seats.map(({ id }) => id);
      return { seats, links: await handOutLinks(context, tx, test, seatIds) };
    });
    const urls = new Map(links.map(({ seatId, url }) => [seatId, url]));
    yield csvLines(seats.map((seat) => rowOf(test, seat, orNotFound(urls.get(seat.id)))));
    after = seats[pageSize - 1]?.number;
  }
}

export async function downloadMailMergeCsv(
  context: StaffContext,
  testId: string,
  state?: DeliveryState,
): Promise<Download> {
  const { test, seatIds } = await context.transaction(async (tx) => {
    const test = orNotFound(await findTestWithSender(tx, testId));
    refuseClosedOut(test);
    const seatIds = state && (await listPeopleIn(tx, testId, state));
    await context.audit(tx, { ...aboutTest(test), seatIds: seatIds ?? 'wholeTest' });
    return { test, seatIds };
  });
  return {
    contentType: csvType,
    content: await spool(chunks(context, test, seatIds)),
    fileName: `差し込み用_${test.name}.csv`,
  };
}
