import { fromHtml, h, icon } from "../dom.ts";
import { type Data, type Doc, host } from "../host.ts";
import { TextEditor } from "../ux/text-editor.ts";

let clockFormat: Intl.DateTimeFormat | undefined;

/** Making a format takes far longer than using one. */
function timeOfDay(timestamp: number): string {
  clockFormat ??= new Intl.DateTimeFormat("en", { timeStyle: "short" });
  return clockFormat.format(timestamp);
}

async function drawRolls(message: Doc, isPrivate: boolean): Promise<string> {
  const rolls = await Promise.all(message.rolls.map((roll: Data) => roll.render({ isPrivate, message })));
  return rolls.join("");
}

/** Rolls replace content that has no elements of its own. Hidden rolls replace any content; nothing else is hidden. */
async function drawContent(message: Doc): Promise<string> {
  if (message.isRoll && !message.isContentVisible) return drawRolls(message, true);
  if (message.isRoll && !fromHtml("div", message.content).children.length) return drawRolls(message, false);
  return TextEditor.enrichHTML(message.content, { rollData: message.getRollData() });
}

export async function renderMessage(
  message: Doc,
  { canDelete = host.game.user.isGM }: Data = {},
): Promise<HTMLElement> {
  const hidden = message.isRoll && !message.isContentVisible;
  const author = message.author?.name ?? "";
  const flavor = hidden ? `${host.foundry.utils.escapeHTML(author)} privately rolled some dice` : message.flavor;
  const recipients = [...message.whisper].map((id: string) => host.game.users.get(id)?.name).join(", ");
  const time = timeOfDay(message.timestamp);
  const remove =
    canDelete && h("a", { class: "message-delete", "data-action": "deleteMessage" }, icon("fa-solid fa-trash"));
  const header = h(
    "header",
    { class: "message-header flexrow" },
    h("h4", { class: "message-sender" }, hidden ? author : message.alias),
    h("span", { class: "message-metadata" }, h("time", { class: "message-timestamp" }, time), remove),
    recipients && !hidden && h("span", { class: "whisper-to" }, `To: ${recipients}`),
    flavor && fromHtml("span", flavor, "flavor-text"),
  );
  const classes = ["chat-message message flexcol", recipients && "whisper", message.blind && "blind"]
    .filter(Boolean)
    .join(" ");
  const element = h(
    "li",
    { class: classes, "data-message-id": message.id },
    header,
    fromHtml("div", await drawContent(message), "message-content"),
  );
  host.Hooks.callAll("renderChatMessageHTML", message, element, {
    canDelete,
    user: host.game.user,
    author: message.author,
  });
  return element;
}
