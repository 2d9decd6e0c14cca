// Every command and formula that we show to people, run for the sample characters.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { languageCodes } from "../../../scripts/build/language.ts";
import { listFiles } from "../../../scripts/files.ts";
import { ROOT } from "../../../scripts/paths.ts";
import { command } from "../stage/cards.ts";
import { sampleCalled, samplesIn } from "../stage/samples.ts";
import { createActor, done, notices, openStage } from "../stage/world.ts";

const textsIn = (folder, ending) =>
  listFiles(join(ROOT, folder), ending).map((file) => readFileSync(join(ROOT, folder, file), "utf8"));

const matchesIn = (texts, pattern) => texts.flatMap((text) => text.match(pattern) ?? []);

const pages = [readFileSync(join(ROOT, "README.md"), "utf8"), ...textsIn("docs", ".md"), ...textsIn("packs", ".yml")];
const hints = textsIn("lang", ".json");

/** A page marks where a command ends. In a hint it ends with its sentence or clause. */
const commandsShown = (name) => ({
  pages: matchesIn(pages, new RegExp(String.raw`(?<=[\`"]|\[\[|<code>)/${name}(?:-?6)? [^\`"\]<…]+(?=[\`"\]<])`, "g")),
  hints: matchesIn(hints, new RegExp(String.raw`/${name} .+?(?= or |[,."])`, "g")),
});

const GAMES = [
  { id: "stardust", name: "sd", modifier: "effort", known: samplesIn("stardust/skills") },
  { id: "pdb6", name: "pdb", modifier: "pdb", known: [] },
];
const inEnglish = GAMES.flatMap((game) =>
  samplesIn(`${game.id}/characters`).map((hero) => ({ ...game, hero, lang: "en" })),
);
const translated = languageCodes()
  .slice(1)
  .flatMap((lang) => GAMES.map((game) => ({ ...game, hero: samplesIn(`${game.id}/characters`)[0], lang })));
const HEROES = [...inEnglish, ...translated];

test.each(HEROES)(
  "every example that we show rolls for $hero.name in $lang",
  async ({ name, modifier, known, hero, lang }) => {
    await openStage({ lang });
    // The stage has no compendiums, and a skill is known from the world's items just as well.
    await done(Item.createDocuments(known));
    const actor = await createActor(hero);
    const help = (await command(`/${name} help`)).system.data.examples.map(({ example }) => example);
    const shown = { ...commandsShown(name), help: help.filter((line) => !line.startsWith("/r ")) };
    for (const lines of Object.values(shown)) expect(lines.length).toBeGreaterThan(3);

    const helpWords = languageCodes().map((code) => game.i18n.localize(`WORDS.${code}.POOL.Command.Word.help`));
    for (const line of new Set(Object.values(shown).flat())) {
      const card = await command(line, [], hero.name).catch((error) => expect.unreachable(`${line}: ${error.message}`));
      expect(card.isRoll, line).toBe(!helpWords.some((word) => line.replace(/^\S+ /, "") === word));
    }

    const formula = new RegExp(String.raw`(\d+|\(@\w+\))d6${modifier}\w+`, "g");
    const formulas = new Set(matchesIn([...pages, ...hints, ...help], formula));
    expect(formulas.size).toBeGreaterThan(1);
    for (const one of formulas) {
      const { dice } = await Roll.create(one, actor.getRollData()).evaluate();
      expect(dice[0].results.length, one).toBeGreaterThan(0);
    }
    expect(notices()).toEqual([]);
  },
);

test("the help's pistols are the sample skill Handguns", async () => {
  await openStage();
  await createActor(sampleCalled("stardust/characters", "Ilse Varga"));
  expect((await command("/sd dex+1 pistols", [], "Ilse Varga")).system.data.label).toBe("Dexterity · Handguns");
});
