// Stardust's side of the library.
import { systemOf } from "../../../foundry/documents.ts";
import { counted, say, t } from "../../../table/base/index.ts";
import { amountOf, carriedOf } from "../../../table/engine/index.ts";
import { type LibraryRules, openPicker } from "../../../table/features/index.ts";
import type { Sheet } from "../../../table/ui/index.ts";
import { SkillModel } from "../../data/items.ts";
import { describeOutcome, WeaponModel } from "../../data/weapon.ts";
import { HIT_QUALITIES } from "../../rules/hit.ts";

function weaponDetails(weapon: WeaponModel): string[] {
  const stat = weapon.poolStat();
  const pool = stat ? t(`STARDUST.Stat.${stat}`) : `${t("STARDUST.Weapon.FixedPool")} ${weapon.fixedPool}`;
  const outcomes = HIT_QUALITIES.toReversed().flatMap((quality) => {
    const outcome = weapon.outcomes[quality];
    const words = [describeOutcome(outcome), outcome.note].filter(Boolean).join(" · ");
    return words ? `${t(`STARDUST.Quality.${quality}`)}: ${words}` : [];
  });
  return [pool, ...outcomes];
}

export const library: LibraryRules = {
  costs(item) {
    const [points, price] = [systemOf(item, SkillModel)?.points, carriedOf(item)?.price];
    if (points) return [say(counted("POOL.Growth.Points", points))];
    return price ? [say(amountOf(undefined, price))] : [];
  },
  details(item) {
    const weapon = systemOf(item, WeaponModel);
    return weapon ? weaponDetails(weapon) : [];
  },
  own: ["points"],
  ownUnlessSet: ["key", "wear"],
  grants: {
    field: "grants",
    heading: "STARDUST.Library.Grants",
    add: "STARDUST.Library.AddGrant",
    hint: "STARDUST.Library.GrantsHint",
  },
};

export const browse = (sheet: Sheet<Actor>, type: string): Promise<unknown> =>
  openPicker(
    sheet,
    { title: t(`STARDUST.Library.List.${type}`), types: [type], takesOne: type === "stardustSpecies" },
    library,
  );
