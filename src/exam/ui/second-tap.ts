import styles from './second-tap.module.css';

// A button often puts something new under the finger: the next page's button, a choice, a dialog's answer.
// The second half of a double tap must not press that, and a touch screen does not count clicks as a mouse does.

const cover = Object.assign(document.createElement('div'), { className: styles.cover });
cover.addEventListener('animationend', () => cover.remove());
// The focus stays where the new page put it.
cover.addEventListener('mousedown', (event) => event.preventDefault());

/** Covers the spot of a tap or click for a moment. */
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

/** A modal dialog lies over everything outside it, so the cover has to move in. */
export function carryCoverInto(dialog: HTMLDialogElement): void {
  if (cover.isConnected) dialog.append(cover);
}
