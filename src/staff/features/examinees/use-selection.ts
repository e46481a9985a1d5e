import { useState } from 'react';

interface Ticks {
  ids: ReadonlySet<string>;
  /** That of the list in which the first was ticked. */
  asOf?: string;
}

/** The ticked examinees. They stay ticked across pages, filters and sorts. */
export interface Selection extends Ticks {
  set: (ids: string[], isSelected: boolean, asOf: string | undefined) => void;
  replace: (ids: string[], asOf?: string) => void;
}

export function useSelection(): Selection {
  const [ticks, setTicks] = useState<Ticks>({ ids: new Set() });

  function set(changed: string[], isSelected: boolean, asOf: string | undefined): void {
    setTicks((before) => {
      const ids = new Set(before.ids);
      for (const id of changed) ids[isSelected ? 'add' : 'delete'](id);
      return { ids, asOf: before.ids.size > 0 ? before.asOf : asOf };
    });
  }

  return { ...ticks, set, replace: (ids, asOf) => setTicks({ ids: new Set(ids), asOf }) };
}
