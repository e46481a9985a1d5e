import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { type TestDetail, testCalls } from '../../../../contract/tests.ts';
import { searchKey } from '../../../../domain/japanese/text.ts';
import { undoDays } from '../../../../domain/tests/deletion.ts';
import { LinkButton } from '../../../ui/buttons.tsx';
import { TextField } from '../../../ui/form/fields.tsx';
import { Form } from '../../../ui/form/form.tsx';
import { type Issues, useCallForm } from '../../../ui/form/use-call-form.ts';
import { common } from '../../../ui/messages/common.ts';
import { Panel } from '../../../ui/panel.tsx';
import { useAnnounce } from '../../../ui/shell/banner.tsx';
import { tests } from '../messages.ts';
import { testPaths } from '../paths.ts';
import { InterruptionNotice, unstartedCount } from '../state-dialogs.tsx';
import { TestRecordFrame } from '../test-frame.tsx';
import { TestProgress } from '../test-progress.tsx';

const texts = tests.deletion;

function DeleteTestForm({ test }: { test: TestDetail }): ReactNode {
  const announce = useAnnounce();
  const list = testPaths.list(test.customerId);
  const unstarted = unstartedCount(test);
  const hasSittings = unstarted < test.seats;

  const form = useCallForm(testCalls.deleteTest, {
    params: { id: test.id },
    initialValues: { name: '' },
    check: ({ name }): Issues =>
      hasSittings && searchKey(name) !== searchKey(test.name) ? { name: texts.wrongName } : {},
    onSuccess: () => announce(texts.done(test.name, undoDays), list),
  });

  return (
    <Form
      isDestructive
      form={form}
      submitLabel={texts.submit}
      failureTitle={texts.failed}
      secondary={<LinkButton to={list}>{common.cancel}</LinkButton>}
    >
      <TestProgress test={test} />
      <Text>
        {texts.consequences(test.name)}
        {!test.isClosedOut && texts.returns(unstarted)}
      </Text>
      <Text>{texts.undo(undoDays)}</Text>
      <InterruptionNotice test={test} />
      {/* Somebody may have started since this page was opened, and then the server asks for the name. */}
      {(hasSittings || form.failure?.problem?.errors) && (
        <TextField label={tests.name} hint={texts.nameHint(test.name)} {...form.field('name')} />
      )}
    </Form>
  );
}

export function DeleteTestPage(): ReactNode {
  return (
    <TestRecordFrame title={tests.deletion.title}>
      {(test) => (
        <Panel>
          <DeleteTestForm test={test} />
        </Panel>
      )}
    </TestRecordFrame>
  );
}
