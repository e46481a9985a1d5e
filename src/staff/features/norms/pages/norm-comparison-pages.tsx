import { Button, Group, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { NormComparison } from '../../../../contract/norms.ts';
import { fullNormSize } from '../../../../domain/scoring/norm.ts';
import { standardAxis } from '../../../../domain/scoring/score-axis.ts';
import { ActionDialog } from '../../../ui/action-dialog.tsx';
import { usePathParam } from '../../../ui/address.ts';
import { useCall } from '../../../ui/api/use-call.ts';
import { LinkButton } from '../../../ui/buttons.tsx';
import { DotChart } from '../../../ui/charts/dot-chart.tsx';
import { Legend, ReadingNotes } from '../../../ui/charts/legend.tsx';
import { Facts } from '../../../ui/facts.tsx';
import { Loaded } from '../../../ui/loaded.tsx';
import { common } from '../../../ui/messages/common.ts';
import { Notice } from '../../../ui/notice.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { CustomerFrame } from '../../../ui/shell/frames.tsx';
import { Tag } from '../../../ui/tag.tsx';
import { VersionFrame } from '../../instruments/version-frame.tsx';
import { ConversionTable, ScaleTable } from '../comparison-tables.tsx';
import { norms } from '../messages.ts';
import { customerScope, type NormScope, publisherScope } from '../norm-scope.ts';

/** A scale below this reliability gets a warning, because most of its variance is error. */
const leastReliability = 0.5;

interface Props {
  scope: NormScope;
  norm: NormComparison;
}

function AdoptButton({
  scope,
  norm: { id, label, comparedLabel, isAdopted, newerVersion },
}: Props): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const verb = isAdopted ? norms.withdraw : norms.adopt;
  const wasAdopted = newerVersion ? norms.wasAdoptedForOld : norms.wasAdopted;

  return (
    <>
      <Button variant={isAdopted ? 'default' : 'filled'} onClick={() => setAsking(true)}>
        {verb}
      </Button>
      {isAsking && (
        <ActionDialog
          call={scope.calls.adopt}
          request={{ params: scope.params, body: { normId: isAdopted ? null : id } }}
          confirmLabel={verb}
          done={isAdopted ? norms.wasWithdrawn : wasAdopted}
          onClose={() => setAsking(false)}
        >
          <Text>
            {newerVersion
              ? norms.superseded(newerVersion)
              : norms.adoptQuestion(isAdopted ? comparedLabel : label)}
          </Text>
          {scope.isPublisher && <Text>{norms.reachesEveryone}</Text>}
          <Text>{norms.existingKeep}</Text>
        </ActionDialog>
      )}
    </>
  );
}

function Comparison({ scope, norm }: Props): ReactNode {
  const { scales, isAdopted } = norm;
  const wasRaw = scales.every(({ current }) => current === null);
  const unreliable = scales.filter(
    ({ reliability }) => reliability !== null && reliability < leastReliability,
  );
  const rows = scales.map(({ name, current }) => ({
    label: name,
    points: [current && { ...current, value: current.middle }],
  }));

  return (
    <>
      <Panel
        title={
          isAdopted ? (
            <>
              {norm.name}
              <Tag tone="success">{norm.newerVersion ? norms.adoptedForOld : norms.adopted}</Tag>
            </>
          ) : (
            norm.name
          )
        }
      >
        <Facts
          facts={[
            { label: norms.thisNorm, value: norm.label },
            { label: isAdopted ? norms.insteadOf : norms.comparedWith, value: norm.comparedLabel },
          ]}
        />
        {norm.size < fullNormSize && <Notice tone="warning">{norms.smallWarning}</Notice>}
        {unreliable.length > 0 && (
          <Notice tone="warning">{norms.unreliable(unreliable.map(({ name }) => name))}</Notice>
        )}
        <Group>
          <LinkButton to={scope.listPath}>{common.backToList}</LinkButton>
          <AdoptButton scope={scope} norm={norm} />
        </Group>
      </Panel>
      <Panel title={norms.shiftTitle}>
        {wasRaw ? (
          <Text>{norms.fromRaw}</Text>
        ) : (
          <>
            <Legend names={[norms.shiftLegend]} />
            <DotChart label={norms.shiftChart} axis={standardAxis} rows={rows} />
          </>
        )}
        <ScaleTable scales={scales} />
        <ReadingNotes notes={[...(wasRaw ? [] : norms.shiftNotes), norms.reliabilityNote]} />
      </Panel>
      <Panel title={norms.tableTitle}>
        <ConversionTable scales={scales} />
      </Panel>
    </>
  );
}

function NormDetail({ scope, normId }: { scope: NormScope; normId: string }): ReactNode {
  const query = useCall(scope.calls.compare, { params: { ...scope.params, normId } });
  return <Loaded query={query}>{(norm) => <Comparison scope={scope} norm={norm} />}</Loaded>;
}

export function OwnNormPage(): ReactNode {
  const versionId = usePathParam('versionId');
  const normId = usePathParam('normId');
  return (
    <CustomerFrame title={norms.compareTitle}>
      {({ id }) => <NormDetail scope={customerScope(id, versionId)} normId={normId} />}
    </CustomerFrame>
  );
}

export function PublisherNormPage(): ReactNode {
  const normId = usePathParam('normId');
  return (
    <VersionFrame title={norms.compareTitle}>
      {({ id }) => <NormDetail scope={publisherScope(id)} normId={normId} />}
    </VersionFrame>
  );
}
