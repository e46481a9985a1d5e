import { type ReactNode, useCallback, useState } from 'react';
import type { Reply } from '../../../contract/call.ts';
import type { publishingCalls } from '../../../contract/publishing.ts';
import { getAsStaff } from '../../api/client.ts';
import { useMessages } from '../../messages/messages.ts';
import type { Answers } from '../../saving/reconcile.ts';
import { Button, ButtonRow } from '../../ui/button.tsx';
import { FailureNotice, Notice } from '../../ui/notice.tsx';
import { Loading, Page } from '../../ui/page.tsx';
import { useLoad } from '../../visit/use-load.ts';
import { AnyQuestion } from '../take/any-question.tsx';
import { PageIndicator } from '../take/page-indicator.tsx';
import { splitIntoPages } from '../take/paging.ts';
import styles from '../take/question-sheet.module.css';

type Call = typeof publishingCalls.previewQuestions;

const path = '/instrument-versions/:id/questions' satisfies Call['path'];

function Sheets({ pack }: { pack: Reply<Call> }): ReactNode {
  const { take: text, preview } = useMessages();
  const [page, setPage] = useState(1);
  const [answers, setAnswers] = useState<Answers>({});
  const pages = splitIntoPages(pack);
  const questions = pages[page - 1] ?? [];

  return (
    <Page
      key={page}
      heading={pack.name}
      title={text.title(pack.name, page, pages.length)}
      lead={questions[0] && text.leads[questions[0].format]}
      aside={<PageIndicator page={page} pageCount={pages.length} />}
      width="wide"
    >
      <Notice tone="info">{preview}</Notice>
      <div className={styles.questions}>
        {questions.map((question) => (
          <AnyQuestion
            key={question.number}
            question={question}
            choices={pack.choices}
            answer={answers[question.number]}
            disabled={false}
            onChoose={(choice) => setAnswers({ ...answers, [question.number]: choice })}
          />
        ))}
      </div>
      <ButtonRow>
        {page > 1 && (
          <Button tone="red" onClick={() => setPage(page - 1)}>
            {text.back}
          </Button>
        )}
        {page < pages.length && (
          <Button tone="blue" onClick={() => setPage(page + 1)}>
            {text.next}
          </Button>
        )}
      </ButtonRow>
    </Page>
  );
}

/** A pack's questions for a signed-in admin, drawn by the examinee's own components. Nothing is saved. */
export function PackPreviewPage({ id, form }: { id: string; form: string }): ReactNode {
  const url = `${path.replace(':id', encodeURIComponent(id))}?${new URLSearchParams({ form })}`;
  const { data, failure } = useLoad(useCallback(() => getAsStaff<Reply<Call>>(url), [url]));
  if (failure) return <FailureNotice failure={failure} />;
  return data ? <Sheets pack={data} /> : <Loading />;
}
