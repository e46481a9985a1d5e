import { type ReactNode, useCallback, useState } from 'react';
import type { Reply } from '../../contract/call.ts';
import type { publishingCalls } from '../../contract/publishing.ts';
import { getAsStaff } from '../api/client.ts';
import { useMessages } from '../messages/messages.ts';
import type { Answers } from '../saving/save-queue.ts';
import { Button, ButtonRow } from '../ui/button.tsx';
import { FailureNotice, Notice } from '../ui/notice.tsx';
import { Loading } from '../ui/page.tsx';
import { useLoad } from '../visit/use-load.ts';
import { splitIntoPages } from './take/paging.ts';
import { QuestionPage } from './take/question-page.tsx';

type Call = typeof publishingCalls.previewQuestions;

const path = '/instrument-versions/:id/questions' satisfies Call['path'];

function Sheets({ pack }: { pack: Reply<Call> }): ReactNode {
  const { take: text, preview } = useMessages();
  const [page, setPage] = useState(1);
  const [answers, setAnswers] = useState<Answers>({});
  const pages = splitIntoPages(pack);

  return (
    <QuestionPage
      key={page}
      name={pack.name}
      page={page}
      pageCount={pages.length}
      questions={pages[page - 1] ?? []}
      choices={pack.choices}
      answers={answers}
      onChoose={(question, choice) => setAnswers({ ...answers, [question]: choice })}
      banner={<Notice tone="info">{preview}</Notice>}
    >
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
    </QuestionPage>
  );
}

/** A pack's questions for a signed-in admin, drawn by the examinee's own components. Nothing is saved. */
export function PackPreviewPage({ id, form }: { id: string; form: string }): ReactNode {
  const url = `${path.replace(':id', encodeURIComponent(id))}?${new URLSearchParams({ form })}`;
  const { data, failure } = useLoad(useCallback(() => getAsStaff<Reply<Call>>(url), [url]));
  if (failure) return <FailureNotice failure={failure} />;
  return data ? <Sheets pack={data} /> : <Loading />;
}
