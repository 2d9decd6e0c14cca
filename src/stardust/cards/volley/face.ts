import { shownName, t } from "../../../table/base/index.ts";
import type { VolleyFace } from "../../../table/cards/index.ts";
import type { CheckData } from "../../checks/check.ts";
import { mayReroll } from "../check/reading.ts";

export const face: VolleyFace<CheckData> = {
  lineTemplate: "stardust/volley/line",
  heading({ actor, data: { subject, rollerName } }, isMob) {
    const target = subject ? shownName(subject.uuid, subject.name) : t("STARDUST.Card.NoTarget");
    return isMob ? t("POOL.Mob.Line", { attacker: shownName(actor, rollerName), target }) : target;
  },
  weapon: ({ label }) => label,
  buttons: (lines) =>
    lines.some(mayReroll)
      ? [{ action: "rerollEvery", label: t("STARDUST.Card.RerollAll"), icon: "fa-solid fa-rotate" }]
      : [],
};
