// The columns of an item's Use section.
import { games, MAX_AMOUNT, t } from "../../../base/index.ts";
import { type Amounts, RECIPIENTS, SPENDS, type Usage } from "../../../engine/index.ts";
import { type Dial, type Heading, playOf, type Sketch } from "../../../rolls/index.ts";
import { amountIn } from "../../use/reading.ts";
import { newUsage } from "../../use/section.ts";
import { commonHeading } from "./common.ts";
import {
  choiceColumn,
  fieldAt,
  type FieldColumn,
  flagColumn,
  noOption,
  numberColumn,
  setField,
  textColumn,
} from "./fields.ts";
import { filledHeading, findOption, heading, readAmount, readFigure, readList, readOption } from "./values.ts";

const usageIn = (sketch: Sketch<object>): Usage | null => fieldAt(sketch, "usage") as Usage | null;

/** An item has no use until one of these columns gives it one. */
function ofUsage(column: FieldColumn): FieldColumn {
  const unused = { system: { usage: newUsage(false) } } as Sketch<object>;
  return {
    ...column,
    read(cell, sketch, reader) {
      const isNew = !usageIn(sketch);
      if (isNew) setField(sketch, "usage", newUsage(false));
      column.read(cell, sketch, reader);
      if (isNew && column.write(sketch, reader) === column.write(unused, reader)) setField(sketch, "usage", null);
    },
    write(sketch, lookup) {
      return usageIn(sketch) ? column.write(sketch, lookup) : "";
    },
  };
}

/** Its None takes the whole use away, and its Nothing is a use that is free. */
function spendsColumn(): FieldColumn {
  const options = SPENDS.map((id) => heading(id, t(`POOL.Use.Spend.${id || "nothing"}`)));
  const none = noOption();
  return {
    ...commonHeading("spends", "POOL.Use.SpendLabel"),
    read(cell, sketch) {
      const option = readOption(cell, [...options, none]);
      setField(
        sketch,
        "usage",
        option === none ? null : { ...(usageIn(sketch) ?? newUsage(false)), spends: option.id },
      );
    },
    write: (sketch) => options.find(({ id }) => id === usageIn(sketch)?.spends)?.label ?? "",
  };
}

function amountsColumn(head: Heading, field: "cost" | "heals" | "deals", kinds: readonly Heading[]): FieldColumn {
  return {
    ...head,
    shape: "list",
    read(cell, sketch) {
      const amounts = readList(cell).map((typed) => readAmount(typed, kinds, { min: 0, max: MAX_AMOUNT }));
      setField(sketch, `usage.${field}`, Object.fromEntries(amounts.map(([{ id }, amount]) => [id, amount])));
    },
    write(sketch) {
      const held: Amounts = usageIn(sketch)?.[field] ?? {};
      return kinds.flatMap(({ id, label }) => (amountIn(held, id) ? `${amountIn(held, id)} ${label}` : [])).join(", ");
    },
  };
}

function dialColumn({ id, label, min, max, names = [] }: Dial): FieldColumn {
  // Such as "Medium (3)".
  const named = names.map((name) => heading(`${name.value}`, name.label.replace(/ \(.*/, "")));
  return {
    ...filledHeading(`dial-${id}`, "POOL.Import.Column.Dial", label),
    read(cell, sketch) {
      const figure = /\d/.test(cell) ? cell : (findOption(cell, named)?.id ?? cell);
      setField(sketch, `usage.roll.dials.${id}`, readFigure(figure, { min, max }));
    },
    write: (sketch) => `${usageIn(sketch)?.roll.dials[id] ?? ""}`,
  };
}

/** `subjects` are what a use can roll, as the game's own columns name them. */
export async function usageColumns(gameId: string, subjects: readonly Heading[]): Promise<FieldColumn[]> {
  const play = await playOf(gameId);
  const [rules, requests] = await Promise.all([play.uses?.(), play.requests?.()]);
  const kinds = play.amounts().map(({ id, label }) => heading(id, label));
  const statuses = games.find(({ id }) => id === gameId)?.statuses ?? [];
  const conditions = [noOption(), ...statuses.map(({ id, label }) => heading(id, t(label)))];
  const recipients = RECIPIENTS.map((id) => heading(id, t(`POOL.Use.On.${id}`)));
  const fromLibrary = [
    textColumn(commonHeading("useStatus", "POOL.Use.Status"), "usage.status"),
    textColumn(commonHeading("useHarm", "POOL.Use.Harm"), "usage.harm"),
  ];
  const parts = [
    numberColumn(commonHeading("count", "POOL.Import.Column.Count"), "usage.count"),
    textColumn(commonHeading("ammunition", "POOL.Use.Ammunition"), "usage.ammunition"),
    flagColumn(commonHeading("refillsAtRest", "POOL.Import.Column.Refills"), "usage.refillsAtRest"),
    amountsColumn(commonHeading("useCost", "POOL.Import.Column.UseCost"), "cost", kinds),
    choiceColumn(commonHeading("roll", "POOL.Use.RollLabel"), [noOption(), ...subjects], "usage.roll.subject"),
    ...(requests?.aids ? [textColumn(commonHeading("aid", "POOL.Import.Column.Aid"), "usage.roll.aid")] : []),
    ...(requests?.dials().map(dialColumn) ?? []),
    choiceColumn(commonHeading("on", "POOL.Use.OnLabel"), recipients, "usage.on"),
    amountsColumn(commonHeading("heals", "POOL.Use.Heals"), "heals", kinds),
    amountsColumn(commonHeading("deals", "POOL.Use.Deals"), "deals", kinds),
    choiceColumn(commonHeading("gives", "POOL.Use.Gives"), conditions, "usage.gives"),
    choiceColumn(commonHeading("ends", "POOL.Use.Ends"), conditions, "usage.ends"),
    ...(rules?.library ? fromLibrary : []),
  ];
  return [numberColumn(commonHeading("uses", "POOL.Use.Max"), "charges.max"), spendsColumn(), ...parts.map(ofUsage)];
}
