import type { ReactNode } from 'react';
import { Panel } from '../../../ui/panel.tsx';
import { DeleteTestForm } from '../delete-test-form.tsx';
import { tests } from '../messages.ts';
import { TestRecordFrame } from './test-record-frame.tsx';

export function DeleteTestPage(): ReactNode {
  return (
    <TestRecordFrame title={tests.deletion.title}>
      {(test) => (
        <Panel title={test.name}>
          <DeleteTestForm test={test} />
        </Panel>
      )}
    </TestRecordFrame>
  );
}
