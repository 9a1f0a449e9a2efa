/** Going back to the last position proved winnable. */

import { counted } from "../ui/words.js";

/** @import { Session } from "../session/session.js" */
/** @import { Advice } from "./advice.js" */

/** @param {Session} session @param {Advice} advice */
export async function rewind(session, advice) {
  const made = session.game.moves.length;
  /** @type {{rewound: number, exact: boolean} | null} */
  const way = await advice.consult("rewind");
  if (!way) return;
  if (way.rewound) session.dispatch(`rewind:${way.rewound}`);
  const moves = counted(made - session.game.moves.length, "move");
  const doubt = way.exact ? "" : " The solver could not decide the moves just after.";
  advice.show({
    tone: "winnable",
    title: [way.rewound ? `Rewound ${moves}` : "No need to rewind"],
    text: `You can still win from here.${doubt}`,
    note: way.rewound ? "Redo replays your moves." : "",
    offers: ["hint"],
  });
}
