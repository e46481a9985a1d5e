import { Button, Group, List, Stack } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { type Request, urlOf } from '../../../contract/call.ts';
import {
  type CsvLayout,
  type CsvOptions,
  exportCalls,
  type LackingCharacters,
} from '../../../contract/exports.ts';
import { useCan } from '../../ui/api/session.ts';
import { useCall } from '../../ui/api/use-call.ts';
import { DownloadButton } from '../../ui/buttons.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { OptionField } from '../../ui/form/choices-field.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { common } from '../../ui/messages/common.ts';
import { Notice } from '../../ui/notice.tsx';
import { exportTexts, exportTexts as texts } from './messages.ts';

export type PeopleQuery = NonNullable<Request<typeof exportCalls.downloadResultsCsv>['query']>;

type Choice = 'listed' | keyof typeof texts.scopes;

/** A field for who is in the exported file. While the list is filtered, it starts at the people listed. */
function usePeopleChoice(filter: PeopleQuery | undefined): [query: PeopleQuery, field: ReactNode] {
  const [choice, setChoice] = useState<Choice>(filter ? 'listed' : 'all');
  const options = { ...(filter && { listed: texts.listed }), ...texts.scopes };
  const field = (
    <OptionField<Choice> label={texts.scope} labels={options} value={choice} onChange={setChoice} />
  );
  return [choice === 'listed' ? { ...filter } : { scope: choice }, field];
}

interface DownloadActionsProps {
  href: string;
  label?: string;
  onClose: () => void;
}

function DownloadActions({ href, label = exportTexts.download, onClose }: DownloadActionsProps): ReactNode {
  return (
    <Group justify="flex-end">
      <Button variant="default" onClick={onClose}>
        {common.close}
      </Button>
      <DownloadButton variant="filled" href={href}>
        {label}
      </DownloadButton>
    </Group>
  );
}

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

interface CsvDialogProps {
  testId: string;
  filter?: PeopleQuery;
  onClose: () => void;
}

export function CsvDialog({ testId, filter, onClose }: CsvDialogProps): ReactNode {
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
        <OptionField label={texts.layout} labels={texts.layouts} value={layout} onChange={setLayout} />
        {peopleField}
        <OptionField
          label={texts.encoding}
          labels={texts.encodings}
          value={encoding}
          onChange={setEncoding}
        />
        {encoding === 'cp932' ? <Loaded query={check}>{checkedDownload}</Loaded> : plainDownload}
      </Stack>
    </Dialog>
  );
}

/** Draws the choice of a weight master. No value keeps the test's own weights. */
export type WeightChoice = (value: string | undefined, onChange: (weightId?: string) => void) => ReactNode;

interface Props {
  testId: string;
  filter?: PeopleQuery;
  weightChoice?: WeightChoice;
  onClose: () => void;
}

export function ExcelDialog({ testId, filter, weightChoice, onClose }: Props): ReactNode {
  const can = useCan();
  const [people, peopleField] = usePeopleChoice(filter);
  const [weightId, setWeightId] = useState<string>();
  const href = urlOf(exportCalls.downloadResultsXlsx, {
    params: { id: testId },
    query: { ...people, weightId },
  });

  return (
    <Dialog title={texts.downloadExcel} onClose={onClose}>
      <Stack gap="lg">
        {peopleField}
        {can('weights.chooseForExcel') && weightChoice?.(weightId, setWeightId)}
        <DownloadActions href={href} onClose={onClose} />
      </Stack>
    </Dialog>
  );
}
