import { renderCard } from "../../cards/index.ts";

export class PoolMessage extends ChatMessage {
  override async renderHTML(...options: Parameters<ChatMessage["renderHTML"]>): Promise<HTMLElement> {
    const html = await super.renderHTML(...options);
    await renderCard(this, html);
    return html;
  }
}
