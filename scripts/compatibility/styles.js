/** The features that a style sheet uses. What lies inside `@supports` has asked first. */

import { readFileSync } from "node:fs";
import { parse, walk } from "css-tree";
import { entryOf, isKnown } from "./support.js";

/** @import { Use } from "./support.js" */

/** The data files each function under its type, such as `css.types.color.light-dark`. */
const FUNCTIONS = new Map(
  [
    "css.types.gradient",
    "css.types.image",
    "css.types.color",
    "css.types.easing-function",
    "css.types.basic-shape",
    "css.types.transform-function",
    "css.types",
  ].flatMap((type) => Object.keys(entryOf(type)).map((name) => [name, `${type}.${name}`])),
);

/** @param {string} file @returns {Use[]} */
export function featuresOfStyles(file) {
  const sheet = parse(readFileSync(file, "utf8"), { positions: true, parseCustomProperty: true });
  const uses = [];
  walk(sheet, function (node) {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    const prefixes =
      this.declaration || node.type === "Declaration"
        ? prefixesOf(this.declaration ?? node, this.block)
        : [];
    for (const feature of candidates(node, this).filter(isKnown)) {
      uses.push({ file, line: node.loc.start.line, feature, prefixes });
    }
  });
  return uses;
}

/** The names that the data might have for a node. @returns {string[]} */
function candidates(node, { rule, declaration, function: call }) {
  const property = `css.properties.${declaration?.property}`;
  const nesting = rule ? ["css.selectors.nesting"] : [];
  switch (node.type) {
    case "Rule":
      return nesting;
    // The parser gives up on a nested rule that does not begin with `&`.
    case "Raw":
      return node.value.includes("{") ? nesting : [];
    case "NestingSelector":
      return ["css.selectors.nesting"];
    case "Atrule":
      return [`css.at-rules.${node.name}`, ...nesting];
    case "Feature":
      return [`css.at-rules.media.${node.name}`];
    case "FeatureRange":
      return ["css.at-rules.media.range_syntax"];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      // A vendor's own selector is meant for that vendor alone.
      return node.name.startsWith("-") ? [] : [`css.selectors.${node.name}`];
    case "Declaration":
      return node.property.startsWith("-") ? [] : [`css.properties.${node.property}`];
    case "Identifier":
      if (call && node.name === "from") return [`${FUNCTIONS.get(call.name)}.relative_syntax`];
      return [`${property}.${node.name}`];
    case "Function":
      return [FUNCTIONS.get(node.name) ?? `${property}.${node.name}`];
    case "Dimension":
      return [`css.types.length.${node.unit}`];
    case "Operator":
      return node.value === "/" && !call ? [`${property}.alt_text`] : [];
    default:
      return [];
  }
}

/** The prefixes with which a block repeats this declaration. */
function prefixesOf({ property }, block) {
  return ["-webkit-", "-moz-"].filter((prefix) =>
    block?.children.some((other) => other.property === prefix + property),
  );
}
