/** When the computer's game may be seen, and whose game it is. */

/** @import { Session } from "../session/session.js" */
/** @import { Settings } from "../ui/settings.js" */

/** Whether seeing the computer's game would spoil nothing. @param {Session} session */
export const isOver = ({ status, copy }) => status !== "playing" || copy.decided_at !== null;

/**
 * A game that is decided keeps the opponent that it was played against, or none.
 * @param {Session} session @param {Settings} settings
 */
export function opponentOf({ copy }, settings) {
  const wanted = String(settings.get("opponent"));
  if (wanted === "off") return null;
  return copy.decided_at === null ? wanted : copy.notes.opponent;
}
