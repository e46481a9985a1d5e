import { Button, Group, Stack, Text } from '@mantine/core';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { analysisCalls, cutoff as cutoffSchema } from '../../../contract/analysis.ts';
import { defaultCutoff } from '../../../domain/statistics/fairness.ts';
import { useCall } from '../../ui/api/use-call.ts';
import { NumberField, SelectField } from '../../ui/form/fields.tsx';
import { toNumber } from '../../ui/form/typed-values.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { Panel } from '../../ui/panel.tsx';
import { FairnessResult } from './fairness-result.tsx';
import { analysis } from './messages.ts';
import type { AnalysedPart } from './part.ts';

const texts = analysis.fairness;

interface Question {
  measure: string;
  cutoff: number;
}

function Answer({ part, question }: { part: AnalysedPart; question: Question }): ReactNode {
  const query = useCall(analysisCalls.checkFairness, {
    params: { id: part.testId },
    query: { code: part.code, ...question },
  });
  const label = part.measures.find(({ key }) => key === question.measure)?.label ?? '';
  return (
    <Panel title={texts.title(label, question.cutoff)}>
      <Loaded query={query}>{(check) => <FairnessResult check={check} />}</Loaded>
    </Panel>
  );
}

export function FairnessView({ part }: { part: AnalysedPart }): ReactNode {
  const [measure, setMeasure] = useState(part.measures[0]?.key ?? '');
  const [typed, setTyped] = useState(String(defaultCutoff(part.axis)));
  const [isJudged, setJudged] = useState(false);
  const [question, setQuestion] = useState<Question>();
  const cutoff = cutoffSchema.safeParse(toNumber(typed));

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    setJudged(true);
    if (cutoff.success) setQuestion({ measure, cutoff: cutoff.data });
  }

  return (
    <>
      <Panel>
        <form noValidate onSubmit={submit}>
          <Stack gap="lg">
            <Text>{texts.about}</Text>
            <SelectField
              name="measure"
              label={texts.measure}
              width="medium"
              data={part.measures.map(({ key, label }) => ({ value: key, label }))}
              value={measure}
              error={undefined}
              onChange={setMeasure}
              onBlur={() => {}}
            />
            <NumberField
              name="cutoff"
              label={texts.cutoff}
              hint={texts.cutoffHint}
              inputMode="decimal"
              value={typed}
              error={isJudged ? cutoff.error?.issues[0]?.message : undefined}
              onChange={setTyped}
              onBlur={() => setJudged(true)}
            />
            <Group>
              <Button type="submit">{texts.check}</Button>
            </Group>
          </Stack>
        </form>
      </Panel>
      {question && <Answer part={part} question={question} />}
    </>
  );
}
