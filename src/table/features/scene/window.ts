// The window in which the GM sets a scene's visibility and situations.
import { isSameName, plainTyping } from "../../../math/names.ts";
import { namesSituation } from "../../../math/situations.ts";
import {
  activeMap,
  allActors,
  holdsIn,
  MAX_NAME_LENGTH,
  notify,
  playedGames,
  Refusal,
  type Surroundings,
  surroundingsOf,
  t,
  viewedScene,
  VISIBILITIES,
} from "../../base/index.ts";
import { changedAs, postNote, saveSurroundings, sceneWithId } from "../../cards/index.ts";
import { isSame } from "../../engine/index.ts";
import { type NamedSituation, playOf } from "../../rolls/index.ts";
import { openPanel, optionsOf, type SelectOption } from "../../ui/index.ts";

const MAX_SITUATIONS = 20;
const SOURCES_NAMED = 3;

/** `others` is the box for situations that are not listed. */
type State = Surroundings & { others: string };

interface SceneView {
  where: string;
  visibilities: SelectOption[];
  rows: { name: string; on: boolean; isImplied: boolean; effect: string }[];
  typed: { name: string; effect: string }[];
}

const distinct = (names: readonly string[]): string[] =>
  names.filter((name, at) => names.findIndex((other) => isSameName(name, other)) === at);

const typedIn = ({ others }: State): string[] =>
  distinct(
    plainTyping(others)
      .split(/[,;、]/)
      .map(plainTyping),
  );

async function namedInWorld(): Promise<NamedSituation[]> {
  const actors = allActors();
  const items = [...game.items, ...actors.flatMap((actor) => actor.items.contents)];
  const plays = await Promise.all(playedGames().map(({ id }) => playOf(id)));
  const named = await Promise.all(plays.map(async (play) => (await play.situations?.(actors, items)) ?? []));
  // Copies of one enemy all name the same.
  return [...new Map(named.flat().map((one) => [JSON.stringify(one), one])).values()];
}

/** What a situation would tick, so that a misspelt one shows at once. */
function effectOf(name: string, named: readonly NamedSituation[]): string {
  const sources = [...new Set(named.filter(({ when }) => namesSituation(when, [name])).map(({ source }) => source))];
  if (sources.length === 0) return t("POOL.Scene.TicksNothing");
  return [...sources.slice(0, SOURCES_NAMED), ...(sources.length > SOURCES_NAMED ? ["…"] : [])].join(", ");
}

/** A row that other words already name holds in rolls, so it is ticked for as long as they stay. */
function tickOf(name: string, state: State): { on: boolean; isImplied: boolean } {
  const isTicked = state.situations.includes(name);
  const isImplied = !isTicked && namesSituation(name, [...state.situations, ...typedIn(state)]);
  return { on: isTicked || isImplied, isImplied };
}

function chosenIn(state: State): Surroundings {
  const situations = distinct([...state.situations, ...typedIn(state)]);
  if (situations.some(({ length }) => length > MAX_NAME_LENGTH))
    throw new Refusal("POOL.Scene.TooLong", { max: MAX_NAME_LENGTH });
  return { visibility: state.visibility, situations };
}

async function change(id: string, from: Surroundings, to: Surroundings): Promise<void> {
  const scene = sceneWithId(id);
  const before = surroundingsOf(scene);
  const after = changedAs(before, from, to);
  if (after.situations.length > MAX_SITUATIONS) throw new Refusal("POOL.Scene.TooMany", { max: MAX_SITUATIONS });
  if (isSame(before, after)) return;
  await saveSurroundings(scene, after);
  const title = scene?.name ?? t("POOL.Scene.NoMap");
  const facts = [t(`POOL.Scene.Visibility.${after.visibility}`), ...after.situations];
  const sceneChange = { scene: id, before, after, undoneBy: "" };
  const posting = postNote({ game: "", title, facts, sceneChange }, { mode: "gm" });
  await posting.catch(() => notify(t("POOL.Refusal.NoReceipt")));
}

/** For the map in view, or with the canvas off the active one, or else for a table with no map. */
export async function askSurroundings(): Promise<void> {
  if (!game.user.isGM) return;
  const scene = viewedScene() ?? activeMap();
  const opened = surroundingsOf(scene);
  const named = await namedInWorld();
  // "In the dark" needs no row of its own, since the visibility says it.
  const isCovered = (when: string): boolean =>
    VISIBILITIES.some((visibility) => holdsIn({ ...opened, visibility }, when));
  const suggested = named.map(({ when }) => when).filter((when) => !isCovered(when));
  const names = distinct([
    ...opened.situations,
    ...suggested.toSorted((one, other) => one.localeCompare(other, game.i18n.lang)),
  ]);
  const listed = names.map((name) => ({ name, effect: effectOf(name, named) }));
  await openPanel<State, void, SceneView>({
    id: "surroundings",
    title: t("POOL.Scene.Title"),
    theme: "table",
    width: 440,
    template: "table/scene/window",
    state: { ...structuredClone(opened), others: "" },
    context: (state) => ({
      where: scene ? t("POOL.Scene.Where", { name: scene.name }) : t("POOL.Scene.WhereNoMap"),
      visibilities: optionsOf(VISIBILITIES, (id) => t(`POOL.Scene.Visibility.${id}`)),
      rows: listed.map((row) => ({ ...row, ...tickOf(row.name, state) })),
      typed: typedIn(state).map((name) => ({ name, effect: effectOf(name, named) })),
    }),
    submit: {
      label: t("POOL.Setup.Save"),
      icon: "fa-solid fa-check",
      run: (state) => change(scene?.id ?? "", opened, chosenIn(state)),
    },
  });
}
