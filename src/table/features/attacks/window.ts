// The window of a mob's attack.
import { actorFrom } from "../../../foundry/documents.ts";
import { candidates, knownName, nameOf, percent, surroundingsFor, t } from "../../base/index.ts";
import { documentOptions, modeOptions, openPanel, type SelectOption, type Tick, ticksOf } from "../../ui/index.ts";
import { notesFor } from "../use/index.ts";
import { attacksOf, type Mob, type MobPlay, type Part, prepare, prepareAll } from "./parts.ts";

interface MobView {
  rows: { name: string; attacks: SelectOption[]; chance: string; notes: string[]; isOutOfReach: boolean; part: Part }[];
  targets: SelectOption[];
  caught: Tick[];
  scene: string;
  modes: SelectOption[];
}

function sceneLine(actor: Actor | undefined): string {
  if (!actor) return "";
  const { visibility, situations } = surroundingsFor(actor);
  const all = [...(visibility === "clear" ? [] : [t(`POOL.Scene.Visibility.${visibility}`)]), ...situations];
  return all.length > 0 ? t("POOL.Mob.Scene", { all: all.join(", ") }) : "";
}

async function mobView(play: MobPlay, gameId: string, { parts, inBlast }: Mob): Promise<MobView> {
  const prepared = parts.map((part) => ({ part, attacks: prepare(play, part, () => true) }));
  const rows = prepared.map(async ({ part, attacks: [aimed] }) => ({
    name: nameOf(part.actor),
    attacks: attacksOf(play, part.actor),
    chance: aimed?.chance === undefined ? "–" : percent(aimed.chance),
    notes: await notesFor(aimed?.means ?? []),
    isOutOfReach: aimed?.isOutOfReach ?? false,
    part,
  }));
  const bystanders = new Set(prepared.flatMap(({ attacks }) => attacks.flatMap(({ victims }) => victims).slice(1)));
  const caught = [...bystanders].flatMap((id) => {
    const actor = actorFrom(id);
    return actor ? { id, label: knownName(actor) } : [];
  });
  const others = candidates(gameId).filter(({ uuid }) => !parts.some(({ actor }) => actor.uuid === uuid));
  return {
    rows: await Promise.all(rows),
    targets: documentOptions(others),
    caught: ticksOf(caught, inBlast),
    scene: sceneLine(parts[0]?.actor),
    modes: modeOptions(),
  };
}

export function askMob(play: MobPlay, gameId: string, mob: Mob): Promise<Mob | null> {
  return openPanel<Mob, Mob, MobView>({
    id: "mob",
    title: t("POOL.Mob.Title"),
    theme: gameId,
    width: 560,
    template: "table/volley/mob",
    state: mob,
    context: (state) => mobView(play, gameId, state),
    submit: {
      label: t("POOL.Roll"),
      icon: "fa-solid fa-dice",
      run(state) {
        prepareAll(play, state);
        return state;
      },
    },
  });
}
