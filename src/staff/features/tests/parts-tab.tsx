import { Group } from '@mantine/core';
import type { ReactNode } from 'react';
import type { TestDetail } from '../../../contract/tests.ts';
import type { PartWeights } from '../../../contract/weights.ts';
import { ChoicesField } from '../../ui/form/choices-field.tsx';
import { CheckboxField, NumberField } from '../../ui/form/fields.tsx';
import { toNumber } from '../../ui/form/typed-values.ts';
import type { Binding, CallForm } from '../../ui/form/use-call-form.ts';
import { common } from '../../ui/messages/common.ts';
import { Notice } from '../../ui/notice.tsx';
import { SampleTag, Tag } from '../../ui/tag.tsx';
import { FormSection } from './form-section.tsx';
import { testForm as texts } from './messages.ts';
import { blankPart, type Offer, type PartValues, type TestValues } from './test-values.ts';

export interface PartsProps {
  form: CallForm<TestValues>;
  offers: Offer[];
  edited?: TestDetail;
  /** Draws a part's weights field. The page supplies it, because it belongs to the weights feature. */
  weightsField: (code: string, binding: Binding<PartWeights | null>) => ReactNode;
}

function OfferFacts({ offer, seats }: { offer: Offer; seats: number }): ReactNode {
  const { questionCount, minutes, sellableCount } = offer;
  const shortfall = seats - (sellableCount ?? seats);
  return (
    <Group gap="0 1rem">
      <span>{texts.partFacts(questionCount, minutes)}</span>
      {sellableCount !== undefined && <span>{texts.sellable(sellableCount)}</span>}
      {shortfall > 0 && <Tag tone="error">{texts.shortBy(shortfall)}</Tag>}
    </Group>
  );
}

function PartChoices({ form, offers }: PartsProps): ReactNode {
  const { value: parts, onChange, ...field } = form.field('parts');
  // A copied test may hold a retired instrument, which must show so that it can be taken out.
  const shown = offers.filter(
    ({ code, isRetired }) => !isRetired || parts.some((part) => part.code === code),
  );
  const choices = shown.map((offer) => ({
    value: offer.code,
    label: (
      <Group gap="xs">
        {common.instrument(offer)}
        {offer.isSample && <SampleTag />}
      </Group>
    ),
    hint: <OfferFacts offer={offer} seats={toNumber(form.values.seats) ?? 0} />,
  }));
  const newPart = (code: string): PartValues =>
    blankPart(code, offers.find((offer) => offer.code === code)?.timeLimitMinutes);

  return (
    <ChoicesField
      {...field}
      label={texts.parts}
      hint={texts.partsHint}
      choices={choices}
      value={parts.map(({ code }) => code)}
      onChange={(codes) =>
        onChange(codes.map((code) => parts.find((part) => part.code === code) ?? newPart(code)))
      }
    />
  );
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

  return (
    <FormSection title={texts.partSettings(part.code)}>
      <NumberField
        optional
        label={texts.timeLimit}
        hint={texts.timeLimitHint}
        {...bind('timeLimitMinutes')}
      />
      {offers.find(({ code }) => code === part.code)?.hasStressLevel && (
        <CheckboxField label={texts.stressUsesThree} {...bind('stressUsesThree')} />
      )}
      {weightsField(part.code, bind('weights'))}
    </FormSection>
  );
}

export function PartsTab(props: PartsProps): ReactNode {
  const { form, edited } = props;
  return (
    <>
      {edited ? <Notice tone="info">{texts.partsLocked}</Notice> : <PartChoices {...props} />}
      {edited && edited.finishedCount > 0 && <Notice tone="warning">{texts.weightsAffectResults}</Notice>}
      {form.values.parts.map((part, index) => (
        <PartSettings key={part.code} {...props} part={part} index={index} />
      ))}
    </>
  );
}
