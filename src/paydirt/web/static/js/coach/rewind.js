/** Going back to the last position proved winnable. */

import { plansFor } from "../offline/supply.js";
import { counted } from "../ui/words.js";
import { turnsBack } from "./device/index.js";

/** @import { Session } from "../session/session.js" */
/** @import { Advice } from "./advice.js" */

/** @param {Session} session @param {Advice} advice */
export async function rewind(session, advice) {
  const made = session.game.moves.length;
  /** @type {{rewound: number, exact: boolean, doubt?: string} | null} */
  const way = await advice.consult("rewind", {}, () => {
    const rewound = turnsBack(session.game, plansFor(session.copy));
    const doubt = " With a connection, a later position might be proved too.";
    return rewound === null ? null : { rewound, exact: !rewound, doubt };
  });
  if (!way) return;
  if (way.rewound) session.dispatch(`rewind:${way.rewound}`);
  const moves = counted(made - session.game.moves.length, "move");
  const doubt = way.exact
    ? ""
    : (way.doubt ?? " The solver could not decide the moves just after.");
  advice.show({
    tone: "winnable",
    title: [way.rewound ? `Rewound ${moves}` : "No need to rewind"],
    text: `You can still win from here.${doubt}`,
    note: way.rewound ? "Redo replays your moves." : "",
    offers: ["hint"],
  });
}
