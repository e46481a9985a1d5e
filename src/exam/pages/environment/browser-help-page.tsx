import type { ReactNode } from 'react';
import { useMessages } from '../../messages/messages.ts';
import { Card, Page } from '../../ui/page.tsx';
import styles from './environment.module.css';
import { oldestBrowsers } from './inspect.ts';

export function BrowserHelpPage(): ReactNode {
  const text = useMessages().browserHelp;
  return (
    <Page heading={text.title} lead={text.lead}>
      <Card>
        {Object.entries(text.steps).map(([browser, steps]) => (
          <section key={browser} className={styles.steps}>
            <h2 translate="no">{browser}</h2>
            {steps.map((step) => (
              <p key={step}>{step}</p>
            ))}
          </section>
        ))}
      </Card>
      <Card>
        <RecommendedEnvironment />
      </Card>
    </Page>
  );
}

const browsers = Object.entries(oldestBrowsers).map(([name, version]) => `${name} ${version}`);

export function RecommendedEnvironment(): ReactNode {
  const text = useMessages().environment;
  return (
    <>
      <h2>{text.recommended}</h2>
      <dl className={styles.recommended}>
        <dt>{text.items.system}</dt>
        <dd>{text.systems}</dd>
        <dt>{text.items.browser}</dt>
        <dd>{text.browsers(browsers)}</dd>
        <dt>{text.items.scripts}</dt>
        <dd>{text.scripts}</dd>
      </dl>
    </>
  );
}
