// The entry of the client's script, which `bundle.ts` makes.
import { Hooks } from "../../../preview/client/hooks.ts";

export { deliver } from "../../../preview/client/socket.ts";
export { loadSystem } from "../system.ts";

export async function startPreview() {
  const ready = new Promise((resolve) => Hooks.once("ready", resolve));
  await import("../../../preview/main.ts");
  await ready;
}
