import { Button, Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { type RatingScale, scaleCalls } from '../../../../contract/rating-scales.ts';
import { maxScales, ratingLevels } from '../../../../domain/interviews/scales.ts';
import { useRecord } from '../../../ui/api/use-call.ts';
import { LinkButton, ReasonedButton } from '../../../ui/buttons.tsx';
import { TextField } from '../../../ui/form/fields.tsx';
import { Form } from '../../../ui/form/form.tsx';
import { useCallForm } from '../../../ui/form/use-call-form.ts';
import { Loaded } from '../../../ui/loaded.tsx';
import { common } from '../../../ui/messages/common.ts';
import { Panel } from '../../../ui/panel.tsx';
import { useAnnounce } from '../../../ui/shell/banner.tsx';
import { CustomerFrame } from '../../../ui/shell/frames.tsx';
import { interviews } from '../messages.ts';
import { interviewPaths } from '../paths.ts';
import classes from '../schedule.module.css';

const texts = interviews.scales;

function blankScale(): RatingScale {
  return { key: String(Math.random()), name: '', levels: ratingLevels.map(() => ''), isRetired: false };
}

function ScalesForm({ customerId, stored }: { customerId: string; stored: RatingScale[] }): ReactNode {
  const announce = useAnnounce();
  const form = useCallForm(scaleCalls.setRatingScales, {
    params: { id: customerId },
    initialValues: { scales: stored },
    toBody: ({ scales }) => ({ scales, replacedKeys: stored.map(({ key }) => key) }),
    onSuccess: () => announce(texts.done, interviewPaths.schedule(customerId)),
  });
  const { value: scales, onChange: setScales } = form.field('scales');
  const without = (index: number): RatingScale[] => scales.filter((_scale, other) => other !== index);

  function moveUp(scale: RatingScale, index: number): void {
    const others = without(index);
    setScales([...others.slice(0, index - 1), scale, ...others.slice(index - 1)]);
  }

  return (
    <Form
      form={form}
      submitLabel={texts.submit}
      guardsLeaving
      secondary={<LinkButton to={interviewPaths.schedule(customerId)}>{common.cancel}</LinkButton>}
    >
      <Text>
        {texts.lead}
        {texts.kept}
      </Text>
      <div className={classes.scales}>
        {scales.map((scale, index) => (
          <Panel key={scale.key}>
            <Stack role="group" aria-label={texts.scale(index)} gap="xs">
              <Group justify="space-between" align="flex-end">
                <TextField label={texts.name} width="medium" {...form.field(`scales.${index}.name`)} />
                <Group gap="xs">
                  {index > 0 && (
                    <Button variant="default" onClick={() => moveUp(scale, index)}>
                      {texts.up}
                    </Button>
                  )}
                  <Button variant="default" onClick={() => setScales(without(index))}>
                    {texts.remove}
                  </Button>
                </Group>
              </Group>
              {[...ratingLevels].reverse().map((level) => (
                <TextField
                  key={level}
                  label={texts.level(level)}
                  width="full"
                  {...form.field(`scales.${index}.levels.${level - 1}`)}
                />
              ))}
            </Stack>
          </Panel>
        ))}
      </div>
      <Group gap="xs">
        <ReasonedButton
          variant="default"
          reason={scales.length >= maxScales ? texts.full(maxScales) : undefined}
          onClick={() => setScales([...scales, blankScale()])}
        >
          {texts.add}
        </ReasonedButton>
      </Group>
    </Form>
  );
}

function StoredScales({ customerId }: { customerId: string }): ReactNode {
  const query = useRecord(scaleCalls.getRatingScales, { params: { id: customerId } });
  return (
    <Loaded query={query}>{({ scales }) => <ScalesForm customerId={customerId} stored={scales} />}</Loaded>
  );
}

export function ScalesPage(): ReactNode {
  return (
    <CustomerFrame title={texts.title}>{({ id }) => <StoredScales key={id} customerId={id} />}</CustomerFrame>
  );
}
