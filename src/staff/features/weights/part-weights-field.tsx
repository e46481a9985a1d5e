import { Stack } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Reply } from '../../../contract/call.ts';
import { type PartWeights, type WeightMaster, weightCalls } from '../../../contract/weights.ts';
import { areSameScales, underNorm } from '../../../domain/scoring/weight-elements.ts';
import { useRecord } from '../../ui/api/use-call.ts';
import { CheckboxField, SelectField } from '../../ui/form/fields.tsx';
import type { Binding } from '../../ui/form/use-call-form.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import { weights } from './messages.ts';
import { useMasters } from './weight-choice.tsx';
import { WeightInputs } from './weight-inputs.tsx';
import { fromTyped, type TypedWeights, toTypedFor, zeroWeights } from './weight-values.ts';

interface EditorProps {
  customerId: string;
  elements: Reply<typeof weightCalls.getWeightElements>;
  value: PartWeights;
  onChange: (value: PartWeights) => void;
}

const storedCopy = 'stored';

function Editor({ customerId, elements, value, onChange }: EditorProps): ReactNode {
  const { scaleIds } = elements;
  const fits = (given: PartWeights): boolean => areSameScales(given.scaleIds ?? scaleIds, scaleIds);
  const masters = useMasters(customerId, elements.takesMasters).filter(fits);
  const [typed, setTyped] = useState(() => toTypedFor(scaleIds, value));
  const [source, setSource] = useState(value.name ? storedCopy : '');

  // Typing a value drops the master's name, because the weights are no longer its copy.
  function type(changed: TypedWeights): void {
    setTyped(changed);
    setSource('');
    onChange({ ...fromTyped(changed), scaleIds });
  }

  function fill(master: WeightMaster): void {
    const filled = toTypedFor(scaleIds, underNorm(master, elements.normId));
    setTyped(filled);
    setSource(master.id);
    onChange({ ...fromTyped(filled), scaleIds, name: master.name });
  }

  function choose(id: string): void {
    const master = masters.find((each) => each.id === id);
    if (master) fill(master);
    else type(typed);
  }

  const sources = [
    { value: '', label: weights.typed },
    ...(source === storedCopy ? [{ value: storedCopy, label: weights.copyOf(value.name ?? '') }] : []),
    ...masters.map((master) => ({ value: master.id, label: weights.numbered(master) })),
  ];

  return (
    <>
      {sources.length > 1 && (
        <SelectField
          optional
          name="source"
          label={weights.fillFrom}
          data={sources}
          value={source}
          error={undefined}
          onChange={choose}
          onBlur={() => {}}
        />
      )}
      {!fits(value) && <Notice tone="warning">{weights.otherScales}</Notice>}
      <WeightInputs labels={elements} spreadHint={weights.partSpreadHint} value={typed} onChange={type} />
    </>
  );
}

interface Props extends Binding<PartWeights | null> {
  customerId: string;
  /** The part's instrument. */
  code: string;
  /** The test being edited, which keeps its version of the instrument. */
  testId?: string;
}

/** A test part's own weights: none, or a copy that is filled from a master or typed. */
export function PartWeightsField({ customerId, code, testId, value, onChange, ...field }: Props): ReactNode {
  const query = useRecord(weightCalls.getWeightElements, {
    params: { id: customerId },
    query: { code, testId },
  });

  return (
    <Loaded query={query}>
      {(elements) => (
        <Stack>
          <CheckboxField
            {...field}
            label={weights.useInPart}
            hint={weights.useInPartHint}
            value={value !== null}
            onChange={(isOn) => onChange(isOn ? zeroWeights(elements.scales.length) : null)}
          />
          {value && <Editor customerId={customerId} elements={elements} value={value} onChange={onChange} />}
        </Stack>
      )}
    </Loaded>
  );
}
