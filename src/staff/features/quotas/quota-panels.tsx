import { Box, Group, Progress, SimpleGrid, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { type Quotas, quotaCalls } from '../../../contract/quotas.ts';
import { type QuotaKind, quotaKinds } from '../../../domain/quotas/quotas.ts';
import { useCan } from '../../ui/api/session.ts';
import { type Query, useCall } from '../../ui/api/use-call.ts';
import { SecondaryButton } from '../../ui/form/form.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Panel } from '../../ui/panel.tsx';
import type { Company } from '../../ui/shell/frames.tsx';
import { Tag } from '../../ui/tag.tsx';
import { LimitsDialog } from './limits-dialog.tsx';
import { quotas as texts } from './messages.ts';

const warningShare = 0.8;

export function Meter({ kind, quotas }: { kind: QuotaKind; quotas: Quotas }): ReactNode {
  const { used, limit } = quotas[kind];
  const share = used >= limit ? 1 : used / limit;

  return (
    <Stack gap={2}>
      <Text size="sm" fw={600}>
        {texts.figures(kind, used, limit)}
      </Text>
      <Progress value={100 * share} aria-label={texts.label(kind)} />
      {share >= warningShare && (
        <Group>
          {share === 1 ? <Tag tone="error">{texts.full}</Tag> : <Tag tone="warning">{texts.nearlyFull}</Tag>}
        </Group>
      )}
    </Stack>
  );
}

const getCalls = { partner: quotaCalls.getPartnerQuotas, customer: quotaCalls.getCustomerQuotas };

function useQuotas({ kind, id }: Company): Query<Quotas> {
  return useCall(getCalls[kind], { params: { id } });
}

function Note({ company, children }: { company: Company; children: string }): ReactNode {
  return (
    <Text size="sm" c="dimmed">
      {children}
      {company.kind === 'partner' && texts.aboutPartner}
    </Text>
  );
}

/** Shows a company's storage use, on the pages where its files are added and deleted. */
export function StoragePanel(company: Company): ReactNode {
  const query = useQuotas(company);

  return (
    <Panel title={texts.label('storage')}>
      <Loaded query={query}>
        {(quotas) => (
          <Box maw="24rem">
            <Meter kind="storage" quotas={quotas} />
          </Box>
        )}
      </Loaded>
      <Note company={company}>{texts.aboutStorage}</Note>
    </Panel>
  );
}

export function QuotaPanel(company: Company & { name: string }): ReactNode {
  const can = useCan();
  const query = useQuotas(company);
  const [isEditing, setEditing] = useState(false);

  return (
    <Panel title={texts.title}>
      <Note company={company}>{texts.about}</Note>
      <Loaded query={query}>
        {(quotas) => (
          <>
            <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="lg">
              {quotaKinds.map((kind) => (
                <Stack key={kind} gap={0}>
                  <Text size="sm" c="dimmed">
                    {texts.label(kind)}
                  </Text>
                  <Meter kind={kind} quotas={quotas} />
                </Stack>
              ))}
            </SimpleGrid>
            {can('quotas.manage') && (
              <Group>
                <SecondaryButton onClick={() => setEditing(true)}>{texts.change}</SecondaryButton>
              </Group>
            )}
            {isEditing && (
              <LimitsDialog company={company} quotas={quotas} onClose={() => setEditing(false)} />
            )}
          </>
        )}
      </Loaded>
    </Panel>
  );
}
