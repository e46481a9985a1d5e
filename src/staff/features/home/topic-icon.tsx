import {
  type Icon,
  IconAlarm,
  IconCalendarEvent,
  IconClipboardCheck,
  IconClipboardList,
  IconClipboardX,
  IconDownload,
  IconEraser,
  IconFiles,
  IconHourglassEmpty,
  IconLicense,
  IconLock,
  IconMailExclamation,
  IconReceiptYen,
  IconSettings,
  IconUserQuestion,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { AlertKind } from '../../../contract/home.ts';
import classes from './home.module.css';

const icons: Record<AlertKind, Icon> = {
  pausedIds: IconLock,
  untrustedProxy: IconSettings,
  erasure: IconEraser,
  applications: IconClipboardCheck,
  declined: IconClipboardX,
  closing: IconAlarm,
  undelivered: IconMailExclamation,
  timedOut: IconHourglassEmpty,
  undecided: IconUserQuestion,
  opening: IconCalendarEvent,
  assigned: IconClipboardList,
  lowStock: IconLicense,
  unbilled: IconReceiptYen,
  unset: IconSettings,
  heldMail: IconMailExclamation,
  failedMail: IconMailExclamation,
  failedBatches: IconFiles,
  lockedAccount: IconLock,
  unopenedFiles: IconDownload,
};

/** These kinds get a calm colour, because nothing has gone wrong or is running out. */
const routine: AlertKind[] = ['undecided', 'opening', 'assigned', 'unopenedFiles', 'unset'];

export function TopicIcon({ kind }: { kind: AlertKind }): ReactNode {
  const Shape = icons[kind];
  return (
    <span className={classes.icon} data-routine={routine.includes(kind) || undefined}>
      <Shape size={20} aria-hidden />
    </span>
  );
}
