import type { ReactNode } from 'react';
import { CompletionPage } from './pages/completion/completion-page.tsx';
import { BrowserHelpPage } from './pages/environment/browser-help-page.tsx';
import { CheckConfirmPage, CheckGate, CheckPage } from './pages/environment/check-pages.tsx';
import { ErrorBoundary, ErrorPage } from './pages/errors/error-page.tsx';
import { InvalidUrlPage } from './pages/errors/unavailable-pages.tsx';
import { GuidePage } from './pages/guide/guide-page.tsx';
import { MenuPage } from './pages/menu/menu-page.tsx';
import { PackPreviewPage } from './pages/pack-preview-page.tsx';
import { ProfilePage } from './pages/profile/profile-page.tsx';
import { SignInPage } from './pages/sign-in/sign-in-page.tsx';
import { TakePage } from './pages/take/take-page.tsx';
import { VisitGate } from './pages/visit-gate.tsx';
import { Shell } from './ui/shell.tsx';
import { type Match, matchRoute } from './visit/addresses.ts';
import { useLocation, useQueryParam } from './visit/navigation.ts';

// Pages are not loaded lazily, so that a lost connection or a deployment cannot stop a test midway.
function pageAt({ name, params: { partId = '', page, id = '', form = '' } }: Match): ReactNode {
  const pages = {
    signIn: <SignInPage />,
    profile: <ProfilePage />,
    checkConfirm: (
      <CheckGate>
        <CheckConfirmPage />
      </CheckGate>
    ),
    check: (
      <CheckGate>
        <CheckPage />
      </CheckGate>
    ),
    browserHelp: <BrowserHelpPage />,
    menu: <MenuPage />,
    guide: <GuidePage partId={partId} />,
    take: <TakePage partId={partId} page={Number(page)} />,
    completion: <CompletionPage partId={partId} />,
    packPreview: <PackPreviewPage id={id} form={form} />,
    error: <ErrorPage />,
  };
  return pages[name];
}

export function App(): ReactNode {
  const testKey = useQueryParam('k') ?? '';
  const match = matchRoute(useLocation().pathname);

  // A mangled key is refused here, because it may hold characters that a header or a path cannot carry.
  if (!/^[\w-]{1,100}$/.test(testKey)) {
    const needsNoTest = match?.name === 'browserHelp' || match?.name === 'packPreview';
    return <Shell>{needsNoTest ? pageAt(match) : <InvalidUrlPage />}</Shell>;
  }

  return (
    <VisitGate key={testKey} testKey={testKey}>
      <ErrorBoundary>{match ? pageAt(match) : <InvalidUrlPage />}</ErrorBoundary>
    </VisitGate>
  );
}
