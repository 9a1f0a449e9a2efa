/** Where a private link leads. Its token is in the address's fragment, which reaches no server. */

import { request } from "../session/api.js";
import { openDialog } from "../ui/dialogs.js";
import { find, write } from "../ui/dom.js";
import { report } from "./outcome.js";

const join = find("#join");

function offerToJoin() {
  const token = new URLSearchParams(location.hash.slice(1)).get("transfer");
  if (!token) return;
  // A secret should not stay in the address bar, to be bookmarked or shared by mistake.
  history.replaceState(null, "", location.pathname);
  write(find("#claim .outcome"), "");
  join.onclick = () =>
    report(join, async () => {
      await request("/api/record/claim", { token });
      location.reload();
      return "Joined.";
    });
  openDialog("#claim");
}

offerToJoin();
addEventListener("hashchange", offerToJoin);
