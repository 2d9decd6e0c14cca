import { actorFrom } from "../../../foundry/documents.ts";
import { loadBundle } from "../../../foundry/templates.ts";
import { seesDetailsOf, shownName, signed, t } from "../../../table/base/index.ts";
import { type Card, isRoller, picturesOf } from "../../../table/cards/index.ts";
import { optionsOf, type SelectOption } from "../../../table/ui/index.ts";
import { type CheckData, warningsOf } from "../../checks/check.ts";
import { defenseOfTarget, type Target } from "../../checks/targets.ts";
import { conditionLabel } from "../../data/conditions.ts";
import { damageLabel, difficultyLabel, healingLabel, successesLabel } from "../../data/labels.ts";
import { damage, DAMAGE_MARGINS } from "../../rules/attack.ts";
import { DIFFICULTIES } from "../../rules/check.ts";
import { type DefensePart, defenseShares, guardFromCheck } from "../../rules/defense.ts";
import { healing } from "../../rules/recovery.ts";
import { harmLabel } from "../../settings.ts";
import { conditionOptions, harmedMeterOptions } from "../choices.ts";
import { type Line, type SideView, sideView } from "../side-view.ts";
import { type CheckCard, hasPassed, marginOf, successesOf } from "./reading.ts";

interface Verdict {
  tone: "pass" | "fail" | "";
  headline: string;
  detail: string;
}

/** The last three are for those who may know the Defense. */
interface TargetView {
  slot: number;
  name: string;
  outcome: string;
  isHit: boolean;
  defense?: string;
  switches?: (DefensePart & { index: number; amount: string; share: string; isOutdone: boolean })[];
  lines?: { label: string; share: string }[];
}

/** The GM's controls. */
interface Corrections {
  defenders: Target[] | false;
  difficulties: SelectOption[] | false;
  /** Labels the choice of no difficulty, which only a plain check has. */
  noDifficulty: string;
  pools: SelectOption[] | false;
  conditions: SelectOption[] | false;
}

interface CheckView {
  data: CheckData;
  pictures: string[];
  /** Whom it is for, unless each has a line, and what kind of roll it is. */
  facts: string[];
  side: SideView;
  verdict: Verdict;
  targets: TargetView[];
  loneTarget: TargetView | undefined;
  ladder: Line[];
  gm: Corrections | false;
  asksTarget: boolean;
  canRetarget: boolean;
  isGM: boolean;
}

const toneOf = (isGood: boolean): Verdict["tone"] => (isGood ? "pass" : "fail");

/** Against one target, what came of it is the headline. */
function verdictOn({ isHit, outcome, defense }: TargetView, card: CheckCard): Verdict {
  const count = successesLabel(successesOf(card));
  const detail = defense ? t("PDB6.Card.Against", { count, what: defense }) : count;
  return { tone: toneOf(isHit), headline: outcome, detail };
}

function verdict(card: CheckCard): Verdict {
  const { purpose, needed, targets, pool } = card.data;
  const successes = successesOf(card);
  const count = successesLabel(successes);
  if (purpose === "guard") {
    const value = guardFromCheck(successes);
    const headline = value > 0 ? t("PDB6.Card.Guard", { amount: signed(value) }) : t("PDB6.Card.NoGuard");
    return { tone: toneOf(value > 0), headline, detail: count };
  }
  if (purpose === "heal") {
    const amount = healing(successes);
    const detail = hasPassed(card) ? `${count} · ${t("PDB6.Card.Stabilises")}` : count;
    return {
      tone: toneOf(amount > 0 || hasPassed(card)),
      headline: healingLabel(amount, pool),
      detail,
    };
  }
  if (purpose === "attack") {
    if (needed === null || targets.length > 0)
      return { tone: successes > 0 ? "" : "fail", headline: count, detail: "" };
    const amount = damage(successes, needed - 1);
    const detail = t("PDB6.Card.Against", { count, what: t("PDB6.Defense.Total", { defense: needed - 1 }) });
    return { tone: toneOf(amount > 0), headline: damageLabel(amount, pool), detail };
  }
  if (needed === null) {
    const met = difficultyLabel(Math.min(successes, DIFFICULTIES.impossible));
    return successes > 0
      ? { tone: "", headline: count, detail: t("PDB6.Card.Meets", { difficulty: met }) }
      : { tone: "fail", headline: count, detail: "" };
  }
  const passed = hasPassed(card);
  const headline = passed ? t("PDB6.Card.Passed") : t("PDB6.Card.Failed");
  return { tone: toneOf(passed), headline, detail: t("PDB6.Card.Against", { count, what: difficultyLabel(needed) }) };
}

