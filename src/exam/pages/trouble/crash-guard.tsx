import { Component, type ReactNode } from 'react';
import { ErrorView } from './error-page.tsx';

/** Catches a rendering error and offers to render again. Unlike a reload, that keeps answers held only in memory. */
export class CrashGuard extends Component<{ children: ReactNode }, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  override render(): ReactNode {
    if (!this.state.crashed) return this.props.children;
    return <ErrorView failure={{ code: 'unexpected' }} onRetry={() => this.setState({ crashed: false })} />;
  }
}
