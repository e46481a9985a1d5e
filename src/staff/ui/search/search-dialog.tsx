import { CloseButton, Modal, TextInput, VisuallyHidden } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';
import { type KeyboardEvent, type ReactNode, useId, useState } from 'react';
import { useNavigate } from 'react-router';
import type { User } from '../../../contract/accounts.ts';
import { useFocusReturn } from '../dialog.tsx';
import { shell } from '../messages/shell.ts';
import { Notice } from '../notice.tsx';
import { MatchList, optionId } from './match-list.tsx';
import classes from './search.module.css';
import { type Match, type Matches, useNameMatches, usePeopleMatches } from './use-matches.ts';

const texts = shell.search;
const maxWordLength = 100;

interface Props {
  user: User;
  /** Finds companies only. */
  isSwitcher: boolean;
  onClose: () => void;
}

function fieldLabel({ abilities }: User): string {
  const kinds = [
    abilities.includes('examinees.read') && texts.people,
    texts.tests,
    abilities.includes('customers.list') && texts.companies,
  ];
  return texts.label(kinds.filter((kind) => kind !== false));
}

function statusOf(searches: Matches[], count: number, word: string): string {
  if (searches.some(({ isSearching }) => isSearching)) return texts.searching;
  if (searches.some(({ hasMore }) => hasMore)) return texts.foundMore(count);
  if (count > 0) return texts.found(count);
  if (searches.some(({ error }) => error)) return '';
  return word === '' ? texts.hint : texts.none;
}

/** The quick search and the company switcher: one field, whose matches are chosen with the arrow keys. */
export function SearchDialog({ user, isSwitcher, onClose }: Props): ReactNode {
  const navigate = useNavigate();
  const listId = useId();
  const [typed, setTyped] = useState('');
  // The word follows the field only once the IME has finished with it.
  const [word, setWord] = useState('');
  const [chosenAddress, choose] = useState<string>();
  useFocusReturn();

  // People come last because they arrive last, so no match moves while it is being chosen.
  const searches = [
    useNameMatches(user, word, isSwitcher),
    ...usePeopleMatches(user, isSwitcher ? '' : word),
  ];
  const found = searches.flatMap(({ matches }) => matches);
  const matches = [...new Map(found.map((match) => [match.to, match])).values()];
  const active = matches.find(({ to }) => to === chosenAddress) ?? matches[0];
  const error = searches.find((search) => search.error)?.error;
  const label = isSwitcher ? shell.switcher.label : fieldLabel(user);

  function search(text: string): void {
    setWord(text.trim());
    choose(undefined);
  }

  function open({ to }: Match): void {
    onClose();
    void navigate(to);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing || !active) return;
    if (event.key === 'Enter') {
      event.preventDefault();
      open(active);
    } else if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      event.preventDefault();
      const step = event.key === 'ArrowDown' ? 1 : -1;
      choose(matches.at((matches.indexOf(active) + step) % matches.length)?.to);
    }
  }

  return (
    <Modal.Root opened size="40rem" xOffset="0.5rem" yOffset="min(10dvh, 8vw)" onClose={onClose}>
      <Modal.Overlay />
      <Modal.Content>
        <VisuallyHidden>
          <Modal.Title>{isSwitcher ? shell.switcher.title : texts.open}</Modal.Title>
        </VisuallyHidden>
        <div className={classes.field}>
          <TextInput
            data-autofocus
            flex={1}
            role="combobox"
            aria-label={label}
            aria-autocomplete="list"
            aria-expanded={matches.length > 0}
            aria-controls={active && listId}
            aria-activedescendant={active && optionId(listId, active)}
            placeholder={label}
            autoComplete="off"
            maxLength={maxWordLength}
            leftSection={<IconSearch size={18} aria-hidden />}
            value={typed}
            onChange={({ currentTarget, nativeEvent }) => {
              setTyped(currentTarget.value);
              if (!(nativeEvent instanceof InputEvent && nativeEvent.isComposing))
                search(currentTarget.value);
            }}
            onCompositionEnd={({ currentTarget }) => search(currentTarget.value)}
            onKeyDown={onKeyDown}
          />
          <CloseButton size="xl" onClick={onClose} />
        </div>
        {error && <Notice tone="error">{error.message}</Notice>}
        {active && <MatchList id={listId} matches={matches} active={active} onOpen={open} />}
        <div className={classes.status}>
          <span role="status">{statusOf(searches, matches.length, word)}</span>
          {active && <span aria-hidden>{texts.keys}</span>}
        </div>
      </Modal.Content>
    </Modal.Root>
  );
}
