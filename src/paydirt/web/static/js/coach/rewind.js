/** Going back to the last position proved winnable. */

import { plansFor } from "../offline/supply.js";
import { counted } from "../ui/words.js";
import { turnsBack } from "./device/index.js";

/** @import { Table } from "../table.js" */
/** @import { Advice } from "./advice.js" */
/** @import { Verdicts } from "./verdicts.js" */

const FAIR_HINTS_CAN_LOSE = "A fair hint may lose again. A full one sees the face-down cards.";

/** @param {Table} table @param {Advice} advice @param {Verdicts} verdicts */
export async function rewind({ session, settings }, advice, verdicts) {
  const made = session.game.moves.length;
  /** @type {{rewound: number, exact: boolean, doubt?: string} | null} */
  const way = await advice.consult("rewind", {}, () => {
    const rewound = turnsBack(session.game, plansFor(session.copy));
    const doubt = " With a connection, a later position might be proved too.";
    return rewound === null ? null : { rewound, exact: !rewound, doubt };
  });
  if (!way) return;
  if (way.rewound) session.dispatch(`rewind:${way.rewound}`);
  verdicts.note("winnable");
  // The fair hint that lost would only be given again.
  const hasLostFairly = way.rewound && settings.get("fairHints") && session.copy.hints;
  const moves = counted(made - session.game.moves.length, "move");
  const doubt = way.exact
    ? ""
    : (way.doubt ?? " The solver could not decide the moves just after.");
  advice.show({
    tone: "winnable",
    title: [way.rewound ? `Rewound ${moves}` : "No need to rewind"],
    text: `You can still win from here.${doubt}`,
    note: hasLostFairly ? FAIR_HINTS_CAN_LOSE : way.rewound ? "Redo replays your moves." : "",
    offers: [hasLostFairly ? "fullHint" : "hint"],
  });
}
