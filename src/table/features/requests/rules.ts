import { Refusal } from "../../base/index.ts";
import { playOf, type RequestRules } from "../../rolls/index.ts";

export async function requestRulesOf(gameId: string): Promise<RequestRules> {
  const rules = await (await playOf(gameId)).requests?.();
  if (!rules) throw new Refusal("POOL.Request.Unsupported");
  await rules.prepare?.();
  return rules;
}
