import { shownName } from "../../base/index.ts";
import { openCard, renderCard } from "../../cards/index.ts";

export class PoolMessage extends ChatMessage {
  override get alias(): string {
    return shownName(openCard(this)?.card.actor ?? "", super.alias);
  }

  override async renderHTML(...options: Parameters<ChatMessage["renderHTML"]>): Promise<HTMLElement> {
    const html = await super.renderHTML(...options);
    await renderCard(this, html);
    return html;
  }
}
