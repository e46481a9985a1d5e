import { Checkbox, List, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { type ApiKey, apiKeyCalls } from '../../../contract/api-keys.ts';
import { formatDateTime } from '../../../domain/time/tokyo.ts';
import type { Query } from '../../ui/api/use-call.ts';
import { useRecord } from '../../ui/api/use-call.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { apiKeys } from '../integration/messages.ts';
import { accounts } from './messages.ts';

const text = accounts.keysMade;

export function useKeysMade(accountId: string): Props['keys'] {
  return useRecord(apiKeyCalls.listKeysMadeBy, { params: { id: accountId } });
}

interface Props {
  keys: Query<{ items: ApiKey[] }>;
  /** Whether to revoke them. */
  value: boolean;
  onChange: (value: boolean) => void;
}

/** The live API keys that an account made, which go on working without it. Nothing when there are none. */
export function KeysMade({ keys, value, onChange }: Props): ReactNode {
  return (
    <Loaded query={keys}>
      {({ items }) =>
        items.length > 0 && (
          <Stack gap="xs">
            <Text>{text.lead(items.length)}</Text>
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
              label={text.revoke}
              description={text.revokeHint}
              checked={value}
              onChange={(event) => onChange(event.currentTarget.checked)}
            />
          </Stack>
        )
      }
    </Loaded>
  );
}
