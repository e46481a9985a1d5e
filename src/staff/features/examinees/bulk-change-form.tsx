import { List } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Request } from '../../../contract/call.ts';
import { examineeEditCalls } from '../../../contract/examinee-edits.ts';
import { at, sum } from '../../../domain/arrays.ts';
import { type Outcome, useActions } from '../../ui/api/use-calls.ts';
import { Form, SecondaryButton } from '../../ui/form/form.tsx';
import { type CallForm, type Issues, useCallForm } from '../../ui/form/use-call-form.ts';
import { common } from '../../ui/messages/common.ts';
import { Notice } from '../../ui/notice.tsx';
import classes from './list.module.css';
import { examineeList as texts } from './messages.ts';
import type { Chosen } from './selection.tsx';

const call = examineeEditCalls.changeExaminees;

type Change = Omit<Request<typeof call>['body'], 'examineeIds' | 'asOf'>;
type ChangeOutcome = Outcome<typeof call>;

/** The props of a dialog that changes the chosen people. */
export interface BulkChangeProps extends Chosen {
  /** The tests' names by id, where there may be several. */
  testNames?: Map<string, string>;
  onChanged: (reply: { total: number }) => void;
  onClose: () => void;
}

interface Options<Values> {
  initialValues: Values;
  toChange: (values: Values) => Change;
  check?: (values: Values) => Issues;
}

type BulkForm<Values> = CallForm<Values> & { outcomes: ChangeOutcome[] };

/** A form for one change to the chosen people. Each test's people change in a call of their own, all or none. */
export function useBulkChange<Values extends Record<string, unknown>>(
  { tests, asOf, onChanged }: BulkChangeProps,
  { initialValues, toChange, check }: Options<Values>,
): BulkForm<Values> {
  const { run, outcomes, isPending } = useActions(call);
  const first = at(tests, 0);
  // The form only holds and checks the values. One person stands for all, so that typing stays quick.
  const form = useCallForm(call, {
    params: { id: first.testId },
    initialValues,
    toBody: (values) => ({ examineeIds: first.examineeIds.slice(0, 1), ...toChange(values) }),
    check,
    onSuccess: onChanged,
  });

  async function save(): Promise<void> {
    const change = { asOf, ...toChange(form.values) };
    const requests = tests.map(({ testId, examineeIds }) => ({
      params: { id: testId },
      body: { examineeIds, ...change },
    }));
    const done = await run(requests);
    if (done.some(({ error }) => error)) return;
    onChanged({ total: sum(done.map(({ reply }) => reply?.total ?? 0)) });
  }

  return { ...form, save, outcomes, isSaving: isPending };
}

function outcomeText({ error }: ChangeOutcome, testName: string, count: number): string {
  if (!error) return texts.outcomes.changed(testName, count);
  // Without the server's own refusal, the change may have been made and only its reply lost.
  return texts.outcomes[error.problem ? 'refused' : 'unknown'](testName, count) + error.message;
}

interface Props<Values> extends BulkChangeProps {
  form: BulkForm<Values>;
  reason?: string;
  children: ReactNode;
}

export function BulkChangeForm<Values>({
  form,
  tests,
  testNames,
  reason,
  onClose,
  children,
}: Props<Values>): ReactNode {
  const { outcomes } = form;
  const failure = outcomes.find(({ error }) => error)?.error;
  const isPartial = failure !== undefined && outcomes.some(({ error }) => !error);
  const count = sum(tests.map(({ examineeIds }) => examineeIds.length));

  return (
    <Form
      form={{ ...form, failure: tests.length === 1 ? (failure ?? null) : null }}
      submitLabel={isPartial ? texts.changeRest : texts.change(count)}
      reason={reason}
      secondary={
        <SecondaryButton onClick={onClose}>{isPartial ? common.close : common.cancel}</SecondaryButton>
      }
    >
      {/* Once some have the value, the rest can only be given the same. */}
      <fieldset disabled={isPartial} className={classes.locked}>
        {children}
      </fieldset>
      {failure && tests.length > 1 && (
        <Notice tone="error" title={isPartial ? texts.partlyChanged : texts.notChanged}>
          <List listStyleType="disc">
            {tests.map(({ testId, examineeIds }, place) => (
              <List.Item key={testId}>
                {outcomeText(at(outcomes, place), testNames?.get(testId) ?? '', examineeIds.length)}
              </List.Item>
            ))}
          </List>
        </Notice>
      )}
    </Form>
  );
}
