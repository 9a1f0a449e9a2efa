/** Going back to the last position proved winnable. */

import { counted } from "../ui/words.js";

/** @import { View } from "../session/api.js" */
/** @import { Session } from "../session/session.js" */
/** @import { Advice } from "./advice.js" */

/** @param {Session} session @param {Advice} advice */
export async function rewind(session, advice) {
  const made = session.game.moves.length;
  /** @type {View & {rewound: number, exact: boolean} | null} */
  const view = await advice.send("rewind");
  if (!view) return;
  session.adopt(view);
  const moves = counted(made - session.game.moves.length, "move");
  const doubt = view.exact ? "" : " The solver could not decide the moves just after.";
  advice.show({
    tone: "winnable",
    title: [view.rewound ? `Rewound ${moves}` : "No need to rewind"],
    text: `You can still win from here.${doubt}`,
    note: view.rewound ? "Redo replays your moves." : "",
    offers: ["hint"],
  });
}
