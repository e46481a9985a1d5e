// Lengths are in points, measured from the top left of the page.

/** The colours differ in lightness, so that a greyscale print loses nothing. */
export const colours = {
  accent: '#0b6b6b',
  accentSoft: '#b7d8d6',
  accentWash: '#eff6f5',
  greyWash: '#e9ecec',
  ink: '#1c2526',
  muted: '#515d5f',
  guide: '#7d898b',
  rule: '#d0d8d8',
  paper: '#ffffff',
};

export const paper = { width: 595.28, height: 841.89, margin: 40 };

/** The area that blocks flow in. The footer sits below it. */
export const body = { width: paper.width - 2 * paper.margin, height: 752 };
