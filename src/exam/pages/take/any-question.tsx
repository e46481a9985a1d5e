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
      {table && <Figures rows={table} />}
    </QuestionGroup>
  );
}

/** Pairs values with their indexes, which serve as React keys because cells may repeat and never move. */
const withPlaces = <Value,>(values: Value[]): [number, Value][] => [...values.entries()];

function Figures({ rows: [headings = [], ...rows] }: { rows: string[][] }): ReactNode {
  return (
    <table className={styles.figures}>
      <thead>
        <tr>
          {withPlaces(headings).map(([place, heading]) =>
            heading ? (
              <th key={place} scope="col">
                {heading}
              </th>
            ) : (
              <td key={place} />
            ),
          )}
        </tr>
      </thead>
      <tbody>
        {withPlaces(rows).map(([row, [heading, ...cells]]) => (
          <tr key={row}>
            <th scope="row">{heading}</th>
            {withPlaces(cells).map(([place, cell]) => (
              <td key={place}>{cell}</td>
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
