import type { ReactNode } from 'react';
import type { Question } from './paging.ts';
import styles from './question.module.css';
import { QuestionGroup, type QuestionProps } from './question-group.tsx';

type Props<Format extends Question['format']> = QuestionProps & { question: { format: Format } };

function PairQuestion(props: Props<'pair'>): ReactNode {
  const { a, b } = props.question;
  return (
    <QuestionGroup {...props} layout="row" wording={a + b}>
      <div className={styles.statements}>
        <Statement side="A" text={a} />
        <Statement side="B" text={b} />
      </div>
    </QuestionGroup>
  );
}

function Statement({ side, text }: { side: 'A' | 'B'; text: string }): ReactNode {
  return (
    <p className={styles.statement}>
      <span className={styles.side} translate="no">
        {side}
      </span>
      <span>{text}</span>
    </p>
  );
}

function RatingQuestion(props: Props<'rating'>): ReactNode {
  const { text } = props.question;
  return (
    <QuestionGroup {...props} layout="wideRow" wording={text}>
      <p className={styles.text}>{text}</p>
    </QuestionGroup>
  );
}

function ChoiceQuestion(props: Props<'choice'>): ReactNode {
  const { text, table, choices } = props.question;
  return (
    <QuestionGroup {...props} choices={choices} layout="list" wording={text}>
      <p className={styles.text}>{text}</p>
      {table && <DataTable rows={table} />}
    </QuestionGroup>
  );
}

/** Pairs values with their indexes, which serve as React keys because cells may repeat and never move. */
const withIndexes = <Value,>(values: Value[]): [number, Value][] => [...values.entries()];

function DataTable({ rows: [headings = [], ...rows] }: { rows: string[][] }): ReactNode {
  return (
    <table className={styles.dataTable}>
      <thead>
        <tr>
          {withIndexes(headings).map(([column, heading]) =>
            heading ? (
              <th key={column} scope="col">
                {heading}
              </th>
            ) : (
              <td key={column} />
            ),
          )}
        </tr>
      </thead>
      <tbody>
        {withIndexes(rows).map(([row, [heading, ...cells]]) => (
          <tr key={row}>
            <th scope="row">{heading}</th>
            {withIndexes(cells).map(([column, cell]) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const views: { [Format in Question['format']]: (props: Props<Format>) => ReactNode } = {
  pair: PairQuestion,
  rating: RatingQuestion,
  choice: ChoiceQuestion,
};

export function AnyQuestion(props: QuestionProps): ReactNode {
  const View = views[props.question.format] as (props: QuestionProps) => ReactNode;
  return <View {...props} />;
}
