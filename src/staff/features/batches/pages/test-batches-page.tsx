import type { ReactNode } from 'react';
import { batchCalls } from '../../../../contract/batches.ts';
import type { Test } from '../../../../contract/tests.ts';
import { isOutputDay, type OutputPeriod } from '../../../../domain/reports/output-rules.ts';
import { tokyoDate } from '../../../../domain/time/tokyo.ts';
import { usePathParam } from '../../../ui/address.ts';
import { Panel } from '../../../ui/panel.tsx';
import { usePagedCall } from '../../../ui/table/paged-table.tsx';
import { StoragePanel } from '../../quotas/quota-panels.tsx';
import { TestFrame } from '../../tests/test-frame.tsx';
import { PdfWeightChoice } from '../../weights/weight-choice.tsx';
import { BatchTable, hasLiveBatch, pollWhileLive } from '../batch-table.tsx';
import { batches } from '../messages.ts';
import { RequestForm } from '../request-form.tsx';

function TestBatches({ test }: { test: Test & OutputPeriod }): ReactNode {
  const customerId = usePathParam('id');
  const list = usePagedCall(batchCalls.listBatches, { params: { id: test.id } }, pollWhileLive);
  const finishedCount = test.finishedCount - test.erasedCounts.finished;

  function obstacle(): string | undefined {
    if (finishedCount === 0) return batches.nobodyFinished;
    if (!isOutputDay(test, tokyoDate(new Date()))) return batches.outsidePeriod;
    return hasLiveBatch(list.query.data) ? batches.busy : undefined;
  }

  return (
    <>
      <Panel>
        <RequestForm
          testId={test.id}
          about={batches.about(finishedCount)}
          weightChoice={(value, onChange) => (
            <PdfWeightChoice customerId={customerId} value={value} onChange={onChange} />
          )}
          obstacle={obstacle()}
        />
      </Panel>
      <Panel title={batches.history}>
        <BatchTable list={list} />
      </Panel>
      {/* The key makes the panel read the storage use again when a job ends. */}
      <StoragePanel key={String(hasLiveBatch(list.query.data))} kind="customer" id={customerId} />
    </>
  );
}

export function TestBatchesPage(): ReactNode {
  return <TestFrame title={batches.title}>{(test) => <TestBatches test={test} />}</TestFrame>;
}
