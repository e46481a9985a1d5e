import { Button, Group, Text, TextInput } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { searchKey } from '../../../domain/japanese/text.ts';
import { ChoicesField } from '../../ui/form/choices-field.tsx';
import type { Binding } from '../../ui/form/use-call-form.ts';
import { interviews } from './messages.ts';
import classes from './schedule.module.css';

const texts = interviews.assign;

/** A list of up to this many is read faster than it is searched. */
const searchedFrom = 6;

interface Props extends Binding<string[]> {
  accounts: { id: string; name: string; loginId: string; duty: string }[];
}

/** Ticks interviewers in a list that may be long. */
export function InterviewersField({ accounts, ...field }: Props): ReactNode {
  const [word, setWord] = useState('');
  const found = accounts.filter(({ name, loginId }) => searchKey(name + loginId).includes(searchKey(word)));
  const chosen = accounts.filter(({ id }) => field.value.includes(id));
  // Owners are mostly the recruiters themselves, so they are ticked only one by one.
  const viewerIds = found.filter(({ duty }) => duty === 'viewer').map(({ id }) => id);
  const hasUnticked = viewerIds.some((id) => !field.value.includes(id));

  return (
    <div className={classes.interviewersField}>
      {accounts.length >= searchedFrom && (
        <Group gap="xs">
          <TextInput
            type="search"
            flex="1 1 10rem"
            aria-label={texts.search}
            placeholder={texts.searchShort}
            leftSection={<IconSearch size={16} aria-hidden />}
            value={word}
            onChange={(event) => setWord(event.currentTarget.value)}
            // Enter must not submit the form around the search.
            onKeyDown={(event) =>
              event.key === 'Enter' && !event.nativeEvent.isComposing && event.preventDefault()
            }
          />
          {(hasUnticked || chosen.length > 0) && (
            <Button
              variant="default"
              onClick={() => field.onChange(hasUnticked ? [...new Set([...field.value, ...viewerIds])] : [])}
            >
              {hasUnticked ? texts.tickViewers : texts.untickAll}
            </Button>
          )}
        </Group>
      )}
      <ChoicesField
        {...field}
        label={interviews.interviewer}
        hint={texts.several}
        summary={texts.chosen(chosen.map(({ name }) => name))}
        choices={found.map(({ id, name, loginId, duty }) => ({
          value: id,
          label: name,
          aside: duty === 'owner' ? texts.owner(loginId) : loginId,
        }))}
      />
      {found.length === 0 && (
        <Text size="sm" c="dimmed">
          {texts.noMatch}
        </Text>
      )}
    </div>
  );
}
