import { Checkbox, List, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { type ApiKey, apiKeyCalls } from '../../../contract/api-keys.ts';
import { formatDateTime } from '../../../domain/time/tokyo.ts';
import type { Query } from '../../ui/api/use-call.ts';
import { useRecord } from '../../ui/api/use-call.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { apiKeys } from '../integration/messages.ts';
import { accounts } from './messages.ts';

const texts = accounts.createdApiKeys;

export function useCreatedApiKeys(accountId: string): Props['keys'] {
  return useRecord(apiKeyCalls.listKeysMadeBy, { params: { id: accountId } });
}

interface Props {
  keys: Query<{ items: ApiKey[] }>;
  /** Whether to revoke the keys. */
  value: boolean;
  onChange: (value: boolean) => void;
}

/**
 * Lists the live API keys that an account created, and offers to revoke them, because they go on working without
 * it.
 */
export function CreatedApiKeys({ keys, value, onChange }: Props): ReactNode {
  return (
    <Loaded query={keys}>
      {({ items }) =>
        items.length > 0 && (
          <Stack gap="xs">
            <Text>{texts.lead(items.length)}</Text>
            <List>
              {items.map(({ id, name, companyName, lastCharacters, lastUsedAt }) => (
                <List.Item key={id}>
                  {name}
                  <Text size="sm" c="dimmed">
                    {[
                      companyName,
                      apiKeys.ending(lastCharacters),
                      lastUsedAt ? `${apiKeys.lastUsedAt} ${formatDateTime(lastUsedAt)}` : apiKeys.unused,
                    ].join(' / ')}
                  </Text>
                </List.Item>
              ))}
            </List>
            <Checkbox
              label={texts.revoke}
              description={texts.revokeHint}
              checked={value}
              onChange={(event) => onChange(event.currentTarget.checked)}
            />
          </Stack>
        )
      }
    </Loaded>
  );
}
