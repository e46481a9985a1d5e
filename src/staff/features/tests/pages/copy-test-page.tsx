import type { ReactNode } from 'react';
import { Notice } from '../../../ui/notice.tsx';
import { testForm, tests } from '../messages.ts';
import { toTestValues } from '../test-values.ts';
import { NewTest } from './new-test.tsx';
import { TestRecordFrame } from './test-record-frame.tsx';

export function CopyTestPage(): ReactNode {
  return (
    <TestRecordFrame title={tests.copy.title}>
      {(test, customer) => (
        <>
          <Notice tone="info">{testForm.copyNotice}</Notice>
          <NewTest
            customer={customer}
            copyOf={test.id}
            initialValues={{ ...toTestValues(test), name: testForm.copyOf(test.name) }}
          />
        </>
      )}
    </TestRecordFrame>
  );
}
