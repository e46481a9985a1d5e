import { Button, Loader } from '@mantine/core';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import type { Query } from './api/use-call.ts';
import { common } from './messages/common.ts';
import { Notice } from './notice.tsx';
import { shellPaths } from './shell/paths.ts';
import classes from './ui.module.css';

export function Loading(): ReactNode {
  return (
    <div role="status" className={classes.loading}>
      <Loader size="sm" />
      {common.loading}
    </div>
  );
}

interface Props<Data> {
  query: Query<Data>;
  children: (data: Data) => ReactNode;
}

/** Shows a query's data once it is there. A failed refresh leaves the data, and any form, in place. */
export function Loaded<Data>({ query, children }: Props<Data>): ReactNode {
  const { data, error, isFetching, refetch } = query;

  // The server answers `not_found` for another company's record, so both codes lead to the same page.
  const code = error?.problem?.code;
  if (code === 'not_found' || code === 'forbidden') return <Navigate to={shellPaths.forbidden} replace />;

  const retry = (
    <Button variant="default" size="sm" loading={isFetching} onClick={() => refetch()}>
      {common.retry}
    </Button>
  );

  return (
    <>
      {error && (
        <Notice tone="error" action={retry}>
          {error.message}
        </Notice>
      )}
      {data === undefined ? !error && <Loading /> : children(data)}
    </>
  );
}
