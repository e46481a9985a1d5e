import { Button, Group, Text } from '@mantine/core';
import { type ReactNode, useRef, useState } from 'react';
import { rosterCalls } from '../../../contract/rosters.ts';
import { sizeProblem } from '../../../contract/upload.ts';
import type { Field } from '../../../domain/fields/field.ts';
import { withChoice } from '../../../domain/rosters/columns.ts';
import { OptionField } from '../../ui/form/choices-field.tsx';
import { FileField } from '../../ui/form/file-field.tsx';
import { Panel, ResultPanel } from '../../ui/panel.tsx';
import { useAnnounce } from '../../ui/shell/banner.tsx';
import { ColumnTable } from './column-table.tsx';
import { ChoiceOffer, FieldOffer, KeepButton } from './field-offer.tsx';
import { rosters } from './messages.ts';
import { Counts, Preview } from './preview.tsx';
import { faultyReading, RefusalIssues, RefusalNotice } from './refusal.tsx';
import classes from './rosters.module.css';
import { useFieldOffer } from './use-field-offer.ts';
import { type Choices, useRosterCheck } from './use-roster-check.ts';

/** These choices are reset for each new file. */
const newFile = { columns: {}, admitById: false };

function Rules(): ReactNode {
  return (
    <details className={classes.rules}>
      <summary>{rosters.rulesTitle}</summary>
      <ul>
        {rosters.rules.map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ul>
    </details>
  );
}

interface Props {
  testId: string;
  customerId: string;
  fields: Field[];
  /** A closed-out test takes verdicts and memos, but no new people. */
  isClosedOut: boolean;
  /** Links to the next steps, shown once a roster is imported. */
  nextSteps: ReactNode;
}

export function RosterImport({ testId, customerId, fields, isClosedOut, nextSteps }: Props): ReactNode {
  const announce = useAnnounce();
  const { answer, ...checker } = useRosterCheck(testId);
  const fileInput = useRef<HTMLInputElement>(null);
  const [file, setFile] = useState<File | null>(null);
  // The default mode is adding, because it changes no existing person.
  const [choices, setChoices] = useState<Choices>({
    ...(isClosedOut ? { mode: 'update', csvUploadType: '2' } : { mode: 'add', csvUploadType: '1' }),
    ...newFile,
  });
  const [wasTried, setTried] = useState(false);
  const [hasImported, setImported] = useState(false);
  const problem = sizeProblem(rosterCalls.importRoster.upload, file?.size ?? 0);
  const reading = answer?.error ? faultyReading(answer.error) : answer?.outcome;

  function choose(changes: Partial<Choices>): void {
    checker.clear();
    setChoices({ ...choices, ...changes });
  }

  function chooseFile(chosen: File | null): void {
    choose(newFile);
    setFile(chosen);
  }

  function check(changes: Partial<Choices> = {}): void {
    setChoices({ ...choices, ...changes });
    setTried(true);
    if (problem || !file) fileInput.current?.focus();
    else checker.run(file, { ...choices, ...changes });
  }

  function checkAfresh(changes: Partial<Choices> = {}): void {
    checker.clear();
    check(changes);
  }

  function finish(changedCount: number): void {
    chooseFile(null);
    setTried(false);
    setImported(true);
    announce(rosters.succeeded(changedCount));
  }

  const source = { customerId, fields, columns: reading?.fileColumns ?? [], onChanged: () => checkAfresh() };
  const offer = useFieldOffer(source);
  const showsNextSteps = hasImported && !file;
  const hasOtherPrimary = showsNextSteps || answer?.outcome || offer.hasTicked;

  return (
    <>
      {showsNextSteps && <Group gap="xs">{nextSteps}</Group>}
      <Panel>
        <OptionField
          label={rosters.mode}
          labels={rosters.modes}
          hints={rosters.modeHints}
          value={choices.mode}
          disabledValue={isClosedOut ? 'add' : undefined}
          onChange={(mode) => choose({ mode })}
        />
        {choices.mode === 'update' && (
          <OptionField<Choices['csvUploadType']>
            label={rosters.target}
            labels={rosters.targets}
            hints={rosters.targetHints}
            value={choices.csvUploadType}
            onChange={(csvUploadType) => choose({ csvUploadType })}
          />
        )}
        <FileField
          ref={fileInput}
          label={rosters.file}
          hint={rosters.fileHint}
          accept=".csv,.tsv,.txt,.xlsx"
          value={file}
          error={file || wasTried ? problem?.message : undefined}
          onChange={chooseFile}
        />
        <Rules />
        <Group>
          <Button
            variant={hasOtherPrimary ? 'default' : 'filled'}
            loading={checker.isPending}
            onClick={() => checkAfresh()}
          >
            {rosters.check}
          </Button>
          <Text size="sm" c="dimmed">
            {rosters.checkHint}
          </Text>
        </Group>
      </Panel>
      {answer && (
        <ResultPanel title={rosters.preview}>
          {answer.error ? <RefusalNotice error={answer.error} /> : <Counts {...answer.outcome} />}
          <ChoiceOffer {...source} />
          <FieldOffer {...offer} />
          {answer.error && offer.hasTicked && (
            <Group>
              <KeepButton {...offer} />
            </Group>
          )}
          <ColumnTable
            fields={fields}
            columns={source.columns}
            readsNumbers={choices.mode === 'update'}
            toKeep={offer.ticked}
            onChoose={(letter, role) => check({ columns: withChoice(choices.columns, letter, role) })}
          />
          {answer.error ? (
            <RefusalIssues error={answer.error} />
          ) : (
            <Preview
              outcome={answer.outcome}
              offer={offer}
              fields={fields}
              request={answer.request}
              admitById={choices.admitById}
              isOutdated={checker.isPending}
              onAdmitById={(admitById) => check({ admitById })}
              onCheckAgain={checkAfresh}
              onImported={finish}
            />
          )}
        </ResultPanel>
      )}
    </>
  );
}
