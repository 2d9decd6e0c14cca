import { listen } from "../../../foundry/hooks.ts";
import { registerMenu } from "../../../foundry/settings.ts";
import { SYSTEM_ID } from "../../../foundry/system.ts";
import { isRecord, runForUser } from "../../base/index.ts";
import { CHANNEL } from "../../engine/index.ts";
import { markCard } from "./marks.ts";
import type { Quench } from "./quench.ts";

export function registerSelfCheck(): void {
  const open = (): void => void runForUser(async () => (await import("./report.ts")).openSelfCheck());
  registerMenu("selfCheck", "POOL.SelfCheck", "fa-solid fa-stethoscope", open);
  listen("preCreateChatMessage", markCard);
  // Tells a GM's self-check whom the server named as its sender.
  listen("ready", () =>
    game.socket.on(CHANNEL, (packet: unknown, senderId?: string) => {
      if (isRecord(packet) && packet.echo === true) game.socket.emit(CHANNEL, { echoed: senderId ?? null });
    }),
  );
  listen("quenchReady", (quench: Quench) => {
    if (game.user.isGM)
      void import("./quench.ts").then(({ registerBatch }) => registerBatch(quench, `${SYSTEM_ID}.selfCheck`));
  });
}
