// Typing in Turkish, and a table whose users have two languages.
import { describe, expect, test } from "vitest";
import { namesSituation } from "../../../src/math/situations.ts";
import { openLibrary, planner, reader, take } from "../import/stage.ts";
import { openPdb6 } from "../pdb6/cast.ts";
import { command, linesOf, roll, summaryOf, target } from "../stage/cards.ts";
import { deal, undo } from "../stage/intents.ts";
import { done, openStage, rejoinIn, system, who } from "../stage/world.ts";
import { effectsOn, openStardust, stateOf } from "../stardust/cast.ts";

const BOTH_WAYS = [
  ["en", "tr"],
  ["tr", "en"],
];

/** With Turkish capitals, with English ones, with no Turkish letters, and with accents typed apart. */
const spellingsOf = (words) => {
  const plain = words.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("ı", "i");
  return [
    words,
    words.toLocaleUpperCase("tr"),
    words.toUpperCase(),
    plain,
    plain.toUpperCase(),
    words.normalize("NFD"),
  ];
};

async function expectAlike(name, prefix, pairs) {
  const dataOf = async (words) => (await command(`${prefix} ${words}`, Array(40).fill(5), name)).system.data;
  for (const [english, turkish] of pairs) {
    const expected = await dataOf(english);
    for (const words of [...spellingsOf(turkish), english.toLocaleUpperCase("tr")])
      expect(await dataOf(words), words).toEqual(expected);
  }
}

describe.each(["tr", "en"])("in %s", (lang) => {
  test("/sd takes Turkish and English words, however they are typed", async () => {
    await openStardust({ lang });
    await expectAlike("Kel", "/sd", [
      ["dexterity hard", "çeviklik zor"],
      ["per-1 daunting", "algı-1 çetin"],
      ["dex+1 pistols extreme", "çev+1 pistols aşırı"],
      ["intelligence science count", "zekâ bilim say"],
      ["5 dice effort 5 target 3 partial 1 rerolls 2 strain5", "5 zar çaba 5 hedef 3 kısmi 1 yeniden 2 yıpranma5"],
      ["first aid", "ilk yardım"],
      ["melee easy", "yakın dövüş kolay"],
      ["help", "yardım"],
      ["coin", "yazı tura"],
    ]);
  });

  test("/pdb does too", async () => {
    await openPdb6({ lang });
    await expectAlike("Ada", "/pdb", [
      ["combat very difficult", "dövüş çok zor"],
      ["endurance near impossible disadvantage", "dayanıklılık neredeyse imkânsız dezavantaj"],
      ["survival impossible advantage 2", "hayatta kalma imkânsız avantaj 2"],
      ["4 dice difficulty 3 successes 1", "4 zar zorluk 3 başarı 1"],
      ["agi easy", "çev kolay"],
      ["help", "yardım"],
    ]);
    expect(summaryOf(await command("/pdb 4 # Zorluk 3, 2 zar"))).toContain("Zorluk 3, 2 zar");
  });

  test("a macro names a roll or an amount in either language", async () => {
    await openStardust({ lang });
    for (const name of ["Strength", "KUVVET"])
      expect((await roll("Kel", name, [])).system.data.label).toBe(game.i18n.localize("STARDUST.Stat.str"));
    await deal(who("Kel"), { YIPRANMA: 3, Stress: 2 });
    expect(stateOf("Kel")).toEqual([2, 3]);
  });

  test("a table typed in Turkish is read as the English one is", async () => {
    await openLibrary({ lang });
    const tables = {
      stardustWeapon: [
        "Name;Stat;Range;Hit;Homing;Rifle;Price\nX;Per;Close to Far;major, 10 Strain + Str;no;true;5 cr",
        "Ad;Nitelik;Menzil;Vuruş;Güdümlü;Tüfek;Fiyat\nX;Algı;Yakın ila Uzak;ağır, 10 Yıpranma + Kuv;hayır;doğru;5 kr",
      ],
      stardustStatus: [
        "Name;Lasts;Modifiers\nX;2 days;Effort -1 (tag: Mental)",
        "İsim;Süre;Değiştirici\nX;2 gün;Çaba -1 (etiket: Zihinsel)",
      ],
      stardustNpc: ["X\nDex 5, Int 3\nSkills: Melee 2", "X\nÇev 5, Zekâ 3\nBeceriler: Yakın dövüş 2"],
      pdbEnemy: ["X\nTier: Very Low\nPrimary skills: Combat", "X\nKademe: Çok Düşük\nBirincil beceriler: Dövüş"],
    };
    for (const [type, [english, turkish]] of Object.entries(tables)) {
      const read = await reader(type);
      expect(read(english).problems).toEqual([]);
      for (const text of spellingsOf(turkish)) expect(read(text), text).toEqual(read(english));
    }
  });

  test("Browse finds an entry by a word of either language", async () => {
    await openLibrary({ lang });
    await planner();
    const { listingsOf, search, rules } = await system().library("stardust");
    const skills = listingsOf(
      game.items.filter(({ type }) => type === "stardustSkill"),
      rules,
    );
    const found = (typed) => search(skills, typed).map(({ entry }) => entry.name);
    expect(found("Dexterity")).toContain("Stealth");
    for (const typed of spellingsOf("çeviklik")) expect(found(typed)).toEqual(found("Dexterity"));
  });
});

