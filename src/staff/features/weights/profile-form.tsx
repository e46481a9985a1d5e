import { Text } from '@mantine/core';
import { type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import type { Reply } from '../../../contract/call.ts';
import type { Test } from '../../../contract/tests.ts';
import {
  behaviourValueWeights,
  type WeighableInstrument,
  type WeightMaster,
  weightCalls,
} from '../../../contract/weights.ts';
import type { Weighting } from '../../../domain/scoring/fit.ts';
import type { JobWeighting } from '../../../domain/scoring/job-profile.ts';
import { areSameScales } from '../../../domain/scoring/weight-elements.ts';
import { useAddressValue } from '../../ui/address.ts';
import { useCall } from '../../ui/api/use-call.ts';
import { LinkButton } from '../../ui/buttons.tsx';
import { TextField } from '../../ui/form/fields.tsx';
import { Form } from '../../ui/form/form.tsx';
import { useCallForm } from '../../ui/form/use-call-form.ts';
import { common } from '../../ui/messages/common.ts';
import { Notice } from '../../ui/notice.tsx';
import { PageTabs } from '../../ui/page-tabs.tsx';
import { Panel } from '../../ui/panel.tsx';
import { useAnnounce } from '../../ui/shell/banner.tsx';
import type { Draft } from './draft.ts';
import type { Baseline } from './fit-preview.tsx';
import { ImportPanel } from './import-panel.tsx';
import { preview, weights } from './messages.ts';
import { weightPaths } from './paths.ts';
import { PreviewPanel } from './preview-panel.tsx';
import { WeightInputs } from './weight-inputs.tsx';
import { WeightSliders } from './weight-sliders.tsx';
import { fromTyped, toTyped, toTypedFor, zeroWeights } from './weight-values.ts';
import classes from './weights.module.css';

type Elements = Reply<typeof weightCalls.getWeightElements>;

interface Props {
  customerId: string;
  /** The profile to edit. Without one, the form registers a new profile. */
  master?: WeightMaster;
  elements: Elements;
  instruments: WeighableInstrument[];
  tests: Test[];
}

/** The draft as it would be saved, or undefined while a field holds no valid number. */
function weightingOf(draft: Draft, elements: Elements, master?: WeightMaster): JobWeighting | undefined {
  const values = behaviourValueWeights.safeParse(fromTyped(draft.typed)).data;
  if (!values) return undefined;
  const keepsSpread = values.mean === master?.mean && values.sd === master.sd;
  const { normId } = keepsSpread ? master : elements;
  return { ...values, scaleIds: elements.scaleIds, normId, otherWeights: draft.otherWeights };
}

const weighsBehaviourValues = ({ weights }: Weighting): boolean => weights.some((weight) => weight !== 0);

export function ProfileForm({ customerId, master, elements, instruments, tests }: Props): ReactNode {
  const announce = useAnnounce();
  const { scaleIds } = elements;
  const listPath = weightPaths.list(customerId);
  const stored = master && weighsBehaviourValues(master) ? master : undefined;
  const initialDraft: Draft = {
    typed: toTypedFor(scaleIds, stored ?? zeroWeights(scaleIds.length)),
    otherWeights: master?.otherWeights ?? {},
  };
  const isEmpty = ({ typed, otherWeights }: Draft): boolean =>
    !weighsBehaviourValues(fromTyped(typed)) && Object.keys(otherWeights).length === 0;

  const form = useCallForm(master ? weightCalls.updateWeights : weightCalls.createWeights, {
    params: { id: master?.id ?? customerId },
    initialValues: { name: master?.name ?? '', draft: initialDraft },
    toBody: ({ name, draft: { typed, otherWeights } }) => ({
      name,
      scaleIds,
      ...fromTyped(typed),
      otherWeights,
      version: master?.version,
    }),
    check: ({ draft }): Record<string, string> => (isEmpty(draft) ? { weights: weights.noWeights } : {}),
    onSuccess: () => announce(master ? weights.updated : weights.registered, listPath),
  });
  const name = form.field('name');
  const { value: draft, onChange: setDraft } = form.field('draft');
  const unsetScale = elements.scales[fromTyped(draft.typed).weights.findIndex(Number.isNaN)];
  const otherCodes = Object.keys(draft.otherWeights);

  const [testId, setTestId] = useAddressValue('test');
  const test =
    tests.find(({ id }) => id === testId) ?? tests.find(({ finishedCount }) => finishedCount > 0) ?? tests[0];
  const inTest = useCall(weightCalls.listWeightScales, {
    params: { id: customerId },
    query: { testId: test?.id },
  });
  const rawCodes = (inTest.data?.items ?? instruments).flatMap(({ code, isRaw }) => (isRaw ? code : []));
  const weighting = useMemo(() => weightingOf(draft, elements, master), [draft, elements, master]);
  // With thousands of people the preview may lag, so that the slider itself never does.
  const previewed = useDeferredValue(weighting);
  const [baseline, setBaseline] = useState<Baseline | undefined>(
    master && { label: preview.saved, weighting: master },
  );
  const [suggestedName, setSuggestedName] = useState('');

  /** Fills the name from a file or a starting point, unless the user has given one. */
  function suggestName(suggestion: string): void {
    if (![suggestedName, ''].includes(name.value.trim())) return;
    name.onChange(suggestion);
    setSuggestedName(suggestion);
  }

  function fill(values: Weighting): void {
    setDraft({ ...draft, typed: toTyped(values) });
    if (values.name) suggestName(values.name);
  }

  function start(starterName: string, started: Draft): void {
    setDraft(started);
    suggestName(starterName);
    const from = weightingOf(started, elements);
    if (!master && from) setBaseline({ label: preview.starter(starterName), weighting: from });
  }

  const numbers = (
    <>
      {otherCodes.length > 0 && <Notice tone="info">{weights.keepsOthers(otherCodes)}</Notice>}
      <WeightInputs
        labels={elements}
        spreadHint={weights.masterSpreadHint}
        mayBeZero={otherCodes.length > 0}
        value={draft.typed}
        onChange={(typed) => setDraft({ ...draft, typed })}
      />
      <ImportPanel customerId={customerId} onRead={fill} />
    </>
  );
  const sliders = (
    <WeightSliders
      instruments={instruments}
      testCodes={test?.parts.map(({ code }) => code)}
      rawCodes={rawCodes}
      scaleIds={scaleIds}
      draft={draft}
      onChange={setDraft}
      onStart={start}
    />
  );

  return (
    <div className={classes.editor}>
      <Panel>
        <Form
          guardsLeaving
          form={form}
          submitLabel={master ? weights.update : common.register}
          secondary={<LinkButton to={listPath}>{common.backToList}</LinkButton>}
          reason={unsetScale ? weights.unset(unsetScale) : Object.values(form.issues)[0]}
        >
          <TextField label={weights.name} hint={weights.nameHint} {...name} />
          {stored && !areSameScales(stored.scaleIds, scaleIds) && (
            <Notice tone="warning">
              {weights.otherScales}
              {weights.leavesOldVersion}
            </Notice>
          )}
          <PageTabs
            defaultTab="numbers"
            tabs={[
              { id: 'sliders', label: weights.slidersTab, content: sliders },
              { id: 'numbers', label: weights.numbersTab, content: numbers },
            ]}
          />
          {master && (
            <Text size="sm" c="dimmed">
              {weights.editNote}
            </Text>
          )}
        </Form>
      </Panel>
      <aside className={classes.preview} aria-label={preview.title}>
        <PreviewPanel
          tests={tests}
          test={test}
          onChooseTest={setTestId}
          weighting={previewed}
          baseline={baseline}
          onPin={() => weighting && setBaseline({ label: preview.pinned, weighting })}
        />
      </aside>
    </div>
  );
}
