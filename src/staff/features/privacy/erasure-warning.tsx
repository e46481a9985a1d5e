import type { ReactNode } from 'react';
import { privacyCalls } from '../../../contract/privacy.ts';
import { useCan } from '../../ui/api/session.ts';
import { useCall } from '../../ui/api/use-call.ts';
import { TextLink } from '../../ui/buttons.tsx';
import { Notice } from '../../ui/notice.tsx';
import { privacy } from './messages.ts';
import { privacyPaths } from './paths.ts';

const texts = privacy.retention;

/** Warns of a coming erasure in any of a customer's tests, or with `testId` in that one. */
export function ErasureWarning({ customerId, testId }: { customerId: string; testId?: string }): ReactNode {
  const enabled = useCan()(privacyCalls.getRetention.access);
  const { data } = useCall(privacyCalls.getRetention, { params: { id: customerId } }, { enabled });
  const noticed = (data?.expiries ?? []).filter(
    (expiry) => expiry.notice !== 'notYet' && (testId === undefined || expiry.testId === testId),
  );
  if (noticed.length === 0) return null;

  const [first, ...others] = noticed.filter(({ notice }) => notice === 'given');
  return (
    <Notice tone="warning" title={texts.warningTitle}>
      {first ? texts.warning(first, others.length) : texts.undelivered}{' '}
      <TextLink to={privacyPaths.retention(customerId)}>{texts.review}</TextLink>
    </Notice>
  );
}
