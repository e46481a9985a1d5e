import type { ReactNode } from 'react';
import type { AuditEvent } from '../../../contract/logs.ts';
import { eventLabel } from '../../../domain/logs/audit-events.ts';
import { formatDateTime } from '../../../domain/time/tokyo.ts';
import { common } from '../../ui/messages/common.ts';
import { NotedCell } from '../../ui/table/cells.tsx';
import type { Column } from '../../ui/table/data-table.tsx';
import { auditFieldLabel } from './audit-fields.ts';
import { logs } from './messages.ts';

const texts = logs.security;

const joined = (parts: (string | null)[]): string => parts.filter(Boolean).join(' / ');

/** Formats an instant with seconds, which are cut from its ISO text. */
const withSeconds = (instant: string): string => formatDateTime(instant) + instant.slice(16, 19);

function actorCell(event: AuditEvent): ReactNode {
  if (event.accountLoginId) {
    const note = joined([event.accountCompanyName ?? texts.admin, event.accountLoginId]);
    return <NotedCell note={note}>{event.accountName}</NotedCell>;
  }
  if (event.accountId) return <NotedCell note={event.accountId}>{texts.deletedAccount}</NotedCell>;
  if (event.byExamineeLoginId) return texts.examinee(event.byExamineeLoginId);
  if (!event.address) return texts.system;
  return (
    <NotedCell note={event.typedLoginId && texts.typed(event.typedLoginId)}>{texts.signedOut}</NotedCell>
  );
}

function eventCell({ event, fields, reason }: AuditEvent): ReactNode {
  return (
    <NotedCell note={joined([fields.map(auditFieldLabel).join('、'), reason && texts.reason(reason)])}>
      {eventLabel(event)}
    </NotedCell>
  );
}

function peopleIn(event: AuditEvent): string | null {
  if (event.coversWholeTest) return texts.wholeTest;
  if (event.examineeLoginId) return texts.examinee(event.examineeLoginId);
  if (event.examineeCount > 0) return texts.examinees(event.examineeCount);
  return event.targetAccountLoginId && texts.targetAccount(event.targetAccountLoginId);
}

function subjectCell(event: AuditEvent): ReactNode {
  const people = peopleIn(event);
  const company = event.customerId ? (event.customerName ?? texts.deletedCustomer) : event.partnerName;
  const place = joined([company, event.testName]);
  return people ? <NotedCell note={place}>{people}</NotedCell> : place || common.blank;
}

export const eventColumns: Column<AuditEvent>[] = [
  { header: texts.at, sortKey: 'createdAt', cell: (event) => withSeconds(event.at) },
  { header: texts.actor, kind: 'text', cell: actorCell },
  { header: texts.event, kind: 'text', cell: eventCell },
  { header: texts.subject, kind: 'text', cell: subjectCell },
  { header: logs.address, cell: (event) => event.address ?? common.blank },
];
