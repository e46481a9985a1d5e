import { type ReactNode, useCallback } from 'react';
import type { ReplyTo } from '../../api/client.ts';
import { languageOf } from '../../messages/language-of.ts';
import { useMessages } from '../../messages/messages.ts';
import { Button, ButtonRow } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Card, Loading, Page } from '../../ui/page.tsx';
import { navigate } from '../../visit/navigation.ts';
import { useLoad } from '../../visit/use-load.ts';
import { useVisit } from '../../visit/visit.ts';
import { FailureRedirect } from '../errors/failure-redirect.tsx';
import { outcomeOf } from '../part-state.ts';
import styles from './completion-page.module.css';

export function CompletionPage({ partId }: { partId: string }): ReactNode {
  const messages = useMessages();
  const text = messages.completion;
  const { call, to } = useVisit();
  // The server refuses the card of an unfinished part, so typing this address cannot show a false completion.
  const { data, failure } = useLoad(
    useCallback(
      () => Promise.all([call('getResultCard', { params: { id: partId } }), call('getExamSession')]),
      [call, partId],
    ),
  );

  if (failure) return <FailureRedirect failure={failure} />;
  if (!data) return <Loading />;

  const [{ card }, { parts }] = data;
  const remaining = parts.filter((part) => outcomeOf(part) === null).length;
  const missed = parts.filter((part) => outcomeOf(part) === 'missed').map(({ code }) => code);
  return (
    <Page heading={text.title} icon="check">
      <Card>
        {card ? (
          <ResultCard card={card} />
        ) : (
          <div>
            <p>{text.thanks}</p>
            <p>{text.checkMenu}</p>
          </div>
        )}
      </Card>
      {remaining > 0 && <Notice tone="info">{text.remaining(remaining)}</Notice>}
      {missed.length > 0 && <Notice tone="warning">{text.missed(missed)}</Notice>}
      <Notice tone="warning">{text.warning}</Notice>
      <ButtonRow>
        <Button tone="blue" onClick={() => navigate(to.menu)}>
          {messages.backToMenu}
        </Button>
      </ButtonRow>
    </Page>
  );
}

function ResultCard({ card }: { card: NonNullable<ReplyTo<'getResultCard'>['card']> }): ReactNode {
  const text = useMessages().completion;
  const [headline, ...paragraphs] = card.texts;
  return (
    <>
      <div className={styles.top}>
        {card.pictureUrl && <img className={styles.picture} src={card.pictureUrl} alt="" />}
        {card.scaleName && (
          <p className={styles.scale}>
            <span>{text.strength}</span>
            <span lang={languageOf(card.scaleName)}>{card.scaleName}</span>
          </p>
        )}
        <h2 className={styles.headline} lang={languageOf(headline ?? '')}>
          {headline}
        </h2>
      </div>
      {paragraphs.map((paragraph, index) => (
        <div key={paragraph} className={styles.paragraph}>
          {/* The neutral card describes no tendency, so the headings would not fit its texts. */}
          {card.scaleName && <h3>{text.cardHeadings[index]}</h3>}
          <p lang={languageOf(paragraph)}>{paragraph}</p>
        </div>
      ))}
    </>
  );
}
