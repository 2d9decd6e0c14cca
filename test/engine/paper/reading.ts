// Reading a printout, as someone at the table would.
import { createActor, done, system, who } from "../stage/world.ts";
import { Library, listPacks } from "../system.ts";

export const samples = (folder) =>
  new Library().documents(listPacks().find((pack) => pack.folder === folder)).filter((one) => one.system);

export const bringSample = (folder, name) => createActor(samples(folder).find((one) => one.name === name));

export async function print(name, options?) {
  const { head, body, reference } = await done(system().paperOf(who(name), options));
  const sections = [...head, ...body];
  const textOf = (parts) => JSON.stringify(parts, (key, value) => (key === "item" ? undefined : value));
  return {
    text: textOf(sections),
    rules: textOf(reference),
    box: (label) => sections.flatMap(({ boxes = [] }) => boxes.flat()).find((box) => box.label === label),
    entry: (item) => sections.flatMap(({ entries = [] }) => entries).find((entry) => entry.name === item),
    rows: (title) => [...sections, ...reference].find((section) => section.title === title).rows,
  };
}

export const numberIn = (text) => Number(text.replace("−", "-"));
