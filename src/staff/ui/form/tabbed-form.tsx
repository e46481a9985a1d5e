import { Stack, Tabs, VisuallyHidden } from '@mantine/core';
import { type ReactNode, useRef, useState } from 'react';
import { common } from '../messages/common.ts';
import classes from './form.module.css';
import { Form, SecondaryButton } from './form.tsx';
import type { FormState } from './use-call-form.ts';

interface FormTab {
  label: string;
  /** The tab's fields, whose issues its badge counts. `licences` covers `licences.PFS`. */
  fields: string[];
  content: ReactNode;
}

interface Props {
  form: FormState;
  tabs: FormTab[];
  submitLabel: string;
  failureTitle?: string;
  /** Leads through the tabs with 次へ and 戻る, and offers to submit on the last alone. */
  isStepped?: boolean;
  /** A cancel button, shown where there is no step to go back to. */
  secondary?: ReactNode;
}

const holds = (tab: FormTab, field: string): boolean => tab.fields.includes(field.split('.')[0] ?? field);

function IssueBadge({ count }: { count: number }): ReactNode {
  return (
    <span className={classes.badge}>
      <span aria-hidden>{count}</span>
      <VisuallyHidden>{common.issueBadge(count)}</VisuallyHidden>
    </span>
  );
}

export function TabbedForm({
  form,
  tabs,
  submitLabel,
  failureTitle,
  isStepped,
  secondary,
}: Props): ReactNode {
  const [current, setCurrent] = useState(0);
  const [seenFailure, setSeenFailure] = useState(form.failure);

  // Opens the tab of a field that the server refused, which may not be the one on show.
  if (form.failure !== seenFailure) {
    setSeenFailure(form.failure);
    const refused = form.failure?.problem?.errors ?? [];
    const index = tabs.findIndex((tab) => refused.some(({ field }) => holds(tab, field)));
    if (index >= 0) setCurrent(index);
  }

  // A step moves the focus up to the new tab, because the step buttons are at the foot of a long page.
  const tabList = useRef<HTMLDivElement>(null);
  function stepTo(index: number): void {
    setCurrent(index);
    tabList.current?.querySelectorAll('button')[index]?.focus();
  }

  const issues = tabs.map((tab) => Object.keys(form.issues).filter((field) => holds(tab, field)));
  const unfinished = tabs.filter((_, index) => issues[index]?.length).map((tab) => tab.label);
  const hasNext = isStepped && current < tabs.length - 1;
  const back = <SecondaryButton onClick={() => stepTo(current - 1)}>{common.back}</SecondaryButton>;

  return (
    <Form
      guardsLeaving
      form={form}
      failureTitle={failureTitle}
      submitLabel={hasNext ? common.next : submitLabel}
      step={hasNext ? { issues: issues[current] ?? [], onDone: () => stepTo(current + 1) } : undefined}
      reason={hasNext || unfinished.length === 0 ? undefined : common.tabsLeft(unfinished)}
      secondary={isStepped && current > 0 ? back : secondary}
    >
      <Tabs value={String(current)} onChange={(value) => setCurrent(Number(value))}>
        <Tabs.List ref={tabList}>
          {tabs.map(({ label }, index) => {
            const count = issues[index]?.length ?? 0;
            return (
              <Tabs.Tab
                key={label}
                value={String(index)}
                rightSection={count > 0 && <IssueBadge count={count} />}
              >
                {label}
              </Tabs.Tab>
            );
          })}
        </Tabs.List>
        {tabs.map(({ label, content }, index) => (
          <Tabs.Panel key={label} value={String(index)} pt="md">
            <Stack>{content}</Stack>
          </Tabs.Panel>
        ))}
      </Tabs>
    </Form>
  );
}
