import { type ReactNode, useLayoutEffect } from 'react';
import type { ReplyTo } from '../api/client.ts';
import { languageOf } from '../messages/language-of.ts';
import { chooseLanguage, type Language, useLanguage, useMessages } from '../messages/messages.ts';
import styles from './shell.module.css';

type Test = ReplyTo<'getExamTest'>;

interface Props {
  test?: Test;
  onSwitchLanguage?: (language: Language) => void;
  children: ReactNode;
}

export function Shell({ test, onSwitchLanguage, children }: Props): ReactNode {
  const messages = useMessages();
  const title = test?.name ?? messages.productName;
  return (
    <>
      <header className={styles.header}>
        {test?.isPreview && <p className={styles.preview}>{messages.preview}</p>}
        <div className={styles.bar}>
          <div className={styles.names}>
            {test && (
              <p className={styles.company} lang={languageOf(test.companyName)}>
                {test.companyName}
              </p>
            )}
            <p className={styles.test} lang={languageOf(title)}>
              {title}
            </p>
          </div>
          {/* The logo has no alt text, because the company's name is beside it. */}
          {test?.logoUrl && <img className={styles.logo} src={test.logoUrl} alt="" />}
          <LanguageSwitch onSwitch={onSwitchLanguage} />
        </div>
      </header>
      <main className={styles.main}>{children}</main>
      <footer className={styles.footer}>
        <p className={styles.contactTitle}>{messages.contact.title}</p>
        {test ? <Contact {...test.contact} /> : <p>{messages.contact.unknown}</p>}
      </footer>
    </>
  );
}

/** Each language is named in that language, for someone who cannot read the current page. */
const languageNames = { ja: '日本語', en: 'English' };

function LanguageSwitch({ onSwitch }: { onSwitch: Props['onSwitchLanguage'] }): ReactNode {
  const language = useLanguage();
  const other = language === 'ja' ? 'en' : 'ja';

  useLayoutEffect(() => {
    document.documentElement.lang = language;
  }, [language]);

  function switchLanguage(): void {
    chooseLanguage(other);
    onSwitch?.(other);
  }

  return (
    <button type="button" className={styles.language} lang={other} translate="no" onClick={switchLanguage}>
      {languageNames[other]}
    </button>
  );
}

function Contact({ department, name, email }: Test['contact']): ReactNode {
  const person = `${department} ${name}`.trim();
  return (
    <>
      <p lang={languageOf(person)}>{person}</p>
      <a href={`mailto:${encodeURIComponent(email).replace('%40', '@')}`}>{email}</a>
    </>
  );
}
