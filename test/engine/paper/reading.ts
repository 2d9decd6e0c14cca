// Reading a printout, as someone at the table would.
import { sampleCalled } from "../stage/samples.ts";
import { createActor, done, system, who } from "../stage/world.ts";

export const bringSample = (folder, name) => createActor(sampleCalled(folder, name));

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
