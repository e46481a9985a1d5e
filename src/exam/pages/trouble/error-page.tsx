import type { ReactNode } from 'react';
import type { Failure } from '../../api/failure.ts';
import { failureText, useMessages } from '../../messages/messages.ts';
import { Button, ButtonRow } from '../../ui/button.tsx';
import { Card, Hint, Page } from '../../ui/page.tsx';
import { navigate } from '../../visit/navigation.ts';
import { useArrival } from '../../visit/use-arrival.ts';
import { useVisit } from '../../visit/visit.ts';
import { resumeAddress } from '../take/resume-address.ts';

export function ErrorPage(): ReactNode {
  const text = useMessages().error;
  const { to, sittings } = useVisit();
  const arrival = useArrival();
  // An open sitting is offered as a way back, because its questions need no network, unlike the guide and the menu.
  const sitting = sittings.findLatest();
  return (
    <ErrorView
      failure={arrival?.failure ?? { code: 'unexpected' }}
      onRetry={() => navigate(arrival?.from ?? to.menu, { replace: true })}
    >
      {sitting && (
        <Button tone="plain" onClick={() => navigate(resumeAddress(to, sitting), { replace: true })}>
          {text.backToQuestions}
        </Button>
      )}
    </ErrorView>
  );
}

interface Props {
  failure: Failure;
  onRetry: () => void;
  /** Extra buttons, shown before the retry button. */
  children?: ReactNode;
}

export function ErrorView({ failure, onRetry, children }: Props): ReactNode {
  const messages = useMessages();
  return (
    <Page heading={messages.error.title} icon="warning" width="narrow">
      <Card>
        <p>{failureText(failure, messages)}</p>
        <Hint>{messages.error.hint}</Hint>
      </Card>
      <ButtonRow>
        {children}
        <Button onClick={onRetry}>{messages.error.retry}</Button>
      </ButtonRow>
    </Page>
  );
}
