// Attacks on several targets, or by several attackers.
import { type Volley, volleyOf } from "../../../table/cards/index.ts";
import { faceOf } from "../../../table/rolls/index.ts";
import type { CheckData } from "../../checks/check.ts";
import { GAME_ID } from "../../settings.ts";
import { checkCard } from "../check/card.ts";

export const volleyCard = volleyOf(checkCard, {
  type: "stardustVolley",
  loadFace: () => import("./face.ts"),
  actions: faceOf<Volley<CheckData>>(GAME_ID, "stardustCheck", ["rerollEvery"]).actions,
});
