import { Button, Group, List } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Reply } from '../../../contract/call.ts';
import { weightCalls, weightSamplePath } from '../../../contract/weights.ts';
import type { Weighting } from '../../../domain/scoring/fit.ts';
import { DownloadButton } from '../../ui/buttons.tsx';
import { FileField } from '../../ui/form/file-field.tsx';
import { useUpload } from '../../ui/form/use-upload.ts';
import { Notice } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';
import { weights } from './messages.ts';

type Reading = Reply<typeof weightCalls.readWeightFile>;

function Outcome({ values, errors, warnings }: Reading): ReactNode {
  // A warning says how a value was taken, which would contradict the news that none was.
  const lines = (values ? warnings : errors).map(
    ({ row, column, message }) => weights.place(row, column) + message,
  );
  if (lines.length === 0) return <Notice tone="success">{weights.wasRead}</Notice>;

  return (
    <Notice tone={values ? 'warning' : 'error'} title={values ? weights.wasRead : weights.notRead}>
      <List listStyleType="disc">
        {lines.map((line) => (
          <List.Item key={line}>{line}</List.Item>
        ))}
      </List>
    </Notice>
  );
}

interface Props {
  customerId: string;
  onRead: (values: Weighting) => void;
}

/** Reads a file's values for a form. Saving them is left to the form. */
export function ImportPanel({ customerId, onRead }: Props): ReactNode {
  const [reading, setReading] = useState<Reading>();
  const upload = useUpload(weightCalls.readWeightFile, { params: { id: customerId } }, (reply) => {
    setReading(reply);
    if (reply.values) onRead(reply.values);
  });

  return (
    <Panel title={weights.importTitle}>
      <FileField
        optional
        label={weights.file}
        hint={weights.fileHint}
        accept=".csv,.tsv,.txt,.xlsx"
        {...upload.field}
      />
      <Group>
        <Button variant="default" loading={upload.isSending} onClick={upload.send}>
          {weights.read}
        </Button>
        <DownloadButton href={weightSamplePath}>{weights.sample}</DownloadButton>
      </Group>
      {reading && !upload.field.value && <Outcome {...reading} />}
    </Panel>
  );
}
