import { type ReactNode, useDeferredValue, useEffect, useMemo, useState } from 'react';
import { slipCalls } from '../../../../contract/slips.ts';
import { usePathParam } from '../../../ui/address.ts';
import { useAction, useCall } from '../../../ui/api/use-call.ts';
import { Loaded } from '../../../ui/loaded.tsx';
import { common } from '../../../ui/messages/common.ts';
import { Notice } from '../../../ui/notice.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { TestFrame } from '../../tests/test-frame.tsx';
import { slips as texts } from '../messages.ts';
import { PrintOptionFields } from '../print-option-fields.tsx';
import { draftSlips, type PrintOptions, type Slip, type Slips, sharedObstacle } from '../printout.ts';
import { ReissueButton } from '../reissue-button.tsx';
import { type Heading, SlipSheets } from '../slip-sheets.tsx';
import { PrintButton, SharedLink } from '../slip-tools.tsx';
import classes from '../slips.module.css';

const none: Slip[] = [];

/** Shows draft slips, which do not print. 印刷 records the slips as handed out, and prints the server's reply. */
function SlipPrinter({ testId, slips, ...heading }: Heading & { testId: string; slips: Slips }): ReactNode {
  const [chosen, setChosen] = useState<PrintOptions>({
    isPersonal: false,
    isMasked: false,
    range: { from: slips.items[0]?.number ?? 1, to: slips.items.at(-1)?.number ?? 1 },
  });
  const obstacle = sharedObstacle(slips, chosen.range);
  const options = useMemo(() => (obstacle ? { ...chosen, isPersonal: true } : chosen), [chosen, obstacle]);
  const draft = useMemo(() => draftSlips(slips.items, options), [slips.items, options]);

  const links = useAction(slipCalls.issueLinks);
  const shared = useAction(slipCalls.getSlips);
  const handOut = options.isPersonal ? links : shared;
  const [printout, setPrintout] = useState<Slip[]>();

  function startPrinting(): void {
    const params = { id: testId };
    const onSuccess = ({ items }: { items: Slip[] }): void => setPrintout([...items]);
    if (options.isMasked) onSuccess({ items: draft });
    else if (options.isPersonal) links.mutate({ params, body: options.range }, { onSuccess });
    else shared.mutate({ params, query: options.range }, { onSuccess });
  }

  function dropPrintout(): void {
    links.reset();
    shared.reset();
    setPrintout(undefined);
  }

  function choose(changed: PrintOptions): void {
    dropPrintout();
    setChosen(changed);
  }

  // Thousands of codes are drawn in the background. Meanwhile the earlier sheets are hidden from the printer.
  const wanted = printout ?? draft;
  const drawn = useDeferredValue(wanted, none);
  const isDrawn = drawn === wanted;
  useEffect(() => {
    if (drawn === printout) print();
  }, [drawn, printout]);

  return (
    <div className={classes.printer}>
      <Panel>
        <PrintOptionFields options={options} sharedObstacle={obstacle} onChange={choose} />
        {handOut.error && <Notice tone="error">{handOut.error.message}</Notice>}
        <PrintButton
          count={isDrawn && !handOut.isPending ? drawn.length : undefined}
          isLoopback={slips.isLoopback}
          onPrint={startPrinting}
        >
          <ReissueButton
            testId={testId}
            testName={heading.testName}
            range={options.range}
            onDone={dropPrintout}
          />
        </PrintButton>
      </Panel>
      <div className={classes.sheets} hidden={!isDrawn} data-draft={!printout || undefined}>
        <p className={classes.draftNote}>{texts.useButton}</p>
        <SlipSheets slips={drawn} sharedUrl={slips.url} {...heading} />
      </div>
    </div>
  );
}

export function SlipsPage(): ReactNode {
  const query = useCall(slipCalls.getSlips, {
    params: { id: usePathParam('testId') },
    query: { dryRun: 'true' },
  });

  return (
    <TestFrame title={texts.title}>
      {(test, customer) =>
        test.isClosedOut ? (
          <Notice tone="info">{texts.closedOut}</Notice>
        ) : (
          <Loaded query={query}>
            {(slips) => (
              <>
                {test.state === 'closed' && <Notice tone="warning">{texts.ended}</Notice>}
                <SharedLink slips={slips} />
                <SlipPrinter
                  key={test.id}
                  testId={test.id}
                  slips={slips}
                  companyName={customer.name}
                  testName={test.name}
                  period={common.period(test)}
                />
              </>
            )}
          </Loaded>
        )
      }
    </TestFrame>
  );
}
