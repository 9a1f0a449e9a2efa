/** Safari clears a site's storage after a week away, but not its cookie. So the server keeps a copy. */

import { connection, failure, request } from "../device/api.js";
import { recall, remember, storageNews } from "../device/storage.js";

const KEYS = ["settings", "choices"];
/** What the server is known to have. Its absence says that the storage is new, or was cleared. */
const SPARE = "spare-settings";

const ours = () => Object.fromEntries(KEYS.map((key) => [key, recall(key) ?? {}]));

export function keepSpareSettings() {
  /** @type {Promise<unknown>} */
  let turn = Promise.resolve();
  const look = () => {
    turn = turn.then(() => (connection.isDown ? undefined : exchange().catch(failure)));
  };
  for (const key of KEYS) storageNews.addEventListener(key, look);
  connection.addEventListener("change", look);
  look();
}

async function exchange() {
  if (recall(SPARE) === null) await restore();
  const text = JSON.stringify(ours());
  // Where storage is refused, nothing was restored, and there is nothing to send.
  if ([text, null].includes(recall(SPARE))) return;
  await request("/api/settings", ours());
  remember(SPARE, text);
}

/** What has been set here meanwhile stands. */
async function restore() {
  const spare = await request("/api/settings");
  remember(SPARE, JSON.stringify(spare));
  for (const key of KEYS) {
    if (Object.keys(spare[key]).length) remember(key, { ...spare[key], ...recall(key) });
  }
}
