/** When the menu shows the test's video. */
export const videoModes = { always: 1, afterAllParts: 2, never: 3 } as const;
type VideoMode = (typeof videoModes)[keyof typeof videoModes];

export function showsVideo(mode: VideoMode, hasEndedAllParts: boolean): boolean {
  return mode === videoModes.always || (mode === videoModes.afterAllParts && hasEndedAllParts);
}
