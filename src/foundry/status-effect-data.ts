import { isV14 } from "./system.ts";

export async function statusEffectData(id: string, overlay: boolean): Promise<object> {
  const effect = await getDocumentClass("ActiveEffect").fromStatusEffect(id);
  const ALWAYS = 2;
  return {
    ...effect.toObject(),
    ...(overlay && { flags: { core: { overlay } } }),
    ...(isV14() && { showIcon: ALWAYS }),
  };
}