test("a skill keeps its name, though that holds a Turkish stat or is in the plural", async () => {
  await openStardust({ lang: "tr" });
  const skills = ["Kar Sürüşü", "Hedef Alma", "Zar Oyunları", "Tüfekler"];
  await done(
    who("Kel").createEmbeddedDocuments(
      "Item",
      skills.map((name) => ({ name, type: "stardustSkill" })),
    ),
  );
  for (const [at, words] of ["kar sürüşü zor", "algı hedef alma", "zar oyunları t2", "TÜFEK"].entries())
    expect((await command(`/sd ${words}`, [], "Kel")).system.data.label).toContain(skills[at]);
});

test("chances and fractions are written as Turkish writes them, and a missing text throws", async () => {
  await openStage({ lang: "tr" });
  expect([0.5, 0.125, 0.0001, 0.9999].map(system().percent)).toEqual(["%50", "%12,5", "<%0,1", ">%99,9"]);
  expect(system().say({ key: "PDB6.Range.Metres", data: { metres: 1234.5 } })).toBe("1234,5 m");
  expect(() => game.i18n.localize("POOL.NoSuchKey")).toThrow("no translation");
  expect(game.settings.menus.get("stardust-pdb6.language")).toMatchObject({ restricted: false });
});

test.each([
  ["Karanlıkta", "KARANLIK", true],
  ["ağır yerçekiminde", "Agir yercekimi", true],
  ["siste ya da dumanda", "duman", true],
  ["sis veya duman dışında", "sis", false],
  ["karanlık değilken", "karanlık", false],
])("%s, in a scene of %s: %s", (when, situation, holds) => expect(namesSituation(when, [situation])).toBe(holds));

describe.each(BOTH_WAYS)("made in %s and read in %s", (from, to) => {
  test("an Undo plays later blows again exactly, and their receipts are in the reader's language", async () => {
    await openStardust({ lang: from });
    const [first, second] = [await deal(who("Kel"), { stress: 5 }), await deal(who("Kel"), { stress: 45 })];
    const [, , ...harms] = stateOf("Kel");
    expect(harms).toHaveLength(1);
    await rejoinIn(to);
    await undo(game.messages.get(first.id));
    expect(stateOf("Kel")).toEqual([45, 0, ...harms]);
    const card = game.messages.get(second.id);
    expect(linesOf(card)[0]).toBe(`${game.i18n.localize("STARDUST.Meter.stress")} 0 → 45`);
    expect(game.messages.get(first.id).system.receipts.flatMap(({ notes }) => notes)).toEqual([]);
  });

  test("the library's harm for a threshold is found by either name", async () => {
    await openStardust({ lang: to });
    const name = game.i18n.localize(`WORDS.${from}.STARDUST.StressHarm.minor`);
    await take(`Name,Tier,Modifiers\n${name},Minor,Cha -2`, "stardustHarm");
    await deal(who("Kel"), { stress: 45 });
    expect(effectsOn("Kel")).toEqual(["cha -2"]);
  });

  test("a hidden target is named to the GM, and stays unknown to a player", async () => {
    await openStardust({ lang: from, scene: true });
    await done(canvas.scene.tokens.getName("Guard 1").update({ hidden: true }));
    target("Guard 1");
    const { uuid, name } = (await roll("Kel", "Pistol", [])).system.data.subject;
    await rejoinIn(to);
    expect(system().shownName(uuid, name)).toContain("Guard 1");
    await rejoinIn(to, "player1");
    expect(system().shownName(uuid, name)).toBe(game.i18n.localize("POOL.Hidden"));
  });

  test("every column is known by its label, and a secret stays one", async () => {
    await openStardust({
      lang: from,
      kel: { biography: '<section class="secret" id="secret-a"><p>A spy.</p></section>' },
    });
    const written = (await planner()).layouts.map(({ columns }) => columns.map(({ id, label }) => ({ id, label })));
    const text = await game.system.api.exportText(who("Kel"));
    await done(who("Kel").delete());
    await rejoinIn(to);
    const { layouts, columnFinder } = await planner();
    for (const [at, { columns }] of layouts.entries()) {
      const find = columnFinder(columns);
      expect(written[at].map(({ label }) => ({ id: find(label)?.id, label }))).toEqual(written[at]);
    }
    const [kel] = await take(text);
    expect(kel.system.biography).toMatch(/^<section class="secret"[^>]*><p>A spy\.<\/p>/);
  });
});
