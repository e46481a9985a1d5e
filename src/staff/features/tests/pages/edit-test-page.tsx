import { Checkbox } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { type TestDetail, testCalls } from '../../../../contract/tests.ts';
import { toNumber } from '../../../ui/form/typed-values.ts';
import { useCallForm } from '../../../ui/form/use-call-form.ts';
import { Notice } from '../../../ui/notice.tsx';
import { useAnnounce } from '../../../ui/shell/banner.tsx';
import { returnAddress } from '../../../ui/shell/last-address.ts';
import { examineePaths } from '../../examinees/paths.ts';
import { testForm, tests } from '../messages.ts';
import { testPaths } from '../paths.ts';
import { TestForm } from '../test-form.tsx';
import { TestRecordFrame } from '../test-frame.tsx';
import { checkTest, toTestBody, toTestValues } from '../test-values.ts';
import { type LoadedProps, TestFormPanel } from './test-form-panel.tsx';

function EditForm({ test, ...loaded }: { test: TestDetail } & LoadedProps): ReactNode {
  const announce = useAnnounce();
  const list = returnAddress(testPaths.list(test.customerId), examineePaths.list(test.customerId, test.id));
  // The consent to void handed-out IDs holds only for the number of seats that it was given for.
  const [voidingAt, setVoidingAt] = useState<string>();
  const form = useCallForm(testCalls.updateTest, {
    params: { id: test.id },
    initialValues: toTestValues(test),
    toBody: (values) => ({
      ...toTestBody(values, loaded.offers),
      version: test.version,
      voidsHandedOut: values.seats === voidingAt,
    }),
    check: (values) => checkTest(values, loaded.offers, test),
    onSuccess: () => announce(tests.edit.done, list),
  });
  const { seats } = form.values;
  const removedCount = test.seats - (toNumber(seats) ?? test.seats);
  const isVoiding = seats === voidingAt;

  return (
    <TestForm {...loaded} form={form} edited={test} submitLabel={testForm.update} cancelTo={list}>
      {removedCount > 0 && <Notice tone="warning">{testForm.reducing(removedCount)}</Notice>}
      {(isVoiding || form.failure?.problem?.code === 'seats_handed_out') && (
        <Checkbox
          label={testForm.voidHandedOut}
          checked={isVoiding}
          onChange={() => setVoidingAt(isVoiding ? undefined : seats)}
        />
      )}
    </TestForm>
  );
}

export function EditTestPage(): ReactNode {
  return (
    <TestRecordFrame title={tests.edit.title}>
      {(test, customer) => (
        <TestFormPanel customer={customer} testId={test.id}>
          {(loaded) => <EditForm test={test} {...loaded} />}
        </TestFormPanel>
      )}
    </TestRecordFrame>
  );
}
