import type { ReactNode } from 'react';
import { Notice } from '../../../ui/notice.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { EvidenceLinks } from '../../analysis/evidence-links.tsx';
import { instruments } from '../messages.ts';
import { VersionActions, VersionDownloads } from '../version-actions.tsx';
import { VersionFrame } from '../version-frame.tsx';
import { ScaleTable, VersionOutline } from '../version-outline.tsx';
import { VersionPictures } from '../version-pictures.tsx';
import { VersionPreview } from '../version-preview.tsx';

export function VersionPage(): ReactNode {
  return (
    <VersionFrame actions={(version) => <VersionDownloads version={version} />}>
      {(version) => (
        <>
          {version.state !== 'offered' && (
            <Notice tone="info">{instruments.stateNotes[version.state]}</Notice>
          )}
          {version.state !== 'draft' && <EvidenceLinks versionId={version.id} />}
          <Panel title={instruments.outline}>
            <VersionOutline version={version} />
            <VersionActions version={version} />
          </Panel>
          <Panel title={instruments.preview}>
            <VersionPreview version={version} />
          </Panel>
          {version.pictures.length > 0 && (
            <Panel title={instruments.pictures}>
              <VersionPictures version={version} />
            </Panel>
          )}
          <Panel title={instruments.scales}>
            <ScaleTable version={version} />
          </Panel>
        </>
      )}
    </VersionFrame>
  );
}
