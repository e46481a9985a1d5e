import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import type { TestDetail } from '../../../contract/tests.ts';
import type { Ability } from '../../../domain/access/abilities.ts';
import { useCan } from '../../ui/api/session.ts';
import { shell } from '../../ui/messages/shell.ts';
import { lastAddressOf } from '../../ui/shell/last-address.ts';
import { analysis } from '../analysis/messages.ts';
import { analysisPaths } from '../analysis/paths.ts';
import { batches } from '../batches/messages.ts';
import { batchPaths } from '../batches/paths.ts';
import { examinees } from '../examinees/messages.ts';
import { examineePaths } from '../examinees/paths.ts';
import { exportsPage } from '../exports/messages.ts';
import { exportPaths } from '../exports/paths.ts';
import { invitations } from '../invitations/messages.ts';
import { invitationPaths } from '../invitations/paths.ts';
import { norms } from '../norms/messages.ts';
import { normPaths } from '../norms/paths.ts';
import { paper } from '../paper/messages.ts';
import { paperPaths } from '../paper/paths.ts';
import { rosters } from '../rosters/messages.ts';
import { rosterPaths } from '../rosters/paths.ts';
import { slipPaths } from '../slips/paths.ts';
import { tests } from './messages.ts';
import { testPaths } from './paths.ts';
import classes from './test-tabs.module.css';

const texts = shell.testTabs;

interface TestPage {
  label: string;
  path: (customerId: string, testId: string) => string;
  access: Ability;
}

/** Every page about a test, under its tab. A tab opens the first of its pages that the user may. */
const testPages: Record<string, TestPage[]> = {
  [texts.examinees]: [{ label: examinees.list, path: examineePaths.list, access: 'examinees.read' }],
  [texts.invitations]: [
    { label: invitations.title, path: invitationPaths.ofTest, access: 'examinees.invite' },
    { label: tests.slips, path: slipPaths.ofTest, access: 'examinees.invite' },
  ],
  [texts.analysis]: [
    { label: analysis.title, path: analysisPaths.ofTest, access: 'analysis.read' },
    { label: norms.testTitle, path: normPaths.rescoring, access: 'tests.rescore' },
  ],
  [texts.files]: [
    { label: exportsPage.title, path: exportPaths.ofTest, access: 'results.export' },
    { label: batches.title, path: batchPaths.ofTest, access: 'reports.export' },
    { label: rosters.title, path: rosterPaths.import, access: 'rosters.import' },
    { label: paper.title, path: paperPaths.import, access: 'paper.import' },
  ],
  [texts.settings]: [
    { label: tests.edit.title, path: testPaths.edit, access: 'tests.manage' },
    { label: tests.copy.title, path: testPaths.copy, access: 'tests.create' },
    { label: tests.deletion.title, path: testPaths.delete, access: 'tests.delete' },
  ],
};

export interface TestTab {
  label: string;
  to: string;
  pages: { label: string; to: string }[];
  isCurrent: boolean;
}

/** The tabs that the user may open. None is current on a page about one person. */
export function useTestTabs({ id, customerId }: TestDetail): TestTab[] {
  const can = useCan();
  const { pathname } = useLocation();

  return Object.entries(testPages).flatMap(([label, all]) => {
    const pages = all
      .filter(({ access }) => can(access))
      .map((page) => ({ label: page.label, to: page.path(customerId, id) }));
    const isCurrent = pages.some(({ to }) => to === pathname);
    return pages[0] ? [{ label, to: pages[0].to, pages, isCurrent }] : [];
  });
}

export function TestTabs({ tabs, current }: { tabs: TestTab[]; current: TestTab }): ReactNode {
  const { pathname } = useLocation();

  return (
    <div className={classes.row}>
      <nav aria-label={texts.label} className={classes.tabs}>
        {tabs.map(({ label, to, isCurrent }) => (
          <Link key={to} to={lastAddressOf(to)} aria-current={isCurrent}>
            {label}
          </Link>
        ))}
      </nav>
      {current.pages.length > 1 && (
        <nav aria-label={texts.screens(current.label)} className={classes.pages}>
          {current.pages.map(({ label, to }) => (
            <Link key={to} to={lastAddressOf(to)} aria-current={to === pathname && 'page'}>
              {label}
            </Link>
          ))}
        </nav>
      )}
    </div>
  );
}
