import { useLocation, useSearchParams } from 'react-router';
import type { Condition } from '../../../domain/screening/conditions.ts';
import { useAddressChange } from '../../ui/address.ts';
import { addressValues, readView, readWhere, type TableView, withConditions } from './table-view.ts';

export interface ViewControl {
  view: TableView;
  /** Whether the address holds conditions that cannot be read. */
  isDamaged: boolean;
  change: (changes: Partial<TableView>) => void;
  setConditions: (key: string, conditions: Condition[]) => void;
}

/**
 * Keeps the candidate table's view in the address. With `pinsTests` every change writes the tests there too, so that
 * a link goes on meaning the same people when the customer adds a test.
 */
export function useTableView(testIds: string[], pinsTests: boolean): ViewControl {
  const [address] = useSearchParams();
  const { pathname } = useLocation();
  const changeAddress = useAddressChange();

  function change(changes: Partial<TableView>): void {
    // A filter's last keystroke is applied as its editor closes, which may be on leaving the page.
    if (location.pathname !== pathname) return;
    changeAddress(addressValues({ ...(pinsTests && { testIds }), ...changes }));
  }

  function setConditions(key: string, conditions: Condition[]): void {
    const where = readWhere(new URLSearchParams(location.search)) ?? [];
    change({ where: withConditions(where, key, conditions) });
  }

  return { view: readView(address, testIds), isDamaged: readWhere(address) === null, change, setConditions };
}
