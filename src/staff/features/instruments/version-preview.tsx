import { Button, Group, Text } from '@mantine/core';
import { IconExternalLink } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { urlOf } from '../../../contract/call.ts';
import { type InstrumentVersion, publishingCalls } from '../../../contract/publishing.ts';
import { DownloadButton } from '../../ui/buttons.tsx';
import { type Column, DataTable } from '../../ui/table/data-table.tsx';
import { instruments } from './messages.ts';
import { instrumentPaths } from './paths.ts';

export function VersionPreview({ version }: { version: InstrumentVersion }): ReactNode {
  const { id, formCount, reports } = version;
  const forms = Array.from({ length: formCount }, (_, index) => index + 1);
  const columns: Column<InstrumentVersion['reports'][number]>[] = [
    { header: instruments.reports, kind: 'name', cell: ({ name }) => name },
    { header: instruments.description, kind: 'text', cell: ({ description }) => description },
    {
      header: instruments.sample,
      kind: 'actions',
      cell: ({ key, name }) => (
        <DownloadButton
          size="sm"
          aria-label={instruments.sampleOf(name)}
          href={urlOf(publishingCalls.previewReport, { params: { id, key } })}
        >
          {instruments.sample}
        </DownloadButton>
      ),
    },
  ];

  return (
    <>
      <Text>{instruments.previewHint}</Text>
      <Group gap="xs">
        {forms.map((form) => (
          <Button
            key={form}
            component="a"
            href={instrumentPaths.packQuestions(id, form)}
            target="_blank"
            variant="default"
            leftSection={<IconExternalLink size={18} aria-hidden />}
          >
            {formCount > 1 ? instruments.previewForm(form) : instruments.previewQuestions}
          </Button>
        ))}
      </Group>
      <DataTable
        isStacked
        label={instruments.reports}
        columns={columns}
        rows={reports}
        rowKey={({ key }) => key}
      />
    </>
  );
}
