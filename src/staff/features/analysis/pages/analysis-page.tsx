import type { ReactNode } from 'react';
import { CustomerFrame } from '../../../ui/shell/customer-frame.tsx';
import { GroupAnalysis } from '../group-analysis.tsx';
import { analysis } from '../messages.ts';

export function AnalysisPage(): ReactNode {
  return (
    <CustomerFrame title={analysis.title}>{({ id }) => <GroupAnalysis customerId={id} />}</CustomerFrame>
  );
}
