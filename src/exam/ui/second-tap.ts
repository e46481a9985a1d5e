import styles from './second-tap.module.css';

// A button often puts something new under the finger, such as the next page's button or a dialog. An
// invisible cover catches the second tap of a double tap, because touch screens do not count clicks as a
// mouse does.

const cover = Object.assign(document.createElement('div'), { className: styles.cover });
cover.addEventListener('animationend', () => cover.remove());
// A tap on the cover must not move the focus from where the new page put it.
cover.addEventListener('mousedown', (event) => event.preventDefault());

/** Covers the spot of a tap or click for half a second. */
export function absorbSecondTap({
  clientX,
  clientY,
  detail,
}: Pick<MouseEvent, 'clientX' | 'clientY' | 'detail'>): void {
  const isByKeyboard = detail === 0;
  if (isByKeyboard) return;
  cover.style.translate = `${clientX}px ${clientY}px`;
  document.body.append(cover);
}

/** Moves the cover into a modal dialog, which would otherwise lie on top of it. */
export function carryCoverInto(dialog: HTMLDialogElement): void {
  if (cover.isConnected) dialog.append(cover);
}
