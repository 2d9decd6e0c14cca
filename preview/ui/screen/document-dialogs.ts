import { DialogV2 } from "../api/dialog.ts";
import { h } from "../dom.ts";
import { type Data, type Doc, host, localize } from "../host.ts";
import { choiceOptions, formGroup } from "../templates/inputs.ts";

export async function createDialog(
  cls: Data,
  data: Data = {},
  createOptions: Data = {},
  { types }: Data = {},
): Promise<Doc | null> {
  const { documentName } = cls;
  const offered = (cls.TYPES as string[]).filter((type) => type !== "base" && (types?.includes(type) ?? true));
  if (types && !offered.length) throw new Error("No document types were permitted to be created.");
  const labels = Object.fromEntries(
    offered.map((type) => [type, localize(host.CONFIG[documentName].typeLabels[type])]),
  );
  const select = h("select", { name: "type" }, ...choiceOptions(labels, { selected: data.type, sort: true }));
  const groups = [
    formGroup(h("input", { type: "text", name: "name", value: data.name, autofocus: true }), {
      label: "Name",
      rootId: "create",
    }),
    offered.length > 0 && formGroup(select, { label: "Type", rootId: "create" }),
  ];
  const label = `Create ${documentName}`;
  const answer = (await DialogV2.input({
    window: { title: label },
    content: h("div", {}, ...groups),
    ok: { label },
  })) as Data | null;
  if (!answer) return null;
  const name = answer.name.trim() || (labels[answer.type] ?? documentName);
  return cls.create({ ...data, ...answer, name }, { renderSheet: true, ...createOptions });
}

export function deleteDialog(document: Doc, options: Data = {}): Promise<unknown> {
  return DialogV2.confirm({
    window: { title: `Delete ${document.documentName}` },
    content: h("p", {}, `${document.name} will be deleted for good. Are you sure?`).outerHTML,
    yes: { callback: () => document.delete() },
    ...options,
  });
}

export async function ownershipDialog(document: Doc): Promise<void> {
  const levels = ["None", "Limited", "Observer", "Owner"];
  const players = host.game.users.filter((user) => !user.isGM);
  const groups = [{ id: "default", name: "All Players" }, ...players].map(({ id, name }) => {
    const options = choiceOptions(levels, { selected: document.ownership[id] ?? document.ownership.default });
    return formGroup(h("select", { name: id, "data-dtype": "Number" }, ...options), {
      label: name,
      rootId: "ownership",
    });
  });
  const ownership = await DialogV2.input({
    window: { title: "Configure Ownership" },
    content: h("div", {}, ...groups),
  });
  if (ownership) await document.update({ ownership });
}
