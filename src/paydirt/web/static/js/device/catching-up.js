/** Bringing the device up to date with the record, as a table's page opens. */

import { failure, RequestError, request } from "./api.js";
import { games, isUnsent } from "./games.js";
import { readOldOutboxes } from "./old-outbox.js";

/** @import { Entry, StoredGame } from "./games.js" */

/**
 * Take in the record's open games, and let go of those that it has whole and has done with.
 * @param {StoredGame[] | null} given Those that came with the page, if any did.
 * @param {string | null} wanted A game to have even if it is over.
 */
export async function catchUp(given, wanted) {
  const receipts = new Set(games.entries.map(receiptOf));
  /** @type {StoredGame[] | RequestError} */
  const stored = given ?? (await request("/api/open-games").catch(failure));
  if (stored instanceof RequestError) return;
  const ids = new Set(stored.map(({ game }) => game.id));
  if (wanted && !ids.has(wanted) && games.entry(wanted)?.receipt !== null) {
    const game = await request(`/api/games/${wanted}/copy`).catch(failure);
    if (!(game instanceof RequestError)) stored.push(game);
    if (game.status !== 404) ids.add(wanted);
  }
  await games.absorb(stored);
  // A receipt that came after the question is later news than its answer.
  await games.drop(
    (entry) => !ids.has(entry.copy.id) && !isUnsent(entry) && receipts.has(receiptOf(entry)),
  );
  await readOldOutboxes();
}

/** @param {Entry} entry */
const receiptOf = ({ copy, receipt }) => `${copy.id} ${receipt?.token}`;
