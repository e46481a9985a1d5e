import { Button, Group } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { urlOf } from '../../../contract/call.ts';
import { type InstrumentVersion, publishingCalls } from '../../../contract/publishing.ts';
import { ActionDialog } from '../../ui/action-dialog.tsx';
import { DownloadButton, ReasonedButton } from '../../ui/buttons.tsx';
import { instruments } from './messages.ts';
import { instrumentPaths } from './paths.ts';

interface Props {
  version: InstrumentVersion;
}

export function VersionDownloads({ version }: Props): ReactNode {
  const url = (format: string): string =>
    urlOf(publishingCalls.downloadPack, { params: version, query: { format } });
  return (
    <>
      <DownloadButton href={url('xlsx')}>{instruments.downloadXlsx}</DownloadButton>
      <DownloadButton href={url('json')}>{instruments.downloadJson}</DownloadButton>
    </>
  );
}

function DraftActions({ version }: Props): ReactNode {
  const [asking, ask] = useState<'publish' | 'discard' | null>(null);
  const { id, code, newestVersion, pictures } = version;
  const dialog = { request: { params: { id } }, onClose: () => ask(null) };

  return (
    <Group gap="xs">
      <ReasonedButton
        reason={pictures.some(({ url }) => !url) ? instruments.needsPictures : undefined}
        onClick={() => ask('publish')}
      >
        {instruments.publish}
      </ReasonedButton>
      <Button variant="default" onClick={() => ask('discard')}>
        {instruments.discard}
      </Button>
      {asking === 'publish' && (
        <ActionDialog
          {...dialog}
          call={publishingCalls.publishDraft}
          title={instruments.publishTitle}
          confirmLabel={instruments.publish}
          done={instruments.published}
        >
          {instruments.confirmPublish(version)}
          {newestVersion && instruments.replaces(code, newestVersion)}
        </ActionDialog>
      )}
      {asking === 'discard' && (
        <ActionDialog
          {...dialog}
          call={publishingCalls.discardDraft}
          isDestructive
          title={instruments.discardTitle}
          confirmLabel={instruments.discard}
          done={instruments.discarded}
          goTo={instrumentPaths.list}
        >
          {instruments.confirmDiscard(version)}
        </ActionDialog>
      )}
    </Group>
  );
}

function Retirement({ version }: Props): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const retires = version.state === 'offered';
  const label = retires ? instruments.retire : instruments.reinstate;

  return (
    <Group>
      <Button variant="default" onClick={() => setAsking(true)}>
        {label}
      </Button>
      {isAsking && (
        <ActionDialog
          call={publishingCalls.setInstrumentRetired}
          request={{ params: version, body: { isRetired: retires } }}
          title={retires ? instruments.retireTitle : instruments.reinstateTitle}
          confirmLabel={label}
          done={retires ? instruments.retired : instruments.reinstated}
          onClose={() => setAsking(false)}
        >
          {retires ? instruments.confirmRetire(version) : instruments.confirmReinstate(version)}
        </ActionDialog>
      )}
    </Group>
  );
}

export function VersionActions({ version }: Props): ReactNode {
  if (version.state === 'superseded') return null;
  return version.state === 'draft' ? <DraftActions version={version} /> : <Retirement version={version} />;
}
