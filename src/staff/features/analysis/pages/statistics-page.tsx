import type { ReactNode } from 'react';
import { VersionFrame } from '../../instruments/version-frame.tsx';
import { VersionStatistics } from '../instrument-statistics.tsx';
import { analysis } from '../messages.ts';

export function StatisticsPage(): ReactNode {
  return (
    <VersionFrame title={analysis.instrument.title}>
      {(version) => <VersionStatistics version={version} />}
    </VersionFrame>
  );
}
