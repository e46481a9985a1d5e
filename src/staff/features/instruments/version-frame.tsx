import type { ReactNode } from 'react';
import { type InstrumentVersion, publishingCalls } from '../../../contract/publishing.ts';
import { usePathParam } from '../../ui/address.ts';
import { useUser } from '../../ui/api/session.ts';
import { useCall } from '../../ui/api/use-call.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { adminCrumbs } from '../../ui/shell/frames.tsx';
import { Page } from '../../ui/shell/page.tsx';
import { instruments } from './messages.ts';
import { instrumentPaths } from './paths.ts';

interface Props {
  /** The page's title. The version's own page gives none, and is headed by the version's name. */
  title?: string;
  actions?: (version: InstrumentVersion) => ReactNode;
  children: (version: InstrumentVersion) => ReactNode;
}

/** Frames a page about the instrument version whose id is the route's `:id`. */
export function VersionFrame({ title, actions, children }: Props): ReactNode {
  const user = useUser();
  const query = useCall(publishingCalls.getInstrumentVersion, { params: { id: usePathParam('id') } });

  function show(version: InstrumentVersion): ReactNode {
    const edition = `${version.code} ${instruments.edition(version.version)}`;
    const crumbs = [
      ...adminCrumbs(user),
      { label: instruments.title, to: instrumentPaths.list },
      { label: edition, to: instrumentPaths.version(version.id) },
    ];
    return (
      <Page title={title ?? version.name} subject={edition} crumbs={crumbs} actions={actions?.(version)}>
        {children(version)}
      </Page>
    );
  }

  return <Loaded query={query}>{show}</Loaded>;
}
