import { readFileSync } from "node:fs";
import { join } from "node:path";
import Handlebars from "handlebars";
import { describe, expect, test } from "vitest";
import { listFiles } from "../../scripts/files.ts";
import { ROOT } from "../../scripts/paths.ts";

const COLUMNS = 120;
const CONTROLS = ["number", "text", "select", "tick", "button", "icon-button", "suggestions"];

const templates = listFiles(join(ROOT, "templates"), ".hbs").map((file) => [
  file.replace(/\.hbs$/, ""),
  readFileSync(join(ROOT, "templates", file), "utf8"),
]);

/** Each place where a template matches. */
const matches = (pattern) =>
  templates.flatMap(([name, text]) => [...text.matchAll(pattern)].map(([found]) => `${name}: ${found}`));

describe("a template", () => {
  test(`has no line longer than ${COLUMNS} columns`, () => {
    expect(matches(new RegExp(`^.{${COLUMNS + 1},}`, "gm"))).toEqual([]);
  });

  test("leaves boxes and lists to their partials", () => {
    expect(matches(/<(input|select)\b|selectOptions/g)).toEqual([
      "table/number: <input",
      "table/select: <select",
      "table/text: <input",
      "table/tick: <input",
    ]);
  });

  test("calls a control with `null`, so that it inherits no stray value", () => {
    expect(matches(new RegExp(`\\{\\{> table/(${CONTROLS.join("|")})(?! null\\s)[\\s}].*`, "g"))).toEqual([]);
  });

  test("has none of the browser's number boxes, which drop what is typed", () => {
    expect(matches(/type=["']?number/g)).toEqual([]);
  });

  test("gives a control no untranslated words", () => {
    expect(matches(/\s(label|blank|placeholder|aria-label)="(?!\{\{)\p{L}{2}.*?"/gu)).toEqual([]);
  });

  test("passes `concat` only where the result is escaped", () => {
    const asText = "label|tip|layout|icon|blank|data-tooltip-text";
    expect(matches(new RegExp(`(\\{\\{|table/(icon|warning) \\(|\\s(${asText})=\\()concat .*`, "g"))).toEqual([]);
  });
});

describe("a control", () => {
  const handlebars = Handlebars.create();
  handlebars.registerPartial(Object.fromEntries(templates));
  handlebars.registerHelper({
    // As in Foundry, what it joins is not escaped.
    concat: (...values) => new Handlebars.SafeString(values.slice(0, -1).join("")),
    object: ({ hash }) => hash,
    ifThen: (holds, yes, no) => (holds ? yes : no),
    eq: (a, b) => a === b,
    ne: (a, b) => a !== b,
    gt: (a, b) => a > b,
    and: (...values) => values.slice(0, -1).every(Boolean),
    or: (...values) => values.slice(0, -1).some(Boolean),
  });
  const draw = (source, context = {}) => handlebars.compile(source)(context).replaceAll(/\s+/g, " ");

  test("keeps users' text as text", () => {
    const name = '"><img>';
    const source = `{{> table/select null label=name aria-label=(concat name ": x") blank=name options=options}}`;
    const html = draw(source, { name, options: [{ label: name, options: [{ id: name, label: name }] }] });
    expect(html).not.toContain("<img");
    expect(html.match(/&quot;&gt;&lt;img&gt;/g)).toHaveLength(6);
  });

  test("writes a zero, leaves out what is false, and takes nothing from its caller", () => {
    const html = draw("{{> table/number null min=0 disabled=false autofocus=true}}", { label: "Stray", max: 3 });
    const always = ["input", 'type="text"', 'autocomplete="off"', "data-number"];
    const given = ["autofocus", 'min="0"', 'inputmode="numeric"'];
    expect(html.match(/[\w-]+(="[^"]*")?/g).sort()).toEqual([...always, ...given].sort());
  });

  test.each(["eitherWay=5", "min=-1", "min=0 holdsAmount=true", ""])(
    "asks for no number pad where a sign may be needed: %j",
    (given) => expect(draw(`{{> table/number null ${given}}}`)).not.toContain("inputmode"),
  );
});
