import { NativeSelect, Text } from '@mantine/core';
import type { ComponentProps, ReactNode } from 'react';
import type { Test } from '../../../contract/tests.ts';
import { weightCalls } from '../../../contract/weights.ts';
import { useCan } from '../../ui/api/session.ts';
import { useRecord } from '../../ui/api/use-call.ts';
import { Loading } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';
import { FitPreview } from './fit-preview.tsx';
import { preview } from './messages.ts';

type PreviewProps = Omit<ComponentProps<typeof FitPreview>, 'scores'>;

/** `Loaded` would leave the page, and its unsaved weights, if the test has been deleted in the meantime. */
function TestPreview({ testId, ...props }: PreviewProps & { testId: string }): ReactNode {
  const { data, error } = useRecord(weightCalls.listJobScores, { params: { id: testId } });
  if (error) return <Notice tone="error">{error.message}</Notice>;
  return data ? <FitPreview scores={data} {...props} /> : <Loading />;
}

interface Props extends PreviewProps {
  tests: Test[];
  test: Test | undefined;
  onChooseTest: (testId: string) => void;
}

export function PreviewPanel({ tests, test, onChooseTest, ...props }: Props): ReactNode {
  const can = useCan();
  if (!test) {
    return (
      <Panel title={preview.title}>
        <Text c="dimmed">{preview.noTests}</Text>
      </Panel>
    );
  }

  return (
    <Panel>
      <NativeSelect
        label={preview.test}
        data={tests.map(({ id, name, finishedCount }) => ({
          value: id,
          label: preview.testOption(name, finishedCount),
        }))}
        value={test.id}
        onChange={(event) => onChooseTest(event.currentTarget.value)}
      />
      {can(weightCalls.listJobScores.access) ? (
        <TestPreview testId={test.id} {...props} />
      ) : (
        <Text c="dimmed">{preview.notAllowed}</Text>
      )}
    </Panel>
  );
}
