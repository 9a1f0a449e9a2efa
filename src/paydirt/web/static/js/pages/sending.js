/** Any page sends what is unsent. One that shows the record is then out of date, and loads again. */

import { games, hasUnsentPlay } from "../device/games.js";
import { followNews } from "../device/news.js";
import { readOldOutboxes } from "../device/old-outbox.js";
import { sender } from "../device/sending.js";
import { find, write } from "../ui/dom.js";
import { counted } from "../ui/words.js";

const showsRecord = document.querySelector('meta[name="shows-record"]') !== null;
const waiting = () =>
  games.entries.filter((entry) => hasUnsentPlay(entry) && !entry.refusal).length;
let [news, mostWaiting] = ["", 0];

function update() {
  const count = waiting();
  mostWaiting = Math.max(mostWaiting, count);
  const isOutdated = showsRecord && mostWaiting && !count;
  if (isOutdated && !document.querySelector("dialog[open]")) return location.reload();
  const unsent = `${counted(count, "game")} on this device ${count === 1 ? "is" : "are"} still to be sent.`;
  write(find("#news"), `${news} ${count && sender.trouble ? unsent : ""}`.trim());
}

/** Settles once everything has been tried. */
export const firstSending = (async () => {
  await games.open();
  await readOldOutboxes();
  mostWaiting = waiting();
  await sender.start();
  const willReload = showsRecord && mostWaiting && !waiting();
  sender.addEventListener("change", update);
  update();
  if (willReload) return;
  followNews((text) => {
    news = text;
    update();
  });
})();
