import { type ReactNode, useState } from 'react';
import { useMessages } from '../../messages/messages.ts';
import { Button, ButtonRow } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { NewTabLink } from '../../ui/new-tab-link.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Card, Loading, MessagePage, Page } from '../../ui/page.tsx';
import { navigate, Redirect } from '../../visit/navigation.ts';
import { useSession } from '../../visit/session.ts';
import { useVisit } from '../../visit/visit.ts';
import { FailureRedirect } from '../errors/failure-redirect.tsx';
import { BackToSignIn } from '../sign-out.tsx';
import styles from './environment.module.css';
import { canStore, type Finding, inspectBrowser, inspectSystem } from './inspect.ts';

/** Shows the environment check only to someone who has consented, and only if the test has the check. */
export function CheckGate({ children }: { children: ReactNode }): ReactNode {
  const { to } = useVisit();
  const { data: session, failure } = useSession();

  if (failure) return <FailureRedirect failure={failure} />;
  if (!session) return <Loading />;
  if (!session.profile) return <Redirect to={to.profile} />;
  return session.checksEnvironment ? children : <Redirect to={to.menu} />;
}

export function CheckConfirmPage(): ReactNode {
  const text = useMessages().environment;
  const { to } = useVisit();
  const button = <Button onClick={() => navigate(to.check)}>{text.run}</Button>;
  return (
    <MessagePage heading={text.confirmTitle} icon="info" buttons={button}>
      <p>{text.confirmBody}</p>
    </MessagePage>
  );
}

/** The check only advises, because a user agent can be wrong and the person may have no other device. */
export function CheckPage(): ReactNode {
  const messages = useMessages();
  const text = messages.environment;
  const { to } = useVisit();
  const [scripts] = useState<'good' | 'limited'>(() => (canStore() ? 'good' : 'limited'));

  const rows: (Finding & { item: string })[] = [
    { item: text.items.system, ...inspectSystem(navigator.userAgent) },
    { item: text.items.browser, ...inspectBrowser(navigator.userAgent) },
    { item: text.items.scripts, verdict: scripts, found: text.scriptsFound[scripts] },
  ];
  const isAllGood = rows.every(({ verdict }) => verdict === 'good');

  return (
    <Page heading={text.title}>
      <Notice tone={isAllGood ? 'success' : 'warning'}>{isAllGood ? text.allGood : text.notAllGood}</Notice>
      <Card>
        <table className={styles.findings}>
          <thead>
            <tr>
              {Object.values(text.columns).map((column) => (
                <th key={column} scope="col">
                  {column}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ item, verdict, found }) => (
              <tr key={item}>
                <th scope="row">{item}</th>
                <td>
                  <span className={styles.verdict} data-verdict={verdict}>
                    <Icon name={verdict === 'good' ? 'check' : 'warning'} />
                    <span>{text.verdicts[verdict]}</span>
                  </span>
                </td>
                <td>{found}</td>
                <td>
                  <p>{text.remedies[verdict]}</p>
                  <NewTabLink href={to.browserHelp}>{text.help}</NewTabLink>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </Card>
      <ButtonRow>
        <BackToSignIn />
        <Button onClick={() => navigate(to.menu)}>{messages.next}</Button>
      </ButtonRow>
    </Page>
  );
}
