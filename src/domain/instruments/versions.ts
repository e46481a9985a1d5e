/** Only an instrument's newest version is offered or retired. An older one stays superseded. */
export const versionStates = ['draft', 'offered', 'retired', 'superseded'] as const;
export type VersionState = (typeof versionStates)[number];

/** A pack comes with the product, from `PACKS_DIR`, or from an admin. */
export const packSources = ['shipped', 'folder', 'uploaded'] as const;
export type PackSource = (typeof packSources)[number];

export const packFileTypes = ['json', 'xlsx'] as const;
export type PackFileType = (typeof packFileTypes)[number];

export const packMegabytes = 5;
/** The limit for all of a pack's pictures together. It keeps a download small enough to upload again. */
export const pictureMegabytes = 2;

export interface PlacedError {
  /** Where the error is: a JSON path, or a sheet, row and column. It is empty for the file as a whole. */
  place: string;
  message: string;
}
