import type { ReactNode } from 'react';
import { maxWeightMasters, type WeightMaster, weightCalls } from '../../../contract/weights.ts';
import { behaviourValuesOf } from '../../../domain/scoring/job-profile.ts';
import { useCan } from '../../ui/api/session.ts';
import { useCall } from '../../ui/api/use-call.ts';
import { SelectField } from '../../ui/form/fields.tsx';
import { weights } from './messages.ts';

/** The behaviour values of each master that weighs any, for a dropdown. Empty until they have loaded. */
export function useMasters(customerId: string, enabled: boolean): WeightMaster[] {
  const request = { params: { id: customerId }, query: { pageSize: maxWeightMasters } };
  const { data } = useCall(weightCalls.listWeights, request, { enabled });
  return ((enabled && data?.items) || []).flatMap((master) => {
    const values = behaviourValuesOf(master);
    return values ? { ...master, ...values } : [];
  });
}

interface Props {
  customerId: string;
  /** A master's id, or undefined for the test's own weights. */
  value: string | undefined;
  onChange: (weightId: string | undefined) => void;
}

/** Chooses the weights for one output. It shows nothing for a customer without masters. */
export function WeightChoice({ customerId, value, onChange }: Props): ReactNode {
  const can = useCan();
  const masters = useMasters(customerId, can(weightCalls.listWeights.access));
  if (masters.length === 0) return null;

  const choices = masters.map((master) => ({ value: master.id, label: weights.numbered(master) }));
  return (
    <SelectField
      optional
      name="weightId"
      label={weights.choice}
      width="medium"
      data={[{ value: '', label: weights.testsOwn }, ...choices]}
      value={value ?? ''}
      error={undefined}
      onChange={(weightId) => onChange(weightId || undefined)}
      onBlur={() => {}}
    />
  );
}
