import { Button, SimpleGrid, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { type Instrument, instrumentCalls } from '../../../contract/instruments.ts';
import { invoiceCalls, type PriceList, priceSorts } from '../../../contract/invoices.ts';
import { formatYen } from '../../../domain/invoices/wording.ts';
import { useCall } from '../../ui/api/use-call.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { CheckboxField, NumberField } from '../../ui/form/fields.tsx';
import { Form, SecondaryButton } from '../../ui/form/form.tsx';
import { toNumber } from '../../ui/form/typed-values.ts';
import { useCallForm } from '../../ui/form/use-call-form.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { common } from '../../ui/messages/common.ts';
import { EmptyState } from '../../ui/notice.tsx';
import { useAnnounce } from '../../ui/shell/banner.tsx';
import type { Column } from '../../ui/table/data-table.tsx';
import { FilterBar } from '../../ui/table/filter-bar.tsx';
import { type Filter, useFilters } from '../../ui/table/filters.ts';
import { PagedTable, usePagedCall } from '../../ui/table/paged-table.tsx';
import { newestFirst, useSorting } from '../../ui/table/sorting.ts';
import { Tag } from '../../ui/tag.tsx';
import { invoices } from './messages.ts';

const filters: Filter<'search'>[] = [{ name: 'search', label: invoices.partner }];

interface DialogProps {
  list: PriceList;
  instruments: Instrument[];
  onClose: () => void;
}

function PriceDialog({ list, instruments, onClose }: DialogProps): ReactNode {
  const announce = useAnnounce();
  const typed = instruments.map(({ code }) => [code, String(list.prices[code] ?? '')] as const);
  const form = useCallForm(invoiceCalls.savePrices, {
    params: { id: list.id },
    initialValues: { prices: Object.fromEntries(typed), appliesToUnbilled: false },
    toBody: ({ prices, appliesToUnbilled }) => {
      const numbers = Object.entries(prices).map(([code, price]) => [code, toNumber(price)]);
      return {
        prices: Object.fromEntries(numbers.filter(([, yen]) => yen !== undefined)),
        version: list.version,
        appliesToUnbilled,
      };
    },
    onSuccess: () => {
      announce(invoices.pricesSaved);
      onClose();
    },
  });

  return (
    <Dialog isWide title={invoices.pricesOf(list.name)} onClose={onClose}>
      <Form
        form={form}
        submitLabel={invoices.save}
        secondary={<SecondaryButton onClick={onClose}>{common.cancel}</SecondaryButton>}
      >
        <Text size="sm" c="dimmed">
          {invoices.pricesHint}
        </Text>
        <SimpleGrid cols={{ base: 1, xs: 2, md: 3 }} style={{ alignItems: 'end' }}>
          {instruments.map(({ code, name }) => (
            <NumberField
              key={code}
              label={common.instrument({ code, name })}
              optional
              {...form.field(`prices.${code}`)}
            />
          ))}
        </SimpleGrid>
        {list.version > 0 && (
          <CheckboxField
            label={invoices.pricesApply}
            hint={invoices.appliesHint}
            {...form.field('appliesToUnbilled')}
          />
        )}
      </Form>
    </Dialog>
  );
}

function priceColumn({ code }: Instrument): Column<PriceList> {
  return {
    header: code,
    kind: 'number',
    cell: ({ prices: { [code]: yen } }) =>
      yen === undefined ? <Tag>{invoices.noPrice}</Tag> : formatYen(yen),
  };
}

export function PriceTable(): ReactNode {
  const query = useFilters(filters);
  const sorting = useSorting(priceSorts, newestFirst);
  const { sort, order } = sorting;
  const lists = usePagedCall(invoiceCalls.listPrices, { query: { ...query, sort, order } });
  const [editing, setEditing] = useState<PriceList>();

  const editButton = (list: PriceList): ReactNode => (
    <Button variant="default" onClick={() => setEditing(list)}>
      {invoices.setPrices}
    </Button>
  );

  return (
    <Loaded query={useCall(instrumentCalls.listInstruments, { query: { includeRetired: 'true' } })}>
      {({ items: instruments }) => (
        <>
          <FilterBar filters={filters} values={query} />
          <PagedTable
            sorting={sorting}
            label={invoices.pricesTable}
            list={lists}
            empty={<EmptyState title={invoices.noPartners}>{invoices.noPartnersNext}</EmptyState>}
            columns={[
              { header: invoices.partner, sortKey: 'name', kind: 'name', cell: (list) => list.name },
              ...instruments.map(priceColumn),
              { header: common.actions, kind: 'actions', cell: editButton },
            ]}
          />
          <Text size="sm" c="dimmed">
            {invoices.pricesHint}
          </Text>
          {editing && (
            <PriceDialog list={editing} instruments={instruments} onClose={() => setEditing(undefined)} />
          )}
        </>
      )}
    </Loaded>
  );
}
