/** What the oldest supported browsers have, according to MDN's browser-compat-data. */

import { createRequire } from "node:module";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** The README names these too. */
const OLDEST = { safari: "16.4", safari_ios: "16.4", firefox: "115", firefox_android: "115" };

/**
 * A feature in use, by its name in the data. `prefixes` are those that it is also written with.
 * @typedef {{file: string, line: number, feature: string, prefixes?: string[]}} Use
 */

/** @param {string} feature Such as `css.selectors.has`. */
export function entryOf(feature) {
  const step = (entry, key) => (entry && Object.hasOwn(entry, key) ? entry[key] : undefined);
  return feature.split(".").reduce(step, data);
}

/** @param {string} feature */
export const isKnown = (feature) => entryOf(feature)?.__compat !== undefined;

/** @param {string} feature @param {string[]} [prefixes] @returns {string[]} Their names. */
export function browsersWithout(feature, prefixes = []) {
  const { support } = entryOf(feature).__compat;
  const has = (browser, version) =>
    [support[browser]].flat().some((span) => covers(span, version, prefixes));
  return Object.entries(OLDEST)
    .filter(([browser, version]) => !has(browser, version))
    .map(([browser, version]) => `${data.browsers[browser].name} ${version}`);
}

/** @param {any} span @param {string} version @param {string[]} prefixes */
function covers(span, version, prefixes) {
  const { version_added: added, version_removed: removed, flags, alternative_name, prefix } = span;
  if (flags || alternative_name || (prefix && !prefixes.includes(prefix))) return false;
  return hasReached(version, added) && !hasReached(version, removed);
}

/** @param {string} version @param {string | false | undefined} release Such as `≤11` or `preview`. */
function hasReached(version, release) {
  if (!release || release === "preview") return false;
  return version.localeCompare(release.replace("≤", ""), "en", { numeric: true }) >= 0;
}
