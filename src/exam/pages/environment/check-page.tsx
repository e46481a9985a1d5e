import { type ReactNode, useState } from 'react';
import { useMessages } from '../../messages/messages.ts';
import { Button, ButtonRow } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { NewTabLink } from '../../ui/new-tab-link.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Card, Page } from '../../ui/page.tsx';
import { navigate } from '../../visit/navigation.ts';
import { useVisit } from '../../visit/visit.ts';
import { BackToSignIn } from '../back-to-sign-in.tsx';
import styles from './environment.module.css';
import { canStore, type Finding, inspectBrowser, inspectSystem } from './inspect.ts';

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
