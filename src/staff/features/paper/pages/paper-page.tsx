import { Button, Group, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { urlOf } from '../../../../contract/call.ts';
import { paperCalls } from '../../../../contract/paper.ts';
import { sizeProblem } from '../../../../contract/upload.ts';
import { formatDate, tokyoDate } from '../../../../domain/time/tokyo.ts';
import { useAction } from '../../../ui/api/use-call.ts';
import { DownloadButton } from '../../../ui/buttons.tsx';
import { CodeField, SelectField } from '../../../ui/form/fields.tsx';
import { FileField } from '../../../ui/form/file-field.tsx';
import type { Binding } from '../../../ui/form/use-call-form.ts';
import { common } from '../../../ui/messages/common.ts';
import { Panel, ResultPanel } from '../../../ui/panel.tsx';
import { useAnnounce } from '../../../ui/shell/banner.tsx';
import { examineePaths } from '../../examinees/paths.ts';
import { TestFrame } from '../../tests/test-frame.tsx';
import { paper } from '../messages.ts';
import { PaperPreview, PaperRefusal } from '../paper-preview.tsx';

interface Props {
  test: { id: string; parts: { code: string; name: string }[] };
  onImported: (count: number) => void;
}

function PaperImport({ test: { id, parts }, onImported }: Props): ReactNode {
  const preview = useAction(paperCalls.importPaperAnswers);
  const [query, setQuery] = useState({
    code: parts[0]?.code ?? '',
    testedOn: formatDate(tokyoDate(new Date())),
  });
  const [file, setFile] = useState<File | null>(null);
  const [wasTried, setTried] = useState(false);
  const [isImporting, setImporting] = useState(false);
  const problem = sizeProblem(paperCalls.importPaperAnswers.upload, file?.size ?? 0);
  const fieldErrors = preview.error?.problem?.errors ?? [];
  const params = { id };

  const field = (name: keyof typeof query): Binding<string> => ({
    name,
    value: query[name],
    error: fieldErrors.find((error) => error.field === name)?.message,
    onBlur: () => {},
    onChange(value) {
      preview.reset();
      setQuery({ ...query, [name]: value });
    },
  });

  function chooseFile(chosen: File): void {
    preview.reset();
    setFile(chosen);
  }

  function check(): void {
    setTried(true);
    if (file && !problem) preview.mutate({ params, query: { ...query, dryRun: 'true' }, file });
  }

  const choices = parts.map((part) => ({ value: part.code, label: common.instrument(part) }));
  return (
    <>
      <div inert={isImporting}>
        <Panel>
          <Text size="sm">{paper.about}</Text>
          <SelectField label={paper.code} data={choices} {...field('code')} />
          <Group>
            <DownloadButton
              href={urlOf(paperCalls.downloadPaperTemplate, { params, query: { code: query.code } })}
            >
              {paper.template}
            </DownloadButton>
            <Text size="sm" c="dimmed">
              {paper.templateHint}
            </Text>
          </Group>
          <CodeField label={paper.testedOn} hint={paper.testedOnHint} {...field('testedOn')} />
          <FileField
            label={paper.file}
            hint={paper.fileHint}
            accept=".csv,.tsv,.txt,.xlsx"
            value={file}
            error={file || wasTried ? problem?.message : undefined}
            onChange={chooseFile}
          />
          <Group>
            <Button variant={preview.data ? 'default' : 'filled'} loading={preview.isPending} onClick={check}>
              {paper.check}
            </Button>
            <Text size="sm" c="dimmed">
              {paper.checkHint}
            </Text>
          </Group>
        </Panel>
      </div>
      {preview.error && fieldErrors.length === 0 && (
        <ResultPanel title={paper.preview}>
          <PaperRefusal error={preview.error} />
        </ResultPanel>
      )}
      {preview.data && file && (
        <ResultPanel title={paper.preview}>
          <PaperPreview
            outcome={preview.data}
            request={{ params, query, file }}
            onBusy={setImporting}
            onImported={() => onImported(preview.data.sittings.length)}
          />
        </ResultPanel>
      )}
    </>
  );
}

export function PaperPage(): ReactNode {
  const announce = useAnnounce();
  return (
    <TestFrame title={paper.title}>
      {(test) => (
        <PaperImport
          key={test.id}
          test={test}
          onImported={(count) =>
            announce(paper.imported(count), examineePaths.list(test.customerId, test.id))
          }
        />
      )}
    </TestFrame>
  );
}
