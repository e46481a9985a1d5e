export const minNormSize = 200;

/** The most people that one norm or one item analysis reads. */
export const maxStudySize = 50_000;

/** A group needs ten people to get figures, because a smaller one's would reveal individuals and prove little. */
export const minGroupSize = 10;

export const maxComparedGroups = 30;

/** Proposed weights are cross-validated in five folds, so each group needs five people. */
export const foldCount = 5;

/** Proposed weights get a warning when either group has under 30 people, because they may be luck. */
export const steadyGroupSize = 30;

/** A comparison shows at most five people, because the chart has five marker shapes. */
export const maxCandidates = 5;
