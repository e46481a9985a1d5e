import { type KeyboardEvent, type ReactNode, useEffect, useId, useRef } from 'react';
import styles from './tabs.module.css';

interface Props<Name extends string> {
  tabs: { name: Name; label: string; panel: ReactNode }[];
  current: Name;
  onChange: (name: Name) => void;
}

/** Tabs whose panels all stay mounted, so that switching loses nothing that was typed. */
export function Tabs<Name extends string>({ tabs, current, onChange }: Props<Name>): ReactNode {
  const id = useId();

  // The focus follows the tab, whether an arrow key or a button in a panel changed it.
  const focused = useRef(current);
  useEffect(() => {
    if (focused.current !== current) document.getElementById(`${id}-${current}`)?.focus();
    focused.current = current;
  }, [id, current]);

  function move(event: KeyboardEvent, from: number): void {
    const place = { ArrowLeft: from - 1, ArrowRight: from + 1, Home: 0, End: -1 }[event.key];
    const target = place === undefined ? undefined : tabs.at(place % tabs.length);
    if (!target || event.altKey || event.metaKey) return;
    event.preventDefault();
    onChange(target.name);
  }

  return (
    <>
      <div role="tablist" className={styles.list}>
        {tabs.map(({ name, label }, index) => (
          <button
            key={name}
            type="button"
            role="tab"
            id={`${id}-${name}`}
            className={styles.tab}
            aria-selected={name === current}
            aria-controls={`${id}-${name}-panel`}
            tabIndex={name === current ? 0 : -1}
            onClick={() => onChange(name)}
            onKeyDown={(event) => move(event, index)}
          >
            {label}
          </button>
        ))}
      </div>
      {tabs.map(({ name, panel }) => (
        <div
          key={name}
          role="tabpanel"
          id={`${id}-${name}-panel`}
          className={styles.panel}
          aria-labelledby={`${id}-${name}`}
          hidden={name !== current}
        >
          {panel}
        </div>
      ))}
    </>
  );
}
