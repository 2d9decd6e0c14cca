// What the GM screen does to its selected rows, one bar for each game.
import { counted, type GameInfo, partyOf, readNumber, say, t, wantsDialog } from "../../base/index.ts";
import type { GamePlay, Tool } from "../../rolls/index.ts";
import type { OptionGroup, SelectOption } from "../../ui/index.ts";
import { openRequest } from "../requests/index.ts";
import { dealToAll, rollForAll, setStatusOfAll } from "../tokens/group.ts";
import { joinFight } from "../tracker/join.ts";
import { rollablesOf } from "../use/rollables.ts";

/** What is typed and chosen in a bar. */
type Entries = Record<"amount" | "kind" | "status" | "roll", string>;

/** Each job's buttons are folded away, but for those that every fight needs. */
const JOBS = ["fight", "prepare", "between"] as const;
type Job = (typeof JOBS)[number];

function jobOf({ scope, prepares }: Tool): Job {
  if (scope === "actors") return "fight";
  return prepares ? "prepare" : "between";
}

const chosen = <T extends { id: string }>(options: readonly T[], id: string): T | undefined =>
  options.find((option) => option.id === id) ?? options[0];

export interface BarView {
  id: string;
  label: string;
  /** How many rows are selected, or blank. */
  whom: string;
  entries: Entries;
  kinds: SelectOption[];
  statuses: SelectOption[];
  rolls: OptionGroup[];
  canRequest: boolean;
  folds: { id: Job; label: string; isOpen: boolean; tools: Tool[] }[];
}

export class ActionBar {
  readonly entries: Entries = { amount: "1", kind: "", status: "", roll: "" };
  readonly game: GameInfo;
  readonly play: GamePlay;
  #unfolded = "";

  constructor(game: GameInfo, play: GamePlay) {
    this.game = game;
    this.play = play;
  }

  get #statuses(): GameInfo["statuses"] {
    return this.game.statuses.filter(({ derived }) => !derived);
  }

  view(actors: Actor[]): BarView {
    const [first] = actors;
    const rollables = Map.groupBy(first ? rollablesOf(this.play, first) : [], ({ group }) => group);
    const { id, label } = this.game;
    const tools = this.play.tools();
    return {
      id,
      label: t(label),
      whom: first ? say(counted("POOL.Screen.Selected", actors.length)) : "",
      entries: this.entries,
      kinds: this.play.amounts(),
      statuses: this.#statuses.map((status) => ({ id: status.id, label: t(status.label) })),
      rolls: [...rollables].map(([group, options]) => ({ label: group, options })),
      canRequest: this.play.requests !== undefined,
      folds: JOBS.filter((job) => job !== "fight" || first).map((job) => ({
        id: job,
        label: t(`POOL.Screen.Job.${job}`),
        isOpen: job === this.#unfolded,
        tools: tools.filter((tool) => jobOf(tool) === job),
      })),
    };
  }

  /** Opens one job's buttons in place of the other's, or closes them. */
  toggleFold(job: string): void {
    this.#unfolded = this.#unfolded === job ? "" : job;
  }

  async #rehearse(actors: Actor[]): Promise<void> {
    await (await import("../forecast/window.ts")).rehearseChosen(this.game.id, actors);
  }

  act({ bar: action, tool: toolId }: DOMStringMap, actors: Actor[], event: MouseEvent): unknown {
    const { play, entries } = this;
    const orParty = actors.length > 0 ? actors : partyOf(this.game.id);
    if (action === "request") return openRequest({ game: this.game.id, actors: orParty });
    if (action === "fight") return joinFight(orParty);
    if (action === "rehearse") return this.#rehearse(actors);
    if (action === "tool") {
      const tool = play.tools().find(({ id }) => id === toolId);
      return tool?.run(tool.scope === "party" ? orParty : actors);
    }
    if (action === "roll") {
      const rollable = actors[0] && chosen(rollablesOf(play, actors[0]), entries.roll);
      return rollable && rollForAll(play, actors, rollable, wantsDialog(event));
    }
    if (action === "set" || action === "clear") {
      const status = chosen(this.#statuses, entries.status);
      return status && setStatusOfAll(actors, status, action === "set");
    }
    const kind = chosen(play.amounts(), entries.kind);
    const sign = action === "heal" ? -1 : 1;
    return kind && dealToAll(actors, kind, sign * readNumber(entries.amount, { min: 1 }));
  }
}
