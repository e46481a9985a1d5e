import { Component, type ReactNode } from 'react';
import type { Failure } from '../../api/failure.ts';
import { failureText, useMessages } from '../../messages/messages.ts';
import { Button } from '../../ui/button.tsx';
import { Hint, MessagePage } from '../../ui/page.tsx';
import { navigate, useRedirectReason } from '../../visit/navigation.ts';
import { useVisit } from '../../visit/visit.ts';
import { resumeAddress } from '../take/paging.ts';

export function ErrorPage(): ReactNode {
  const text = useMessages().error;
  const { to, sittings } = useVisit();
  const reason = useRedirectReason();
  // An open sitting is offered as a way back, because its questions need no network, unlike the guide and the menu.
  const sitting = sittings.findLatest();
  return (
    <ErrorView
      failure={reason?.failure ?? { code: 'unexpected' }}
      onRetry={() => navigate(reason?.from ?? to.menu, { replace: true })}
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
  const buttons = (
    <>
      {children}
      <Button onClick={onRetry}>{messages.error.retry}</Button>
    </>
  );
  return (
    <MessagePage heading={messages.error.title} icon="warning" buttons={buttons}>
      <p>{failureText(failure, messages)}</p>
      <Hint>{messages.error.hint}</Hint>
    </MessagePage>
  );
}

/** Catches a rendering error and offers to render again. Unlike a reload, that keeps answers held only in memory. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  override render(): ReactNode {
    if (!this.state.crashed) return this.props.children;
    return <ErrorView failure={{ code: 'unexpected' }} onRetry={() => this.setState({ crashed: false })} />;
  }
}
