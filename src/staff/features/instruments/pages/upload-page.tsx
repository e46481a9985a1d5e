import { Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { urlOf } from '../../../../contract/call.ts';
import { publishingCalls } from '../../../../contract/publishing.ts';
import { kinds, packKinds } from '../../../../domain/instruments/kinds.ts';
import type { PlacedError } from '../../../../domain/instruments/versions.ts';
import { DownloadButton } from '../../../ui/buttons.tsx';
import { FileField } from '../../../ui/form/file-field.tsx';
import { useUpload } from '../../../ui/form/use-upload.ts';
import { Panel, ResultPanel } from '../../../ui/panel.tsx';
import { useAnnounce } from '../../../ui/shell/banner.tsx';
import { AdminFrame } from '../../../ui/shell/frames.tsx';
import type { Column } from '../../../ui/table/data-table.tsx';
import { LongTable } from '../../../ui/table/long-table.tsx';
import { instruments } from '../messages.ts';
import { instrumentPaths } from '../paths.ts';

function Templates(): ReactNode {
  return (
    <Panel title={instruments.templates}>
      <Text>{instruments.templatesHint}</Text>
      <Group gap="xs">
        {packKinds.map((kind) => (
          <DownloadButton key={kind} href={urlOf(publishingCalls.downloadPackTemplate, { query: { kind } })}>
            {instruments.template(kinds[kind].label)}
          </DownloadButton>
        ))}
      </Group>
    </Panel>
  );
}

const faultColumns: Column<PlacedError>[] = [
  { header: instruments.place, kind: 'name', cell: ({ place }) => place || instruments.wholeFile },
  { header: instruments.fault, kind: 'text', cell: ({ message }) => message },
];

function PackUpload(): ReactNode {
  const announce = useAnnounce();
  const { field, send, isSending, problem } = useUpload(publishingCalls.uploadPack, {}, ({ id }) =>
    announce(instruments.uploaded, instrumentPaths.version(id)),
  );
  const faults = problem?.code === 'pack_invalid' ? problem.faults : null;

  return (
    <>
      <Panel title={instruments.upload}>
        <FileField
          {...field}
          label={instruments.file}
          hint={instruments.fileHint}
          accept=".xlsx,.json"
          error={faults ? instruments.faultsFound(faults.length) : field.error}
        />
        <Group>
          <Button loading={isSending} onClick={send}>
            {instruments.check}
          </Button>
          <Text size="sm" c="dimmed">
            {instruments.checkHint}
          </Text>
        </Group>
      </Panel>
      {faults && (
        <ResultPanel title={instruments.refused}>
          <LongTable title={instruments.faults} columns={faultColumns} rows={faults} />
        </ResultPanel>
      )}
    </>
  );
}

export function UploadPage(): ReactNode {
  return (
    <AdminFrame title={instruments.uploadTitle}>
      <Templates />
      <PackUpload />
    </AdminFrame>
  );
}
