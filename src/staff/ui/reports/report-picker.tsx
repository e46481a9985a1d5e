import { NativeSelect, Text } from '@mantine/core';
import { type ReactNode, useId } from 'react';
import type { TestReports } from '../../../contract/reports.ts';
import { choicesAmong, type ReportedPart, readerOf } from '../../../domain/reports/selection.ts';
import { combinedReports, type ReportChoice } from '../../../domain/reports/shared-reports.ts';
import { reportPicker as texts } from '../messages/report-picker.ts';
import { ReportCards, ReportPages } from './report-cards.tsx';
import { keysOf, type Printable, type Purpose, purposes, type Selection } from './report-choice.ts';
import classes from './reports.module.css';

interface PurposeProps {
  printable: Printable;
  value: Purpose;
  onChange: (purpose: Purpose) => void;
}

/** The presets that these parts can fill, between the default and a choice of one's own. */
function PurposeChoice({ printable, value, onChange }: PurposeProps): ReactNode {
  const id = useId();
  const offered = purposes.filter(
    (purpose) => purpose === 'custom' || keysOf({ purpose, keys: [] }, printable).length > 0,
  );

  return (
    <fieldset className={classes.group}>
      <legend>{texts.purpose}</legend>
      <div className={classes.purposes}>
        {offered.map((purpose) => (
          <label key={purpose}>
            <input type="radio" name={id} checked={purpose === value} onChange={() => onChange(purpose)} />
            <strong>{texts.presets[purpose].name}</strong>
            <span>{texts.presets[purpose].hint}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface CatalogueProps {
  parts: ReportedPart[];
  keys: string[];
  onChange: (keys: string[]) => void;
}

/** Every report on one person, by part. Ticking one unticks those for the other reader. */
function ReportCatalogue({ parts, keys, onChange }: CatalogueProps): ReactNode {
  const ticks = {
    isChosen: (key: string): boolean => keys.includes(key),
    onChange({ key, reader }: ReportChoice, isChosen: boolean): void {
      const others = choicesAmong(parts, keys).filter((other) => other.key !== key);
      const kept = others.filter((other) => !isChosen || other.reader === reader).map((other) => other.key);
      onChange(isChosen ? [...kept, key] : kept);
    },
  };

  return (
    <>
      <Text size="sm" c="dimmed">
        {texts.oneReader}
      </Text>
      {parts.map(({ code, name, reports }) => (
        <ReportCards key={code} title={name} reports={reports} {...ticks} />
      ))}
      <ReportCards title={texts.combined} reports={combinedReports(parts)} {...ticks} />
    </>
  );
}

interface Props {
  printable: Printable;
  value: Selection;
  onChange: (selection: Selection) => void;
  /** Shows a preset's pages small, where they are not the main subject. */
  isCompact?: boolean;
}

/** Chooses the reports of a download: a preset with its pages on show, or any reports from the catalogue. */
export function ReportPicker({ printable, value, onChange, isCompact }: Props): ReactNode {
  const keys = keysOf(value, printable);
  const chosen = choicesAmong(printable.parts, keys);

  return (
    <>
      <PurposeChoice
        printable={printable}
        value={value.purpose}
        onChange={(purpose) => onChange({ purpose, keys })}
      />
      {value.purpose === 'custom' ? (
        <ReportCatalogue
          parts={printable.parts}
          keys={keys}
          onChange={(ticked) => onChange({ purpose: 'custom', keys: ticked })}
        />
      ) : (
        <ReportPages reports={chosen} isCompact={isCompact} />
      )}
      <Text size="sm" c="dimmed" role="status">
        {chosen.length > 0 && texts.readers[readerOf(chosen)]}
        {texts.invented}
      </Text>
    </>
  );
}

interface WeightsProps {
  weights: TestReports['weights'];
  /** A master's id, or undefined for the test's own weights. */
  value: string | undefined;
  onChange: (weightId: string | undefined) => void;
}

/** Chooses the weights of a PDF's fit. It shows nothing where there are none to choose. */
export function ReportWeights({ weights, value, onChange }: WeightsProps): ReactNode {
  if (weights.length === 0) return null;
  return (
    <NativeSelect
      className={classes.option}
      label={texts.weights}
      data={[
        { value: '', label: texts.testsOwnWeights },
        ...weights.map(({ id, name }) => ({ value: id, label: name })),
      ]}
      value={value ?? ''}
      onChange={(event) => onChange(event.currentTarget.value || undefined)}
    />
  );
}

/** The foot of a dialog that picks reports. It stays in view while the catalogue scrolls. */
export function PickerFoot({ options, children }: { options: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className={classes.foot}>
      <div className={classes.options}>{options}</div>
      <div className={classes.buttons}>{children}</div>
    </div>
  );
}
