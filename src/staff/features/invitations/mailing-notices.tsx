import type { ReactNode } from 'react';
import type { Mailing } from '../../../contract/invitations.ts';
import { Notice } from '../../ui/notice.tsx';
import { slips } from '../slips/messages.ts';
import { invitations } from './messages.ts';

/** Whatever would keep a mail from arriving, or its link from opening. */
export function MailingNotices({ mailing }: { mailing: Mailing }): ReactNode {
  return (
    <>
      {mailing.obstacle && <Notice tone="info">{invitations.obstacles[mailing.obstacle]}</Notice>}
      {!mailing.obstacle && mailing.hasEnded && <Notice tone="info">{invitations.lateOnly}</Notice>}
      {!mailing.sendsMail && (
        <Notice tone="warning" title={invitations.noServerTitle}>
          {invitations.noServer}
        </Notice>
      )}
      {mailing.isLoopback && (
        <Notice tone="warning" title={slips.loopbackTitle}>
          {slips.loopback}
        </Notice>
      )}
    </>
  );
}
