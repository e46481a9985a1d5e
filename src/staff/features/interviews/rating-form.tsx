import { Button, Text } from '@mantine/core';
import { IconCloudCheck, IconCloudOff, IconCloudUpload } from '@tabler/icons-react';
import { type ReactNode, useId } from 'react';
import type { InterviewSheet } from '../../../contract/interview-ratings.ts';
import { isSameForm } from '../../../domain/interviews/rating-form.ts';
import { overallScale, ratingLevels, type ScaleWording } from '../../../domain/interviews/scales.ts';
import { LinkButton, ReasonedButton } from '../../ui/buttons.tsx';
import { LongTextField } from '../../ui/form/fields.tsx';
import formClasses from '../../ui/form/form.module.css';
import { common } from '../../ui/messages/common.ts';
import { Notice } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';
import { lastAddressOf } from '../../ui/shell/last-address.ts';
import { Tag } from '../../ui/tag.tsx';
import { interviews } from './messages.ts';
import { interviewPaths } from './paths.ts';
import { type EditorState, isPassing, type RatingEditor } from './rating-editor.ts';
import classes from './sheet.module.css';

const texts = interviews.sheet;

interface ScaleProps {
  scale: ScaleWording & { isRetired?: boolean };
  value: number | null | undefined;
  onChange: (level: number) => void;
  /** Given for a scale that may be left unrated. */
  onClear?: () => void;
}

/** Five native radios, each a row with the behaviour that earns its level. The highest comes first. */
function ScaleField({ scale, value, onChange, onClear }: ScaleProps): ReactNode {
  const name = useId();
  return (
    <fieldset className={classes.scale}>
      <legend
        className={formClasses.label}
        data-need={onClear ? common.optional : common.required}
        data-optional={onClear && true}
      >
        {scale.name} {scale.isRetired && <Tag>{texts.retired}</Tag>}
      </legend>
      {onClear && value && (
        <Button variant="subtle" size="sm" className={classes.clear} onClick={onClear}>
          {texts.clear}
        </Button>
      )}
      <div className={classes.levels}>
        {[...ratingLevels].reverse().map((level) => (
          <label key={level}>
            <input type="radio" name={name} checked={value === level} onChange={() => onChange(level)} />
            <strong>{level}</strong> <span>{scale.levels[level - 1]}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

function SaveStatus({ state: { isSaved, saveFailure } }: { state: EditorState }): ReactNode {
  const [Icon, text] = saveFailure
    ? [IconCloudOff, texts.unsaved]
    : isSaved
      ? [IconCloudCheck, texts.saved]
      : [IconCloudUpload, texts.saving];
  return (
    <span className={classes.status} data-failed={saveFailure ? true : undefined}>
      <Icon size={16} aria-hidden />
      {text}
    </span>
  );
}

interface Props {
  sheet: InterviewSheet;
  editor: RatingEditor;
  state: EditorState;
}

function Submission({ sheet, editor, state }: Props): ReactNode {
  const { form, submitted, isSubmitting, wasMerged, submitFailure } = state;
  if (submitted && isSameForm(submitted, form)) {
    return (
      <>
        <Notice tone="success">{texts.submitted(sheet.openUntil)}</Notice>
        <LinkButton variant="filled" to={lastAddressOf(interviewPaths.today)}>
          {texts.backToList}
        </LinkButton>
      </>
    );
  }
  return (
    <>
      {wasMerged && <Notice tone="info">{texts.merged}</Notice>}
      {submitFailure && <Notice tone="error">{submitFailure.message}</Notice>}
      <Text size="sm" c="dimmed">
        {submitted ? texts.revising : texts.beforeSubmit}
      </Text>
      <ReasonedButton
        reason={form.overall === null ? texts.chooseOverall : undefined}
        loading={isSubmitting}
        onClick={() => editor.submit()}
      >
        {submitted ? texts.resubmit : texts.submit}
      </ReasonedButton>
    </>
  );
}

export function RatingFormPanel(props: Props): ReactNode {
  const { sheet, editor, state } = props;
  const { form, saveFailure } = state;

  function clear(key: string): void {
    const { [key]: _cleared, ...ratings } = form.ratings;
    editor.change({ ratings });
  }

  return (
    <Panel>
      <SaveStatus state={state} />
      <LongTextField
        name="note"
        label={texts.note}
        hint={texts.noteHint}
        optional
        rows={6}
        value={form.note}
        error={undefined}
        // The server stores a tab as a space, and the two texts must compare equal.
        onChange={(note) => editor.change({ note: note.replaceAll('\t', ' ') })}
        onBlur={() => {}}
      />
      {saveFailure && (
        <Notice tone="warning">
          {texts.keptHere}
          {isPassing(saveFailure) ? texts.retrying : saveFailure.message}
        </Notice>
      )}
      {sheet.scales.map((scale) => (
        <ScaleField
          key={scale.key}
          scale={scale}
          value={form.ratings[scale.key]}
          onChange={(level) => editor.change({ ratings: { ...form.ratings, [scale.key]: level } })}
          onClear={() => clear(scale.key)}
        />
      ))}
      <ScaleField
        scale={overallScale}
        value={form.overall}
        onChange={(overall) => editor.change({ overall })}
      />
      <Submission {...props} />
    </Panel>
  );
}
