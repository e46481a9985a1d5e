import { create } from 'qrcode';
import { memo, type ReactNode } from 'react';
import { withoutHonorific } from '../../../domain/japanese/names.ts';
import { slips as messages } from './messages.ts';
import { type Slip, slipsPerSheet } from './printout.ts';
import classes from './slips.module.css';

const texts = messages.slip;

// Scanners need four blank modules on every side of a QR code.
const quietZone = 4;

/** A QR code as one SVG path to be stroked one unit wide, in a square of `size` units. */
function drawQr(text: string): { size: number; path: string } {
  // The mask pattern is fixed, because scoring all eight is most of the work and a printout may have 10,000 codes.
  const { modules } = create(text, { errorCorrectionLevel: 'M', maskPattern: 2 });

  let path = '';
  for (let row = 0; row < modules.size; row++) {
    let runStart = 0;
    for (let column = 0; column <= modules.size; column++) {
      if (column < modules.size && modules.get(row, column)) continue;
      if (column > runStart) path += `M${runStart + quietZone} ${row + quietZone + 0.5}h${column - runStart}`;
      runStart = column + 1;
    }
  }
  return { size: modules.size + 2 * quietZone, path };
}

export interface Heading {
  companyName: string;
  testName: string;
  period: string;
}

type Common = Heading & { sharedUrl: string };

const sharedQrId = 'exam-link-qr';
const longIdLength = 10;

function Qr({ url, id }: { url: string; id?: string }): ReactNode {
  const { size, path } = drawQr(url);
  return (
    <svg id={id} aria-hidden="true" viewBox={`0 0 ${size} ${size}`}>
      <path d={path} stroke="#000" shapeRendering="crispEdges" />
    </svg>
  );
}

function SlipCard({ slip, sharedUrl, companyName, testName, period }: Common & { slip: Slip }): ReactNode {
  return (
    <article className={classes.slip}>
      <div className={classes.company}>
        <span>{companyName}</span>
        <span>{texts.seat(slip.number)}</span>
      </div>
      <div className={classes.test}>{testName}</div>
      <div>{`${texts.period} ${period}`}</div>
      <div className={classes.middle}>
        <div>
          {slip.name && <div className={classes.test}>{texts.addressee(withoutHonorific(slip.name))}</div>}
          <dl>
            <dt>{slip.isMasked ? texts.maskedId : texts.loginId}</dt>
            <dd data-long={slip.loginId.length > longIdLength || undefined}>{slip.loginId}</dd>
          </dl>
        </div>
        {slip.awaitsLink ? (
          <div className={classes.awaited}>{texts.awaitsLink}</div>
        ) : (
          <svg role="img" aria-label={texts.qrName}>
            {slip.url ? <Qr url={slip.url} /> : <use href={`#${sharedQrId}`} />}
          </svg>
        )}
      </div>
      <ol>
        <li>{texts.open}</li>
        <li>{slip.url || slip.awaitsLink ? texts.signInByLink : texts.signIn}</li>
      </ol>
      {!slip.awaitsLink && <div className={classes.url}>{slip.url ?? sharedUrl}</div>}
    </article>
  );
}

/** There may be 10,000 slips: the shared code is drawn once, and sheets off the screen are not laid out. */
export const SlipSheets = memo(function SlipSheets({
  slips,
  ...common
}: Common & { slips: Slip[] }): ReactNode {
  const sheets = Array.from({ length: Math.ceil(slips.length / slipsPerSheet) }, (_, index) =>
    slips.slice(index * slipsPerSheet, (index + 1) * slipsPerSheet),
  );

  return (
    <>
      <svg aria-hidden="true" className={classes.definitions}>
        <Qr id={sharedQrId} url={common.sharedUrl} />
      </svg>
      {sheets.map((sheet) => (
        <div key={sheet[0]?.number} className={classes.sheet}>
          {sheet.map((slip) => (
            <SlipCard key={slip.number} slip={slip} {...common} />
          ))}
        </div>
      ))}
    </>
  );
});
