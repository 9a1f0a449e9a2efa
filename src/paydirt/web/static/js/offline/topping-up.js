/** Fetching deals and their proofs while there is a connection. No deal waits for any of it. */

import { connection, failure, request } from "../device/api.js";
import { games } from "../device/games.js";
import { sender } from "../device/sending.js";
import {
  changeSupply,
  proofKey,
  readSupply,
  rulesName,
  supply,
  supplyNews,
  today,
} from "./supply.js";

/** @import { HeldDeal } from "./supply.js" */

/** The server works proofs out when it has nothing else to do, so asking again slows down. */
const ASK_AGAIN_MS = [500, 1000, 2000, 3000, 4000, 4000, 4000, 8000, 8000, 15_000, 30_000, 60_000];

export function keepToppedUp() {
  let [timer, tries, isBusy] = [0, 0, false];
  let wanted = "";

  async function topUp() {
    if (isBusy || connection.isDown) return;
    clearTimeout(timer);
    isBusy = true;
    const fault = await fetchDeals().then(fetchProofs).catch(failure);
    isBusy = false;
    const isDone = !fault && supply().fullOn === today() && !unproved().length;
    document.body.dataset.supply = isDone ? "full" : supply().deals.length ? "unproved" : "";
    const wait = ASK_AGAIN_MS[Math.min(tries++, ASK_AGAIN_MS.length - 1)];
    if (!isDone) timer = setTimeout(topUp, wait);
  }

  /** Begin afresh once there is something new to fetch. */
  function look() {
    const now = `${supply().fullOn === today()} ${ownDeals()} ${connection.isDown}`;
    if (now === wanted) return;
    [wanted, tries] = [now, 0];
    topUp();
  }

  supplyNews.addEventListener("change", look);
  connection.addEventListener("change", look);
  games.subscribe(look);
  readSupply();
}

async function fetchDeals() {
  const { deals, used, fullOn } = await readSupply();
  if (fullOn === today()) return;
  // The server must know which deals have been played, or it would hand them out again.
  await sender.sendAll();
  const held = byRules(deals.filter(({ grade }) => grade));
  /** @type {HeldDeal[]} */
  const fresh = await request("/api/supply", { today: today(), held, used });
  await changeSupply((latest) => {
    const isSame = JSON.stringify([latest.deals, latest.used]) === JSON.stringify([deals, used]);
    return isSame ? { deals: fresh, fullOn: today() } : {};
  });
}

async function fetchProofs() {
  const wanted = unproved();
  if (!wanted.length) return;
  /** @type {Record<string, Record<string, string>>} */
  const ready = await request("/api/proofs", { deals: byRules(wanted) });
  const fetched = Object.entries(ready).flatMap(([rules, plans]) =>
    Object.entries(plans).map(([number, plan]) => [proofKey(rules, number), plan]),
  );
  await changeSupply(({ deals, proofs }) => {
    const keys = new Set([...deals, ...provenGames()].map((d) => proofKey(d.rules, d.number)));
    return {
      proofs: Object.fromEntries(
        [...Object.entries(proofs), ...fetched].filter(([k]) => keys.has(k)),
      ),
    };
  });
}

/** The player's own games first, the latest foremost. */
function unproved() {
  const { deals, proofs } = supply();
  return [...provenGames(), ...deals].filter(
    ({ rules, number }) => !proofs[proofKey(rules, number)],
  );
}

function provenGames() {
  const proven = games.entries.filter(({ copy }) => copy.grade || copy.daily).reverse();
  return proven.map(({ copy }) => ({ rules: rulesName(copy), number: Number(copy.number) }));
}

const ownDeals = () =>
  provenGames()
    .map(({ number }) => number)
    .sort();

/** @param {{rules: string, number: number}[]} deals */
function byRules(deals) {
  /** @type {Record<string, number[]>} */
  const numbers = {};
  for (const { rules, number } of deals) numbers[rules] = [...(numbers[rules] ?? []), number];
  return numbers;
}
