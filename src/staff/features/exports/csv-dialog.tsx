import { List, Stack } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { urlOf } from '../../../contract/call.ts';
import {
  type CsvLayout,
  type CsvOptions,
  exportCalls,
  type LackingCharacters,
} from '../../../contract/exports.ts';
import { useCall } from '../../ui/api/use-call.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import { DownloadActions } from './download-actions.tsx';
import { exportTexts as texts } from './messages.ts';
import { OptionGroup } from './option-group.tsx';
import { type PeopleQuery, usePeopleChoice } from './people-choice.tsx';

const downloads = { results: exportCalls.downloadResultsCsv, examinees: exportCalls.downloadExamineesCsv };

function LackingNotice({ items, total }: LackingCharacters): ReactNode {
  return (
    <Notice tone="warning" title={texts.lackingTitle}>
      <List my="xs">
        {items.map(({ character, number, column }) => (
          <List.Item key={character}>{texts.lackingAt(character, number, column)}</List.Item>
        ))}
        {total > items.length && <List.Item>{texts.lackingMore(total - items.length)}</List.Item>}
      </List>
      {texts.lackingNext}
    </Notice>
  );
}

interface Props {
  testId: string;
  filter?: PeopleQuery;
  onClose: () => void;
}

export function CsvDialog({ testId, filter, onClose }: Props): ReactNode {
  const [layout, setLayout] = useState<CsvLayout>('results');
  const [people, peopleField] = usePeopleChoice(filter);
  const [encoding, setEncoding] = useState<CsvOptions['encoding']>('utf8');
  const params = { id: testId };
  const check = useCall(
    exportCalls.listLackingCharacters,
    { params, query: { ...people, layout } },
    { enabled: encoding === 'cp932', gcTime: 0 },
  );

  const address = (lacking?: CsvOptions['lacking']): string =>
    urlOf(downloads[layout], { params, query: { ...people, encoding, lacking } });
  const plainDownload = <DownloadActions href={address()} onClose={onClose} />;
  const checkedDownload = (lacking: LackingCharacters): ReactNode =>
    lacking.total === 0 ? (
      plainDownload
    ) : (
      <>
        <LackingNotice {...lacking} />
        <DownloadActions href={address('replace')} label={texts.downloadReplaced} onClose={onClose} />
      </>
    );

  return (
    <Dialog title={texts.downloadCsv} onClose={onClose}>
      <Stack gap="lg">
        <OptionGroup label={texts.layout} options={texts.layouts} value={layout} onChange={setLayout} />
        {peopleField}
        <OptionGroup
          label={texts.encoding}
          options={texts.encodings}
          value={encoding}
          onChange={setEncoding}
        />
        {encoding === 'cp932' ? <Loaded query={check}>{checkedDownload}</Loaded> : plainDownload}
      </Stack>
    </Dialog>
  );
}
