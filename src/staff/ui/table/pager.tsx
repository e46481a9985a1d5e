import { Group, Pagination, Text } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import type { ReactNode } from 'react';
import type { Paging } from '../../../contract/paging.ts';
import { common } from '../messages/common.ts';

interface Props extends Paging {
  /** The number of rows on all pages together. */
  total: number;
  onChange: (page: number) => void;
}

export function Pager({ page, pageSize, total, onChange }: Props): ReactNode {
  const isNarrow = useMediaQuery('(width < 40em)');
  const skipped = (page - 1) * pageSize;

  return (
    <Group justify="space-between" mt="xs">
      <Text size="sm" c="dimmed">
        {common.paging.range(skipped + 1, Math.min(skipped + pageSize, total), total)}
      </Text>
      <Pagination
        hideWithOnePage
        size={isNarrow ? 'xl' : 'md'}
        gap={2}
        // A phone gets only the arrows, because seven 44px buttons do not fit.
        withPages={!isNarrow}
        withEdges={isNarrow}
        total={Math.ceil(total / pageSize)}
        value={page}
        onChange={onChange}
        getItemProps={(number) => ({ 'aria-label': common.paging.page(number), fz: 'sm', px: 4 })}
        getControlProps={(control) => ({ 'aria-label': common.paging[control] })}
      />
    </Group>
  );
}
