import { Button, Group, Stack, Text } from '@mantine/core';
import { type ReactNode, useMemo } from 'react';
import type { JobScores } from '../../../contract/weights.ts';
import { at, sum } from '../../../domain/arrays.ts';
import { type JobFormula, jobFormula, missingCodes } from '../../../domain/scoring/job-formula.ts';
import { countsRawScores, jobFitCaution, rawScoresCaution } from '../../../domain/scoring/job-measure.ts';
import { binCountsOf, binStarts, fitsOf, rankOf, topOf } from '../../../domain/scoring/job-preview.ts';
import { type JobWeighting, weightsByInstrument } from '../../../domain/scoring/job-profile.ts';
import { standardAxis } from '../../../domain/scoring/score-axis.ts';
import { shownScore } from '../../../domain/scoring/shown-score.ts';
import { Histograms } from '../../ui/charts/histograms.tsx';
import { common, figure } from '../../ui/messages/common.ts';
import { Notice } from '../../ui/notice.tsx';
import { preview } from './messages.ts';
import classes from './preview.module.css';

const topCount = 10;

/** The weights that the ranking's movement is measured from. */
export interface Baseline {
  label: string;
  weighting: JobWeighting;
}

interface Outcome {
  formula: JobFormula;
  fits: (number | null)[];
  binCounts: number[];
  top: number[];
}

function useOutcome({ bases, people }: JobScores, weighting: JobWeighting | undefined): Outcome | null {
  return useMemo(() => {
    const formula = weighting && jobFormula(weighting, bases);
    if (!formula) return null;
    const fits = fitsOf(formula, bases, people);
    return { formula, fits, binCounts: binCountsOf(fits), top: topOf(fits, topCount) };
  }, [bases, people, weighting]);
}

function Movement({ from, to }: { from: number | null; to: number | null }): ReactNode {
  if (from === null || to === null || from === to) return common.blank;
  return (
    <span className={classes.movement} data-rose={to < from}>
      {to < from ? preview.rose(from - to) : preview.fell(to - from)}
    </span>
  );
}

interface TopProps extends Pick<JobScores, 'people'> {
  now: Outcome;
  before: Outcome | null;
}

/** This table is denser than the usual one, so that the whole preview fits beside the sliders on a laptop. */
function TopPeople({ people, now, before }: TopProps): ReactNode {
  return (
    <table className={classes.top} aria-label={preview.top}>
      <thead>
        <tr>
          <th scope="col">{preview.rank}</th>
          <th scope="col">{preview.name}</th>
          <th scope="col">{preview.fit}</th>
          <th scope="col">{preview.movement}</th>
        </tr>
      </thead>
      <tbody>
        {now.top.map((person) => {
          const { name, number } = at(people, person);
          const fit = now.fits[person] ?? Number.NaN;
          const rank = rankOf(now.fits, person);
          return (
            <tr key={number}>
              <td>{rank}</td>
              <th scope="row">{name ?? preview.unnamed(number)}</th>
              <td>{figure(shownScore(fit), 1)}</td>
              <td>
                <Movement from={before && rankOf(before.fits, person)} to={rank} />
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function comparisonOf(now: Outcome, before: Outcome, baselineLabel: string): string {
  const newcomers = now.top.filter((person) => !before.top.includes(person));
  return preview.newcomers(baselineLabel, now.top.length, newcomers.length);
}

interface Props {
  scores: JobScores;
  /** Undefined while a field holds no valid number. */
  weighting: JobWeighting | undefined;
  baseline: Baseline | undefined;
  onPin: () => void;
}

/** What some weights do to one test's people. It is worked out in the browser, so it follows each move of a slider. */
export function FitPreview({ scores, weighting, baseline, onPin }: Props): ReactNode {
  const now = useOutcome(scores, weighting);
  const earlier = useOutcome(scores, baseline?.weighting);

  if (!weighting || Object.keys(weightsByInstrument(weighting)).length === 0) {
    return <Text c="dimmed">{preview.noWeights}</Text>;
  }
  if (!now) return <Notice tone="warning">{preview.missing(missingCodes(weighting, scores.bases))}</Notice>;
  if (now.top.length === 0) return <Text c="dimmed">{preview.nobody}</Text>;

  const before = earlier?.top.length ? earlier : null;
  const hasMoved = before?.fits.some((fit, person) => fit !== now.fits[person]);
  const count = sum(now.binCounts);
  const unscoredCount = scores.people.length - count;
  const title = preview.distribution(count);
  const bins = binStarts.map((start, bin) => preview.bin(start, at(now.binCounts, bin)));
  const { margin, isErrorAssumed } = now.formula;

  return (
    <Stack gap={6}>
      <div className={classes.distribution}>
        <Histograms
          label={`${title}：${bins.join('、')}`}
          axis={standardAxis}
          binStarts={binStarts}
          charts={[{ key: 'fit', title, series: [now.binCounts] }]}
        />
      </div>
      <Group justify="space-between" gap={0} mih="var(--target-small)">
        <Text size="sm" fw={600}>
          {preview.top}
        </Text>
        {(hasMoved || !before) && (
          <Button variant="subtle" size="sm" px="xs" onClick={onPin}>
            {preview.pin}
          </Button>
        )}
      </Group>
      <TopPeople people={scores.people} now={now} before={before} />
      <p className={classes.note} aria-live="polite">
        {before && baseline && <strong>{comparisonOf(now, before, baseline.label)}</strong>}
      </p>
      <p className={classes.note}>
        {margin === null ? preview.noBand : preview.band(margin, isErrorAssumed)}
        {countsRawScores(now.formula) && rawScoresCaution}
        {jobFitCaution}
        {unscoredCount > 0 && preview.unscored(unscoredCount)}
      </p>
    </Stack>
  );
}
