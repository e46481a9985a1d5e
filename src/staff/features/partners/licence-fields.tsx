import { Text, TextInput } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import type { Instrument } from '../../../contract/instruments.ts';
import { searchKey } from '../../../domain/japanese/text.ts';
import { NumberField } from '../../ui/form/fields.tsx';
import type { Binding } from '../../ui/form/use-call-form.ts';
import { common } from '../../ui/messages/common.ts';
import { SampleTag, Tag } from '../../ui/tag.tsx';
import classes from './licence-fields.module.css';
import { partners } from './messages.ts';
import { changeOf, type Holdings, holdingOf } from './partner-values.ts';

interface Props {
  instruments: Instrument[];
  /** The licences that an existing partner holds. */
  holdings?: Holdings;
  fieldOf: (code: string) => Binding<string>;
}

function TestLicences({ holding, typed }: { holding: Holdings[number]; typed: string }): ReactNode {
  const change = changeOf(typed, holding.purchased);
  return (
    <>
      {partners.holding(holding.purchased, holding.reserved)}{' '}
      {change !== 0 && <Tag tone="info">{partners.licenceChange(change)}</Tag>}
    </>
  );
}

/** A licence count field for each instrument, by group. Searching hides fields and keeps their values. */
export function LicenceFields({ instruments, holdings, fieldOf }: Props): ReactNode {
  const [search, setSearch] = useState('');
  const matches = instruments.filter(({ code, name, category }) =>
    [code, name, category].some((text) => searchKey(text).includes(searchKey(search))),
  );
  const groups = [...new Set(matches.map(({ category }) => category))];

  const hintOf = ({ code, isSample }: Instrument): ReactNode =>
    (isSample || holdings) && (
      <>
        {isSample && <SampleTag />}{' '}
        {holdings && <TestLicences holding={holdingOf(holdings, code)} typed={fieldOf(code).value} />}
      </>
    );

  return (
    <>
      <Text>{holdings ? partners.licenceEditHint : partners.licenceHint}</Text>
      <TextInput
        type="search"
        maw="22rem"
        label={partners.licenceSearch}
        leftSection={<IconSearch size={18} aria-hidden />}
        value={search}
        onChange={(event) => setSearch(event.currentTarget.value)}
        // Enter here means "search", not "register".
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
      {groups.length === 0 && <Text role="status">{partners.noLicenceMatches}</Text>}
      <div className={classes.groups}>
        {groups.map((group) => (
          <fieldset key={group}>
            <legend>{group}</legend>
            {matches
              .filter(({ category }) => category === group)
              .map((instrument) => (
                <NumberField
                  key={instrument.code}
                  optional
                  label={common.instrument(instrument)}
                  hint={hintOf(instrument)}
                  placeholder="0"
                  {...fieldOf(instrument.code)}
                />
              ))}
          </fieldset>
        ))}
      </div>
    </>
  );
}