function targetView(card: CheckCard, target: Target): TargetView {
  const defense = defenseOfTarget(target);
  const amount = damage(successesOf(card), defense);
  const shown = {
    slot: target.slot,
    name: shownName(target.actor, target.name),
    isHit: amount > 0,
    outcome: damageLabel(amount, card.data.pool),
  };
  if (!seesDetailsOf(actorFrom(target.actor))) return shown;
  const shares = defenseShares(target.parts);
  const parts = target.parts.map((part, index) => ({
    ...part,
    index,
    amount: signed(part.value),
    isOutdone: part.on && shares[index] !== part.value,
    share: signed(shares[index] ?? 0),
  }));
  const extra = target.extra === 0 ? [] : [{ label: t("PDB6.Card.ExtraDefense"), share: signed(target.extra) }];
  return {
    ...shown,
    defense: t("PDB6.Defense.Total", { defense }),
    switches: game.user.isGM ? parts : [],
    lines: game.user.isGM ? extra : [...parts.filter(({ on }) => on), ...extra],
  };
}

/** With no target, the highest Defense against which each amount is dealt. */
function ladder(card: CheckCard): Line[] {
  return DAMAGE_MARGINS.map((margin, index) => ({ most: successesOf(card) - margin, amount: index + 1 }))
    .filter(({ most }) => most >= 0)
    .map(({ most, amount }) => ({ label: t("PDB6.Card.UpTo", { most }), amount: damageLabel(amount, card.data.pool) }));
}

function gmControls(card: CheckCard): Corrections {
  const { data } = card;
  const hasHit = data.targets.some((target) => damage(successesOf(card), defenseOfTarget(target)) > 0);
  const levels = [...new Set([...Object.values(DIFFICULTIES), ...(data.needed ? [data.needed] : [])])];
  return {
    difficulties:
      ["check", "heal", "deathSave"].includes(data.purpose) &&
      optionsOf(
        levels.sort((a, b) => a - b),
        difficultyLabel,
      ),
    noDifficulty: data.purpose === "check" ? t("PDB6.None") : "",
    defenders: data.purpose === "attack" && data.targets,
    pools: data.purpose === "attack" && harmedMeterOptions(data.pool),
    conditions: data.purpose === "attack" && hasHit && conditionOptions(data.condition),
  };
}

export async function checkView(card: Card<CheckData>): Promise<CheckView> {
  const { data } = card;
  const { isGM } = game.user;
  if (isGM) await loadBundle("pdb6/gm");
  const isAttack = data.purpose === "attack";
  const isAimed = isAttack || data.purpose === "heal";
  const lacksTarget = isAimed && data.targets.length === 0;
  const targets = isAttack ? data.targets.map((target) => targetView(card, target)) : [];
  const hasLines = targets.length > 1;
  const loneTarget = hasLines ? undefined : targets[0];
  const side = sideView({ ...data, warnings: warningsOf(data) }, card.actor, card.rolls[0], marginOf(card));
  const facts = [
    data.purpose === "guard" || data.purpose === "heal" ? t(`PDB6.Purpose.${data.purpose}`) : "",
    ...(hasLines ? [] : data.targets.map(({ actor, name }) => shownName(actor, name))),
    isAttack ? harmLabel(data.harm) : "",
    isAttack && data.condition ? conditionLabel(data.condition) : "",
  ];
  return {
    data,
    pictures: picturesOf(card.actor, data.name, data.title),
    facts: facts.filter(Boolean),
    side,
    verdict: loneTarget ? verdictOn(loneTarget, card) : verdict(card),
    targets,
    loneTarget,
    ladder: isAttack && lacksTarget && data.needed === null ? ladder(card) : [],
    asksTarget: lacksTarget && (isGM || (!isAttack && isRoller(game.user, card))),
    canRetarget: isAimed && !lacksTarget,
    isGM,
    gm: isGM && gmControls(card),
  };
}
