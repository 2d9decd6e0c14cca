import { savePath } from "../../../foundry/documents.ts";
import { notify, phrase, readNumber, t } from "../../base/index.ts";
import { applyChange } from "../../cards/index.ts";
import { changesOf } from "../../engine/index.ts";

/** Sends what was typed into a token bar through the rules, with a receipt. */
export async function typeIntoBar(actor: Actor, bar: string, typed: number, isDelta: boolean): Promise<void> {
  const amount = readNumber(typed, isDelta ? {} : { min: 0 });
  const current = Number(foundry.utils.getProperty(actor.system, `${bar}.value`));
  const change = isDelta ? amount : amount - current;
  if (change === 0) return;
  const order = changesOf(actor)?.forBar(bar, change);
  if (order) await applyChange(actor, order, phrase("POOL.Receipt.Bar"));
  else await savePath(actor, `system.${bar}.value`, current + change);
}

/** The HUD would hand an emptied bar on as 0. */
export function refuseBlankBar({ target }: Event): void {
  if (!(target instanceof HTMLInputElement) || !/^bar[12]$/.test(target.name) || target.value.trim() !== "") return;
  target.value = target.defaultValue;
  notify(t("POOL.Refusal.NotANumber", { label: phrase("POOL.Amount") }));
}
