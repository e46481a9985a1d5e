import { Radio, Stack, Text } from '@mantine/core';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { customerCalls, type Place } from '../../../contract/customers.ts';
import { parsePostcode, prefectures } from '../../../domain/japanese/address.ts';
import { useCall } from '../api/use-call.ts';
import { companies } from '../messages/companies.ts';
import { PhoneField } from './company-fields.tsx';
import type { blankAddress } from './company-form.ts';
import { FieldRow, SelectField, TextField } from './fields.tsx';
import { PostcodeField } from './postcode-field.tsx';
import type { Binding } from './use-call-form.ts';

interface Props {
  field: (name: keyof typeof blankAddress) => Binding<string>;
}

const prefectureChoices = [
  { value: '', label: companies.noPrefecture },
  ...prefectures.map((name) => ({ value: name, label: name })),
];

const nameOf = (place: Place): string => place.prefecture + place.address;

/** Fills in the address of a postcode that has just been typed, or offers its several places. */
function PlaceLookup({ postcode, field }: Props & { postcode: string }): ReactNode {
  const [prefecture, address] = [field('prefecture'), field('address1')];
  const [addressBefore] = useState(address.value);
  const { data, isError } = useCall(
    customerCalls.lookUpPostcode,
    { query: { postcode } },
    { staleTime: 'static' },
  );
  const places = data?.items ?? [];

  function fill(place: Place | undefined): void {
    if (!place) return;
    prefecture.onChange(place.prefecture);
    // An address that already starts with this town is kept, with its street number.
    if (!address.value.startsWith(place.address)) address.onChange(place.address);
  }

  // A slow reply must not replace what was typed while waiting for it.
  const fillUnlessTyped = useEffectEvent((place: Place) => address.value === addressBefore && fill(place));
  const onlyPlace = places.length === 1 ? places[0] : undefined;
  useEffect(() => {
    if (onlyPlace) fillUnlessTyped(onlyPlace);
  }, [onlyPlace]);

  if (places.length > 1) {
    const names = places.map(nameOf);
    const matching = names.filter((name) => (prefecture.value + address.value).startsWith(name));
    return (
      <Radio.Group
        label={companies.choosePlace}
        size="md"
        value={matching.sort((a, b) => b.length - a.length)[0] ?? ''}
        onChange={(name) => fill(places[names.indexOf(name)])}
      >
        <Stack gap="sm" mt="xs">
          {names.map((name) => (
            <Radio key={name} value={name} label={name} />
          ))}
        </Stack>
      </Radio.Group>
    );
  }

  return (
    <Text role="status" size="sm" c="dimmed">
      {isError && companies.lookupFailed}
      {data && (onlyPlace ? companies.placeFilled : companies.placeUnknown)}
    </Text>
  );
}

export function AddressFields({ field }: Props): ReactNode {
  const typed = field('postcode');
  const postcode = parsePostcode(typed.value);
  // The stored postcode is looked up only once it has been retyped.
  const [stored] = useState(postcode);
  const [isRetyped, setRetyped] = useState(false);
  if (postcode !== stored && !isRetyped) setRetyped(true);

  return (
    <>
      <FieldRow>
        <Stack gap="xs">
          <PostcodeField {...typed} />
          {isRetyped && postcode && <PlaceLookup key={postcode} postcode={postcode} field={field} />}
        </Stack>
        <SelectField
          optional
          label={companies.prefecture}
          hint={companies.prefectureHint}
          width="short"
          data={prefectureChoices}
          {...field('prefecture')}
        />
      </FieldRow>
      <FieldRow>
        <TextField optional label={companies.address1} hint={companies.address1Hint} {...field('address1')} />
        <TextField optional label={companies.address2} {...field('address2')} />
      </FieldRow>
      <FieldRow>
        <PhoneField label={companies.phone} {...field('phone')} />
        <PhoneField label={companies.fax} {...field('fax')} />
      </FieldRow>
    </>
  );
}
