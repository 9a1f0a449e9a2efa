/** Lists the text and controls that a reader cannot get at. See lost_text.py. */
// biome-ignore lint/correctness/noUnusedVariables: lost_text.py calls it
function lostText() {
  const CONTROLS = "button, select, textarea, input, .icon, .glyph, progress";
  /** Rows that are meant to be swiped. Nothing else may scroll sideways. */
  const STRIPS = ".chips, #strip";
  const SLACK = 1.5;
  const AXES = [
    { low: "left", high: "right", overflow: "overflowX", scrolled: "scrollLeft" },
    { low: "top", high: "bottom", overflow: "overflowY", scrolled: "scrollTop" },
  ];
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const page = document.documentElement;
  const faults = new Set();
  const style = once((element) => {
    const { backgroundColor, clipPath, display, overflowX, overflowY, position } =
      getComputedStyle(element);
    return { backgroundColor, clipPath, display, overflowX, overflowY, position };
  });
  const boxOf = once((element) => element.getBoundingClientRect().toJSON());
  const isPainted = (element) => style(element).backgroundColor !== "rgba(0, 0, 0, 0)";
  const floats = (element) => /absolute|fixed|sticky/.test(style(element).position);
  const exceeds = (box, outer, { low, high }) =>
    box[low] < outer[low] - SLACK || box[high] > outer[high] + SLACK;

  function once(measure) {
    const known = new Map();
    return (element) => known.get(element) ?? known.set(element, measure(element)).get(element);
  }

  /** The element and those around it, as far as one that is fixed to the screen. */
  function lineage(element) {
    const isLast = element === root || style(element).position === "fixed";
    return isLast ? [element] : [element, ...lineage(element.parentElement)];
  }

  function isShown(element) {
    const isForScreenReaders = (each) => style(each).clipPath === "inset(50%)";
    return (
      element.checkVisibility({ visibilityProperty: true }) &&
      !element.closest(".skip, option") &&
      !lineage(element).some(isForScreenReaders)
    );
  }

  /** With no hyphen, and though the word would fit across half the screen. */
  function breaksAWord(node) {
    return [...node.data.matchAll(/\p{L}{2,}/gu)].some(({ 0: word, index }) => {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const pieces = [...range.getClientRects()].filter(({ width }) => width);
      const tops = new Set(pieces.map(({ top }) => top));
      // A hyphen has a box of its own.
      if (tops.size < 2 || pieces.length > tops.size) return false;
      return pieces.reduce((sum, { width }) => sum + width, 0) < innerWidth / 2;
    });
  }

  /** Each line of text, less the room that a font keeps above and below its letters. */
  function lines() {
    const found = [];
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      let element = node.parentElement;
      while (style(element).display === "contents") element = element.parentElement;
      if (!node.data.trim() || !isShown(element)) continue;
      const range = new Range();
      range.selectNodeContents(node);
      const name = `"${node.data.trim().slice(0, 30)}"`;
      const boxes = range.getClientRects();
      if (boxes.length > 1 && breaksAWord(node)) faults.add(`broken word: ${name}`);
      for (const { left, right, top, bottom, height } of boxes) {
        const box = { left, right, top: top + height / 5, bottom: bottom - height / 5 };
        found.push({ node, name, box, around: lineage(element) });
      }
    }
    return found;
  }

  function controls() {
    return [...root.querySelectorAll(CONTROLS)].filter(isShown).map((node) => {
      const owner = node.closest("button, a, label") ?? node;
      const words = node.id || owner.ariaLabel || owner.textContent.trim().slice(0, 30);
      const around = lineage(node).slice(1);
      return { node, name: `<${node.localName} ${words}>`, box: { ...boxOf(node) }, around };
    });
  }

  /** Follows a box outwards along one axis, and trims it to the part that is now in view. */
  function follow({ node, name, box, around }, axis) {
    const { low, high, overflow, scrolled } = axis;
    let reach = { ...box };
    for (const element of around) {
      const outer = boxOf(element);
      // Unless <html> has its own, the body's overflow is the window's.
      const isWindows = element === document.body && style(page)[overflow] === "visible";
      const scrolls = !isWindows && /auto|scroll/.test(style(element)[overflow]);
      if (scrolls && (low === "top" || element.matches(STRIPS))) {
        if (reach[low] + element[scrolled] < outer[low] - SLACK) faults.add(`cut off: ${name}`);
        box[low] = Math.max(box[low], outer[low]);
        box[high] = Math.min(box[high], outer[high]);
        reach = outer;
      } else if (exceeds(reach, outer, axis)) {
        if (style(element)[overflow] !== "visible") faults.add(`cut off: ${name}`);
        else if (isPainted(element) || element.matches("button, label, td, th")) {
          faults.add(`spills out: ${name}`);
        }
      }
    }
    const isPinned = style(around.at(-1) ?? node).position === "fixed";
    const [top, bottom] = isPinned ? [0, innerHeight] : [-scrollY, page.scrollHeight - scrollY];
    const screen = { left: 0, right: page.clientWidth, top, bottom };
    if (exceeds(reach, screen, axis)) faults.add(`off the screen: ${name}`);
  }

  /** What floats on a ground of its own is meant to cover what is under it. */
  const layerOf = ({ around }) =>
    around.find((each) => each.matches(".prompts > *") || (floats(each) && isPainted(each)));

  function collide(one, other) {
    const shared = ({ low, high }) =>
      Math.min(one.box[high], other.box[high]) - Math.max(one.box[low], other.box[low]);
    if (one.node === other.node || AXES.some((axis) => shared(axis) <= SLACK)) return false;
    const holds = (outer, inner) =>
      (outer.node.localName === "input" ? outer.node.closest("label") : outer.node)?.contains(
        inner.node,
      );
    // A close button's target is wider than its cross, and the slider's than its track.
    const isRoomy = ({ node }) => node.matches?.(".close, [type=range]");
    if (holds(one, other) || holds(other, one) || isRoomy(one) || isRoomy(other)) return false;
    return layerOf(one) === layerOf(other);
  }

  const items = [...lines(), ...controls()];
  for (const item of items) for (const axis of AXES) follow(item, axis);
  items.forEach((one, at) => {
    for (const other of items.slice(at + 1)) {
      if (collide(one, other)) faults.add(`overlapping: ${one.name} and ${other.name}`);
    }
  });
  const stuck = [...root.children].flatMap((child) => [child, ...child.children]);
  const heights = stuck.map((each) => (style(each).position === "sticky" ? each.offsetHeight : 0));
  if (heights.reduce((sum, height) => sum + height, 0) > innerHeight * 0.6) {
    faults.add("no room to scroll between the parts that stick");
  }
  return [...faults];
}
