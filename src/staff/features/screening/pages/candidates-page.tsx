import { Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { maxPageSize, type Page } from '../../../../contract/paging.ts';
import { type Test, testCalls } from '../../../../contract/tests.ts';
import { useAddressChange } from '../../../ui/address.ts';
import { useRecord } from '../../../ui/api/use-call.ts';
import { Loaded } from '../../../ui/loaded.tsx';
import { EmptyState, Notice } from '../../../ui/notice.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { CustomerFrame } from '../../../ui/shell/frames.tsx';
import { screening, testPicker } from '../messages.ts';
import { addressValues, readList } from '../table-view.ts';
import { defaultPool, TestPicker } from '../test-picker.tsx';
import { ResultsView } from './results-view.tsx';

function Candidates({ customerId, tests }: { customerId: string; tests: Page<Test> }): ReactNode {
  const [address] = useSearchParams();
  const changeAddress = useAddressChange();
  const { items, total } = tests;
  if (total === 0) return <EmptyState title={screening.noTests}>{screening.noTestsNext}</EmptyState>;

  // A link or a saved view may name a test that has been deleted since, or that this viewer may not see.
  const named = readList(address, 'tests') ?? defaultPool(items);
  const testIds = total > items.length ? named : named.filter((id) => items.some((test) => test.id === id));
  const picker = (
    <TestPicker
      tests={items}
      testIds={testIds}
      // Pooling was accepted for the earlier tests only.
      onChange={(chosen) => changeAddress(addressValues({ testIds: chosen, poolsUnlikeScores: false }))}
    />
  );

  if (testIds.length === 0) {
    return (
      <>
        <Group>{picker}</Group>
        <EmptyState title={testPicker.allGone}>{testPicker.allGoneNext}</EmptyState>
      </>
    );
  }
  return (
    <>
      {testIds.length < named.length && (
        <Notice tone="warning">{testPicker.gone(named.length - testIds.length)}</Notice>
      )}
      <ResultsView isPooling customerId={customerId} testIds={testIds} lead={picker} />
    </>
  );
}

function CustomerCandidates({ customerId }: { customerId: string }): ReactNode {
  // The default tests follow from this list, so it is not read again under the user's hands.
  const query = useRecord(testCalls.listTests, {
    params: { id: customerId },
    query: { pageSize: maxPageSize },
  });
  return <Loaded query={query}>{(tests) => <Candidates customerId={customerId} tests={tests} />}</Loaded>;
}

export function CandidatesPage(): ReactNode {
  return (
    <CustomerFrame title={screening.title}>
      {({ id }) => (
        <Panel>
          <CustomerCandidates customerId={id} />
        </Panel>
      )}
    </CustomerFrame>
  );
}
