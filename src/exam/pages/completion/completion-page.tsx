import { type ReactNode, useCallback } from 'react';
import { useMessages } from '../../messages/messages.ts';
import { Button, ButtonRow } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Card, Loading, Page } from '../../ui/page.tsx';
import { navigate } from '../../visit/navigation.ts';
import { useLoad } from '../../visit/use-load.ts';
import { useVisit } from '../../visit/visit.ts';
import { outcomeOf } from '../part-state.ts';
import { Detour } from '../trouble/detour.tsx';
import { ResultCard } from './result-card.tsx';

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

  if (failure) return <Detour failure={failure} />;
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
