import { type ReactNode, useCallback, useState } from 'react';
import type { MenuPart } from '../../../contract/sittings.ts';
import type { ReplyTo } from '../../api/client.ts';
import { isTemporary } from '../../api/failure.ts';
import { languageOf } from '../../messages/language-of.ts';
import { useMessages } from '../../messages/messages.ts';
import { Button, ButtonRow } from '../../ui/button.tsx';
import { ConfirmDialog } from '../../ui/dialog.tsx';
import { Facts } from '../../ui/facts.tsx';
import { FailureNotice, Notice } from '../../ui/notice.tsx';
import { Card, Hint, Loading, Page } from '../../ui/page.tsx';
import { navigate, Redirect } from '../../visit/navigation.ts';
import { useAction } from '../../visit/use-action.ts';
import { useAutoRefresh } from '../../visit/use-load.ts';
import { useVisit } from '../../visit/visit.ts';
import { FailureRedirect } from '../errors/failure-redirect.tsx';
import { isCutShort, outcomeOf, secondsToShow, staleAfterMs, useCountingDown } from '../part-state.ts';
import { resumeAddress } from '../take/paging.ts';
import styles from './guide-page.module.css';

const guideStaleAfterMs = (guide: MenuPart): number | null => staleAfterMs([guide]);

export function GuidePage({ partId }: { partId: string }): ReactNode {
  const { call, to } = useVisit();
  const load = useCallback(() => call('getExamGuide', { params: { id: partId } }), [call, partId]);
  const { data: guide, failure } = useAutoRefresh(load, guideStaleAfterMs);

  if (failure) return <FailureRedirect failure={failure} />;
  if (!guide) return <Loading />;
  if (outcomeOf(guide)) return <Redirect to={to.menu} />;
  return <Guide guide={guide} />;
}

function Guide({ guide }: { guide: ReplyTo<'getExamGuide'> }): ReactNode {
  const messages = useMessages();
  const text = messages.guide;
  const { call, sittings, to } = useVisit();
  const { run, busy, failure } = useAction();
  const [shortened, setShortened] = useState<MenuPart>();

  // The time left is fetched again before starting, because a start cannot be undone.
  async function start({ acceptsLess }: { acceptsLess: boolean }): Promise<void> {
    setShortened(undefined);
    const { loginId, parts } = await call('getExamSession');
    const part = parts.find(({ id }) => id === guide.id) ?? guide;
    if (!acceptsLess && !outcomeOf(part) && isCutShort(part)) setShortened(part);
    else navigate(resumeAddress(to, await sittings.open(part, loginId)));
  }

  if (failure && !isTemporary(failure)) return <FailureRedirect failure={failure} />;
  return (
    <Page heading={text.title} lead={text.part(guide.name, guide.code)}>
      <Card>
        <PartLength part={guide} />
        {text.otherLanguage && languageOf(guide.rules.join()) === 'ja' && (
          <Notice tone="info">{text.otherLanguage}</Notice>
        )}
        <h2>{text.rulesTitle}</h2>
        <ol className={styles.rules}>
          {guide.rules.map((rule) => (
            <li key={rule} lang={languageOf(rule)}>
              {rule}
            </li>
          ))}
        </ol>
        {guide.isSample && <Hint>{text.sample}</Hint>}
      </Card>
      <FailureNotice failure={failure} />
      <ButtonRow>
        <Button tone="plain" onClick={() => navigate(to.menu)}>
          {messages.backToMenu}
        </Button>
        <Button busy={busy} onClick={() => run(() => start({ acceptsLess: false }))}>
          {guide.status === 'inProgress' ? text.resume : text.start}
        </Button>
      </ButtonRow>
      {shortened && (
        <ShortenedDialog
          part={shortened}
          onStart={() => run(() => start({ acceptsLess: true }))}
          onDismiss={() => setShortened(undefined)}
        />
      )}
    </Page>
  );
}

/** How many questions there are, and how much time the person really has for them. */
function PartLength(props: { part: MenuPart }): ReactNode {
  const { guide: text, take, duration } = useMessages();
  const part = useCountingDown(props.part);
  const { timeLimitMinutes, status } = part;
  const seconds = secondsToShow(part);
  const planned = timeLimitMinutes
    ? { label: text.timeLimit, value: text.exactMinutes(timeLimitMinutes) }
    : { label: text.duration, value: text.minutes(part.minutes) };

  return (
    <>
      <Facts
        items={[
          { label: text.questionCount, value: text.questions(part.questionCount) },
          seconds === null ? planned : { label: take.timeLeft, value: duration(seconds) },
        ]}
      />
      {isCutShort(part) && <Notice tone="warning">{text.cutShort(planned.label, planned.value)}</Notice>}
      {timeLimitMinutes !== null && (
        <Notice tone="info">{status === 'inProgress' ? text.running : text.timed}</Notice>
      )}
    </>
  );
}

interface DialogProps {
  part: MenuPart;
  onStart: () => void;
  onDismiss: () => void;
}

function ShortenedDialog({ part, onStart, onDismiss }: DialogProps): ReactNode {
  const { guide, cancel, duration } = useMessages();
  const seconds = secondsToShow(useCountingDown(part)) ?? 0;
  return (
    <ConfirmDialog
      title={guide.shortened.title}
      dismissLabel={cancel}
      confirmLabel={guide.shortened.start}
      onConfirm={onStart}
      onDismiss={onDismiss}
    >
      <p>{guide.shortened.body(duration(seconds))}</p>
    </ConfirmDialog>
  );
}
