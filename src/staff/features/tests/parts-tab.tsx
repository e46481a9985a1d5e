import type { ReactNode } from 'react';
import type { TestDetail } from '../../../contract/tests.ts';
import type { PartWeights } from '../../../contract/weights.ts';
import { CheckboxField, NumberField } from '../../ui/form/fields.tsx';
import { Fold } from '../../ui/form/fold.tsx';
import { toNumber } from '../../ui/form/typed-values.ts';
import type { Binding, CallForm } from '../../ui/form/use-call-form.ts';
import { Notice } from '../../ui/notice.tsx';
import { FormSection } from './form-section.tsx';
import { testForm as texts } from './messages.ts';
import { PartChoices } from './part-choices.tsx';
import { blankPart, chosenOffers, type Offer, type PartValues, type TestValues } from './test-values.ts';

export interface PartsProps {
  form: CallForm<TestValues>;
  offers: Offer[];
  edited?: TestDetail;
  /** The licences that a customer may still reserve by itself. */
  allowance?: number;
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

  return (
    <FormSection title={texts.partSettings(part.code)}>
      <NumberField
        optional
        label={texts.timeLimit}
        hint={texts.timeLimitHint}
        {...bind('timeLimitMinutes')}
      />
      {offer?.hasStressLevel && <CheckboxField label={texts.stressUsesThree} {...bind('stressUsesThree')} />}
      {weightsField(part.code, bind('weights'))}
    </FormSection>
  );
}

function isChanged(part: PartValues, offers: Offer[]): boolean {
  const usual = blankPart(part.code, offers.find(({ code }) => code === part.code)?.timeLimitMinutes);
  return part.timeLimitMinutes !== usual.timeLimitMinutes || part.stressUsesThree || part.weights !== null;
}

export function PartsTab(props: PartsProps): ReactNode {
  const { form, offers, edited, allowance } = props;
  const { parts } = form.values;
  const limits = parts.flatMap(({ code, timeLimitMinutes }) => {
    const minutes = toNumber(timeLimitMinutes);
    return minutes ? texts.partLimit(code, minutes) : [];
  });
  const hasStressLevel = chosenOffers(form.values, offers).some((offer) => offer.hasStressLevel);

  return (
    <>
      <PartChoices form={form} offers={offers} isLocked={edited !== undefined} allowance={allowance} />
      {parts.length > 0 && (
        <Fold
          form={form}
          title={texts.partsFold}
          hint={texts.partsFoldHint(limits, hasStressLevel)}
          fields={parts.map((_, index) => `parts.${index}`)}
          isChanged={parts.some((part) => isChanged(part, offers))}
        >
          {edited && edited.finishedCount > 0 && <Notice tone="warning">{texts.weightsAffectResults}</Notice>}
          {parts.map((part, index) => (
            <PartSettings key={part.code} {...props} part={part} index={index} />
          ))}
        </Fold>
      )}
    </>
  );
}
