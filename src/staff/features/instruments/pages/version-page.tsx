import { IconChartHistogram, IconRulerMeasure } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { LinkButton } from '../../../ui/buttons.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { analysis } from '../../analysis/messages.ts';
import { analysisPaths } from '../../analysis/paths.ts';
import { norms } from '../../norms/messages.ts';
import { normPaths } from '../../norms/paths.ts';
import { instruments } from '../messages.ts';
import { VersionActions, VersionDownloads } from '../version-actions.tsx';
import { VersionFrame } from '../version-frame.tsx';
import { ScaleTable, VersionOutline } from '../version-outline.tsx';
import { VersionPictures } from '../version-pictures.tsx';
import { VersionPreview } from '../version-preview.tsx';

/** Links to a published version's norms and item statistics. */
function EvidenceLinks({ versionId }: { versionId: string }): ReactNode {
  return (
    <>
      <LinkButton
        to={normPaths.publisherNorms(versionId)}
        leftSection={<IconRulerMeasure size={18} aria-hidden />}
      >
        {norms.title}
      </LinkButton>
      <LinkButton
        to={analysisPaths.instrumentStatistics(versionId)}
        leftSection={<IconChartHistogram size={18} aria-hidden />}
      >
        {analysis.instrument.title}
      </LinkButton>
    </>
  );
}

export function VersionPage(): ReactNode {
  return (
    <VersionFrame actions={(version) => <VersionDownloads version={version} />}>
      {(version) => (
        <>
          {version.state !== 'offered' && (
            <Notice tone="info">{instruments.stateNotes[version.state]}</Notice>
          )}
          <Panel
            title={instruments.outline}
            actions={version.state !== 'draft' && <EvidenceLinks versionId={version.id} />}
          >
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
