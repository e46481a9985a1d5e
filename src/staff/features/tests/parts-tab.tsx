import type { ReactNode } from 'react';
import type { TestDetail } from '../../../contract/tests.ts';
import type { PartWeights } from '../../../contract/weights.ts';
import { CheckboxField, NumberField } from '../../ui/form/fields.tsx';
import { Fold } from '../../ui/form/fold.tsx';
import { toNumber } from '../../ui/form/typed-values.ts';
import type { Binding, CallForm } from '../../ui/form/use-call-form.ts';
import { Notice } from '../../ui/notice.tsx';
import { testForm as texts } from './messages.ts';
import { PartChoices } from './part-choices.tsx';
import { blankPart, type Offer, type PartValues, type TestValues } from './test-values.ts';

export interface PartsProps {
  form: CallForm<TestValues>;
  offers: Offer[];
  edited?: TestDetail;
  /** Draws a part's weights field. The page supplies it, because it belongs to the weights feature. */
  weightsField: (code: string, binding: Binding<PartWeights | null>) => ReactNode;
}

function PartSettings({
  form,
  offers,
  weightsField,
  part,
  index,
}: PartsProps & { part: PartValues; index: number }): ReactNode {
  const parts = form.field('parts');

  function bind<Name extends keyof PartValues>(name: Name): Binding<PartValues[Name]> {
    return {
      ...form.field(`parts.${index}.${name}`),
      value: part[name],
      onChange: (value) => parts.onChange(parts.value.with(index, { ...part, [name]: value })),
    };
  }

  const offer = offers.find(({ code }) => code === part.code);
  const usual = blankPart(part.code, offer?.timeLimitMinutes);
  const minutes = toNumber(part.timeLimitMinutes);

  return (
    <Fold
      form={form}
      title={texts.partSettings(part.code)}
      hint={texts.partSettingsHint(minutes, Boolean(offer?.hasStressLevel))}
      fields={[`parts.${index}`]}
      isChanged={
        part.timeLimitMinutes !== usual.timeLimitMinutes || part.stressUsesThree || part.weights !== null
      }
    >
      <NumberField
        optional
        label={texts.timeLimit}
        hint={texts.timeLimitHint}
        {...bind('timeLimitMinutes')}
      />
      {offer?.hasStressLevel && <CheckboxField label={texts.stressUsesThree} {...bind('stressUsesThree')} />}
      {weightsField(part.code, bind('weights'))}
    </Fold>
  );
}

export function PartsTab(props: PartsProps): ReactNode {
  const { form, offers, edited } = props;
  return (
    <>
      <PartChoices form={form} offers={offers} isLocked={edited !== undefined} />
      {edited && edited.finishedCount > 0 && <Notice tone="warning">{texts.weightsAffectResults}</Notice>}
      <div>
        {form.values.parts.map((part, index) => (
          <PartSettings key={part.code} {...props} part={part} index={index} />
        ))}
      </div>
    </>
  );
}
