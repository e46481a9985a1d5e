import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { sampleNotice } from '../../../domain/scoring/cautions.ts';
import { ChoicesField } from '../../ui/form/choices-field.tsx';
import { toNumber } from '../../ui/form/typed-values.ts';
import type { CallForm } from '../../ui/form/use-call-form.ts';
import { common } from '../../ui/messages/common.ts';
import { SampleTag, Tag } from '../../ui/tag.tsx';
import { testForm as texts } from './messages.ts';
import { blankPart, type Offer, type PartValues, type TestValues, totalMinutes } from './test-values.ts';

function OfferName({ offer }: { offer: Offer }): ReactNode {
  return (
    <Group gap="0 0.5rem">
      {common.instrument(offer)}
      <Tag tone={offer.notForSelection ? 'error' : 'neutral'}>
        {offer.notForSelection ? texts.notForSelection : texts.forSelection}
      </Tag>
      {offer.isSample && <SampleTag />}
    </Group>
  );
}

function OfferFacts({ offer, needed }: { offer: Offer; needed: number }): ReactNode {
  const { sellableCount } = offer;
  const shortfall = needed - (sellableCount ?? needed);
  return (
    <>
      <Text size="sm" c="black" fw={600}>
        {texts.partFacts(offer)}
      </Text>
      {sellableCount !== undefined && (
        <span>
          {shortfall > 0 && <Tag tone="error">{texts.shortBy(shortfall)}</Tag>}{' '}
          {texts.sellable(sellableCount)}
        </span>
      )}
    </>
  );
}

interface Props {
  form: CallForm<TestValues>;
  offers: Offer[];
  /** The test exists, so its parts are shown but cannot change. */
  isLocked: boolean;
  allowance: number | undefined;
}

/** The instruments to choose from, each with its purpose, its time, and whether it may be used for selection. */
export function PartChoices({ form, offers, isLocked, allowance }: Props): ReactNode {
  const { value: parts, onChange, ...field } = form.field('parts');
  const codes = parts.map(({ code }) => code);
  // A copied test may hold a retired instrument, which must show so that it can be taken out.
  const shown = offers.filter(({ code, isRetired }) => codes.includes(code) || !(isRetired || isLocked));
  const needed = isLocked ? 0 : (toNumber(form.values.seats) ?? 0);

  const partFor = (code: string): PartValues =>
    parts.find((part) => part.code === code) ??
    blankPart(code, offers.find((offer) => offer.code === code)?.timeLimitMinutes);

  return (
    <div>
      <ChoicesField
        {...field}
        label={texts.parts}
        hint={isLocked ? texts.partsLocked : texts.partsHint + texts.allowanceLeft(allowance)}
        summary={parts.length > 0 && texts.totalTime(parts.length, totalMinutes(form.values, offers))}
        isDisabled={isLocked}
        choices={shown.map((offer) => ({
          value: offer.code,
          label: <OfferName offer={offer} />,
          hint: offer.purpose,
          aside: <OfferFacts offer={offer} needed={needed} />,
        }))}
        value={codes}
        onChange={(chosen) => onChange(chosen.map(partFor))}
      />
      {shown.some(({ isSample }) => isSample) && (
        <Text size="xs" c="dimmed" mt={2}>
          <SampleTag /> {sampleNotice}
        </Text>
      )}
    </div>
  );
}
