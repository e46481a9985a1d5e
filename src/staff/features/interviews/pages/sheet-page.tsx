import { Stack, Tabs } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import { type ReactNode, useState, useSyncExternalStore } from 'react';
import { fieldCalls } from '../../../../contract/customer-fields.ts';
import { examineeCalls } from '../../../../contract/examinees.ts';
import { type InterviewSheet, ratingCalls } from '../../../../contract/interview-ratings.ts';
import { fieldValue, formatFieldValue } from '../../../../domain/fields/field.ts';
import { shortDay } from '../../../../domain/interviews/days.ts';
import { useAddressChange, useAddressValue, usePathParam } from '../../../ui/address.ts';
import { useCall, useRecord } from '../../../ui/api/use-call.ts';
import { LinkButton } from '../../../ui/buttons.tsx';
import { Facts } from '../../../ui/facts.tsx';
import { Loaded } from '../../../ui/loaded.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { Page } from '../../../ui/shell/page.tsx';
import { examineePaths } from '../../examinees/paths.ts';
import { SummaryPanel } from '../../reports/summary-panel.tsx';
import { GuidePanel } from '../guide-panel.tsx';
import { interviews, nameOf } from '../messages.ts';
import { interviewPaths } from '../paths.ts';
import { RatingEditor } from '../rating-editor.ts';
import { RatingFormPanel } from '../rating-form.tsx';
import { RatingsPanel } from '../ratings-panel.tsx';
import classes from '../sheet.module.css';
import { interviewTitles } from '../titles.ts';

const texts = interviews.sheet;

type Parts = Record<keyof typeof texts.tabs, ReactNode>;

function Summary({ sheet: { customerId, testId, examineeId } }: { sheet: InterviewSheet }): ReactNode {
  const query = useCall(examineeCalls.getExaminee, { params: { id: examineeId } });
  const fields = useCall(fieldCalls.listFields, { params: { id: customerId } }).data?.fields ?? [];
  const values = query.data?.fields ?? {};
  const facts = fields
    .map((field) => ({ label: field.name, value: formatFieldValue(field, fieldValue(values, field.key)) }))
    .filter(({ value }) => value);

  return (
    <Stack gap="sm">
      {facts.length > 0 && (
        <Panel>
          <Facts facts={facts} />
        </Panel>
      )}
      {/* The guide asks the summary's questions too. */}
      <Loaded query={query}>
        {({ summary }) => <SummaryPanel summary={{ ...summary, interviewPoints: [] }} />}
      </Loaded>
      <LinkButton to={examineePaths.profile(customerId, testId, examineeId)}>{texts.details}</LinkButton>
    </Stack>
  );
}

/** On a phone the parts take turns, so that the note is one tap from any question. */
function TabbedParts({ parts }: { parts: Parts }): ReactNode {
  const [asked] = useAddressValue('tab');
  const changeAddress = useAddressChange();
  const [scrollTops] = useState(() => new Map<string | null, number>());
  const tab = Object.keys(parts).find((each) => each === asked) ?? 'summary';

  function choose(chosen: string | null): void {
    scrollTops.set(tab, scrollY);
    changeAddress({ tab: chosen }, { replace: true, flushSync: true });
    requestAnimationFrame(() => scrollTo({ top: scrollTops.get(chosen) ?? 0 }));
  }

  return (
    <Tabs value={tab} onChange={choose}>
      <Tabs.List grow className={classes.tabs}>
        {Object.entries(texts.tabs).map(([name, label]) => (
          <Tabs.Tab key={name} value={name}>
            {label}
          </Tabs.Tab>
        ))}
      </Tabs.List>
      {Object.entries(parts).map(([name, part]) => (
        <Tabs.Panel key={name} value={name} pt="sm">
          {part}
        </Tabs.Panel>
      ))}
    </Tabs>
  );
}

function Sheet({ sheet }: { sheet: InterviewSheet }): ReactNode {
  const [editor] = useState(() => new RatingEditor(sheet));
  const state = useSyncExternalStore(editor.subscribe, () => editor.state);
  const isWide = useMediaQuery('(width >= 62em)', undefined, { getInitialValueInEffect: false });
  const parts: Parts = {
    summary: <Summary sheet={sheet} />,
    guide: <GuidePanel guide={sheet.guide} />,
    rating: (
      <Stack gap="sm">
        <RatingFormPanel sheet={sheet} editor={editor} state={state} />
        <RatingsPanel examineeId={sheet.examineeId} besideId={sheet.id} />
      </Stack>
    ),
  };

  return (
    <Page
      title={texts.title}
      heading={nameOf(sheet)}
      subject={[sheet.kana, shortDay(sheet.date) + (sheet.time ?? '')].filter(Boolean).join('　')}
      crumbs={[{ label: interviewTitles.today, to: interviewPaths.today }]}
    >
      {isWide ? (
        <div className={classes.columns}>
          <Stack gap="sm">
            {parts.summary}
            {parts.guide}
          </Stack>
          <div className={classes.formColumn}>{parts.rating}</div>
        </div>
      ) : (
        <TabbedParts parts={parts} />
      )}
    </Page>
  );
}

export function SheetPage(): ReactNode {
  const query = useRecord(ratingCalls.getInterview, { params: { id: usePathParam('id') } });
  return <Loaded query={query}>{(sheet) => <Sheet key={sheet.id} sheet={sheet} />}</Loaded>;
}
