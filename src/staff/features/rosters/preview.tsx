import { Button, Checkbox, Group, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { type RosterChange, type RosterOutcome, rosterCalls } from '../../../contract/rosters.ts';
import type { Field } from '../../../domain/fields/field.ts';
import { isWritten, rosterActions } from '../../../domain/rosters/plan.ts';
import { useAction } from '../../ui/api/use-call.ts';
import { ReasonedButton } from '../../ui/buttons.tsx';
import { Facts } from '../../ui/facts.tsx';
import { OptionField } from '../../ui/form/choices-field.tsx';
import { common } from '../../ui/messages/common.ts';
import { Notice } from '../../ui/notice.tsx';
import { IssueTable } from '../../ui/table/long-table.tsx';
import { ChangeTable } from './change-table.tsx';
import { KeepButton } from './field-offer.tsx';
import { rosters } from './messages.ts';
import classes from './rosters.module.css';
import type { FieldOfferState } from './use-field-offer.ts';
import type { Choices, ImportRequest } from './use-roster-check.ts';

interface Props {
  outcome: RosterOutcome;
  fields: Field[];
  /** While a column is ticked in it, keeping that column comes before the import. */
  offer: FieldOfferState;
  /** The request that gave this preview. */
  request: ImportRequest;
  admitById: boolean;
  /** True when a choice has changed and its new preview has not arrived yet. */
  isOutdated: boolean;
  onAdmitById: (admitById: boolean) => void;
  onCheckAgain: (changes?: Partial<Choices>) => void;
  onImported: (changedCount: number) => void;
}

const needsReview = ({ action, stakes }: RosterChange): boolean =>
  action === 'rename' || action === 'replace' || stakes.length > 0;

const redrawsBlankId = ({ action, fields }: RosterChange): boolean =>
  action === 'add' && fields.some(({ field, to }) => field === 'loginId' && to === null);

export function Counts({ counts }: RosterOutcome): ReactNode {
  const facts = rosterActions
    .filter((name) => counts[name] > 0)
    .map((name) => ({ label: rosters.actions[name], value: common.people(counts[name]) }));
  return <Facts isProminent facts={facts} />;
}

/** Shows what an import would change, with the button that carries it out. */
export function Preview(props: Props): ReactNode {
  const { outcome, offer, request, admitById, isOutdated, onAdmitById, onCheckAgain, onImported } = props;
  const { counts, changes, fingerprint } = outcome;
  const action = useAction(rosterCalls.importRoster);
  // A confirmation holds only for the changes that were on the screen.
  const [confirmed, setConfirmed] = useState<string>();
  const isConfirmed = confirmed === fingerprint;
  const written = changes.filter(isWritten);
  const atStakeCount = written.filter(({ stakes }) => stakes.length > 0).length;
  const bareIdCount = outcome.linkOnlyCount + outcome.claimableCount;

  const unkept = offer.offered.map(({ name }) => name);

  function disabledReason(): string | undefined {
    if (isOutdated) return rosters.checking;
    if (written.length === 0) return rosters.nothingToImport;
    return atStakeCount > 0 && !isConfirmed ? rosters.unconfirmed : undefined;
  }

  function send(): void {
    const query = { ...request.query, fingerprint, confirmRenames: String(isConfirmed), dryRun: 'false' };
    action.mutate({ ...request, query }, { onSuccess: () => onImported(written.length) });
  }

  return (
    <>
      {counts.replace > 0 && request.query?.mode === 'update' && (
        <Notice tone="warning" title={rosters.replacing(counts.replace)}>
          <div>{rosters.replacingHint}</div>
          <Button variant="default" mt="sm" onClick={() => onCheckAgain({ mode: 'add' })}>
            {rosters.switchToAdd}
          </Button>
        </Notice>
      )}
      <IssueTable title={rosters.warnings} issues={outcome.warnings} />
      <ChangeTable fields={props.fields} title={rosters.renames} changes={written.filter(needsReview)} />
      <ChangeTable
        fields={props.fields}
        title={rosters.otherChanges}
        changes={written.filter((change) => !needsReview(change))}
      />
      <ChangeTable
        fields={props.fields}
        title={rosters.skipped}
        changes={changes.filter((change) => !isWritten(change))}
      />
      {written.some(redrawsBlankId) && <Text size="sm">{rosters.blankIdsEnd}</Text>}
      {bareIdCount > 0 && (
        <OptionField
          label={rosters.signIn(bareIdCount)}
          labels={rosters.signIns}
          hints={rosters.signInHints}
          value={admitById ? 'id' : 'link'}
          onChange={(way) => onAdmitById(way === 'id')}
        />
      )}
      {atStakeCount > 0 && (
        <Checkbox
          label={rosters.confirmRenames(atStakeCount)}
          checked={isConfirmed}
          onChange={(event) => setConfirmed(event.currentTarget.checked ? fingerprint : undefined)}
        />
      )}
      {action.error && (
        <Notice tone="error" title={rosters.failed}>
          <div>{action.error.message}</div>
          <Button variant="default" mt="sm" onClick={() => onCheckAgain()}>
            {rosters.checkAgain}
          </Button>
        </Notice>
      )}
      <Group gap="sm" className={classes.footer}>
        <KeepButton {...offer} />
        <ReasonedButton
          variant={offer.hasTicked ? 'default' : 'filled'}
          loading={action.isPending}
          reason={disabledReason()}
          onClick={send}
        >
          {rosters.import}
        </ReasonedButton>
        {unkept.length > 0 && <Text size="sm">{rosters.offer.unkept(unkept)}</Text>}
      </Group>
    </>
  );
}
