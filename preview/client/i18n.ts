import { getProperty } from "../data/objects.ts";
import { isV14 } from "../data/release.ts";
import type { Data, Loose } from "../data/types.ts";
import { mergeObject } from "../data/utils.ts";

/** Foundry gives back any unknown text. The preview does too, unless it is spelt like a key. */
const KEY = /^[A-Z][A-Z0-9]+(\.[\w-]*)+$/;

export class Localization {
  /** Foundry reads the user's choice once `init` is over. */
  lang = "en";
  translations: Data = {};

  /** Not Foundry's: the preview adds core's strings, and the system's once `init` is over. */
  load(strings: Data): void {
    mergeObject(this.translations, strings);
  }

  has(key: string): boolean {
    return typeof getProperty(this.translations, key) === "string";
  }

  localize(key: string, data?: Data): string {
    if (isV14 && data) return this.format(key, data);
    const text: unknown = getProperty(this.translations, key);
    if (typeof text === "string") return text;
    if (KEY.test(key)) throw new Error(`There is no translation for ${key}.`);
    return key;
  }

  format(key: string, data: Data = {}): string {
    return this.localize(key).replace(/{([^}]+)}/g, (_, name: string) => {
      if (data[name] === undefined) throw new Error(`The translation of ${key} needs a value for {${name}}.`);
      return data[name];
    });
  }

  getListFormatter({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new Intl.ListFormat(this.lang, { style, type });
  }

  /** Gives fields their label and hint from `<prefix>.FIELDS.<path>`. */
  localizeModel(model: Loose, { prefixes = model.LOCALIZATION_PREFIXES as string[] } = {}): void {
    const labels: Data = {};
    for (const prefix of prefixes) mergeObject(labels, getProperty(this.translations, `${prefix}.FIELDS`) ?? {});
    const visit = (field: Loose, text: Data | undefined): void => {
      if (!text) return;
      for (const part of ["label", "hint"]) if (typeof text[part] === "string") field[part] = text[part];
      for (const [name, child] of Object.entries(field.fields ?? {})) visit(child, text[name]);
      if (field.element) visit(field.element, text.element);
    };
    visit(model.schema, labels);
  }
}
