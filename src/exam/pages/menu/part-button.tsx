import { type ReactNode, useId, useSyncExternalStore } from 'react';
import type { MenuPart } from '../../../contract/sittings.ts';
import { languageOf } from '../../messages/language-of.ts';
import { useMessages } from '../../messages/messages.ts';
import { blockDoubleTap } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Hint } from '../../ui/page.tsx';
import { navigate } from '../../visit/navigation.ts';
import { useVisit } from '../../visit/visit.ts';
import { type Outcome, outcomeOf, secondsToShow, useCountingDown } from '../part-state.ts';
import styles from './menu.module.css';

export function PartButton({ part }: { part: MenuPart }): ReactNode {
  const text = useMessages().menu;
  const { to } = useVisit();
  const reasonId = useId();
  const outcome = outcomeOf(part);
  const reason = outcome && text.reasons[outcome];

  return (
    <div className={styles.part}>
      <button
        type="button"
        className={styles.button}
        disabled={reason !== null}
        aria-describedby={reason ? reasonId : undefined}
        onClickCapture={blockDoubleTap}
        onClick={() => navigate(to.guide(part.id))}
      >
        <span className={styles.top}>
          <span className={styles.code} translate="no">
            {part.code}
          </span>
          <span className={styles.status}>{text.statuses[outcome ?? part.status]}</span>
          {!reason && <Icon name="forward" />}
        </span>
        <span lang={languageOf(part.name)}>{part.name}</span>
        <PartLength part={part} />
      </button>
      {reason && <Hint id={reasonId}>{reason}</Hint>}
      <KeptAnswers partId={part.id} outcome={outcome} />
    </div>
  );
}

function PartLength(props: { part: MenuPart }): ReactNode {
  const { menu: text, guide, duration } = useMessages();
  const part = useCountingDown(props.part);
  // An ended part shows no time limit, because the limit includes extra time that may have been granted later.
  if (outcomeOf(part)) return <span className={styles.size}>{guide.questions(part.questionCount)}</span>;

  const seconds = secondsToShow(part);
  const planned = part.timeLimitMinutes ? text.limit(part.timeLimitMinutes) : text.usually(part.minutes);
  const time = seconds === null ? planned : text.left(duration(seconds));
  return <span className={styles.size}>{text.size(part.questionCount, time)}</span>;
}

/** Says what becomes of a part's answers that this device still holds. */
function KeptAnswers({ partId, outcome }: { partId: string; outcome: Outcome | null }): ReactNode {
  const text = useMessages().menu.kept;
  const { sittings } = useVisit();
  const count = useSyncExternalStore(sittings.subscribe, () => sittings.keptCount(partId));

  if (count === 0 || outcome === 'missed') return null;
  if (outcome === null) return <Notice tone="info">{text.unsent(count)}</Notice>;
  return <Notice tone="warning">{text[outcome](count)}</Notice>;
}
