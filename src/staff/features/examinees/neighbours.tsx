import { Button, Group, Text } from '@mantine/core';
import { IconChevronLeft, IconChevronRight, IconList } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { LinkButton } from '../../ui/buttons.tsx';
import { common } from '../../ui/messages/common.ts';
import { Notice } from '../../ui/notice.tsx';
import { lastAddressOf } from '../../ui/shell/last-address.ts';
import { neighbours as texts } from './messages.ts';
import { examineePaths } from './paths.ts';
import { addressAt, type Direction, findNeighbour, hasNeighbour, keepTrail, lastTrail } from './trail.ts';

interface Props {
  test: { id: string; customerId: string };
  examineeId: string;
}

const sections = {
  previous: { leftSection: <IconChevronLeft size={18} aria-hidden /> },
  next: { rightSection: <IconChevronRight size={18} aria-hidden /> },
};

/** Leads from a person's page back to the table that was shown last, and to the people before and after in it. */
export function Neighbours({ test, examineeId }: Props): ReactNode {
  const navigate = useNavigate();
  const { search } = useLocation();
  const [moving, setMoving] = useState<Direction>();
  const [failure, setFailure] = useState<string>();
  const trail = lastTrail();
  const place = trail?.stops.findIndex(({ id }) => id === examineeId) ?? -1;

  const back = (to: string): ReactNode => (
    <LinkButton to={to} variant="subtle" px="xs" leftSection={<IconList size={18} aria-hidden />}>
      {common.backToList}
    </LinkButton>
  );
  if (!trail || place < 0) return back(lastAddressOf(examineePaths.list(test.customerId, test.id)));

  const move = async (direction: Direction): Promise<void> => {
    if (moving) return;
    setMoving(direction);
    setFailure(undefined);
    const from = location.pathname;
    try {
      const found = await findNeighbour(trail, examineeId, direction);
      if (location.pathname !== from) return;
      keepTrail(found.trail);
      // The query string keeps the open tab from one person to the next.
      if (found.stop)
        await navigate(examineePaths.profile(test.customerId, found.stop.testId, found.stop.id) + search);
    } catch (error) {
      setFailure(error instanceof Error ? error.message : common.networkFailure);
    } finally {
      setMoving(undefined);
    }
  };

  const step = (direction: Direction): ReactNode => (
    <Button
      variant="default"
      px="xs"
      {...sections[direction]}
      disabled={!hasNeighbour(trail, examineeId, direction)}
      aria-busy={moving === direction}
      onClick={() => move(direction)}
    >
      {texts[direction]}
    </Button>
  );
  const skipped = trail.skipped + place;

  return (
    <Group component="nav" aria-label={texts.label} gap="xs">
      {back(addressAt(trail, skipped))}
      {step('previous')}
      <Text size="sm" c="dimmed" style={{ fontVariantNumeric: 'tabular-nums' }}>
        {texts.place(skipped + 1, Math.max(trail.total, skipped + 1))}
      </Text>
      {step('next')}
      {failure && <Notice tone="error">{failure}</Notice>}
    </Group>
  );
}
