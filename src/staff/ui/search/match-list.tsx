import { type ReactNode, useEffect } from 'react';
import { shell } from '../messages/shell.ts';
import classes from './search.module.css';
import type { Match } from './use-matches.ts';

export const optionId = (listId: string, { to }: Match): string => listId + to;

interface Props {
  id: string;
  matches: Match[];
  active: Match;
  onOpen: (match: Match) => void;
}

/** The matches under their groups' headings. The focus stays in the search field, which has the keys. */
export function MatchList({ id, matches, active, onOpen }: Props): ReactNode {
  const activeId = optionId(id, active);
  useEffect(() => {
    document.getElementById(activeId)?.scrollIntoView({ block: 'nearest' });
  }, [activeId]);

  function option(match: Match): ReactNode {
    return (
      <button
        key={match.to}
        id={optionId(id, match)}
        type="button"
        role="option"
        tabIndex={-1}
        aria-selected={match === active}
        className={classes.option}
        onClick={() => onOpen(match)}
      >
        <strong>{match.label}</strong> <span>{match.detail}</span>
      </button>
    );
  }

  return (
    <div id={id} role="listbox" aria-label={shell.search.results} className={classes.list}>
      {[...new Set(matches.map(({ group }) => group))].map((group) => (
        <fieldset key={group} aria-label={group}>
          <div aria-hidden className={classes.heading}>
            {group}
          </div>
          {matches.filter((match) => match.group === group).map(option)}
        </fieldset>
      ))}
    </div>
  );
}
