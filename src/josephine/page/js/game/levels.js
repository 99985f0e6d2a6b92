/** The levels that deals are graded into. */

export const LEVELS = /** @type {const} */ (["easy", "medium", "hard"]);

/**
 * The hard daily is saved with no level, as when it was the only one.
 * @param {{level: string | null, daily: string | null}} game
 */
export const levelOf = ({ level, daily }) => level ?? (daily && "hard");
