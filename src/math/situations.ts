// Whether words such as "in heavy gravity" name a situation such as "Heavy gravity".
import { isNamed, withoutCaseOrAccents } from "./names.ts";

/** Not "under", since "under fire" is no fire. */
const LEAD_IN = /^((when|while) )?((in|inside|on|at|during) )?((a|an|the) )?/;
const NEGATIVE = /\b(not|no|never|unless|except|outside|without|degil\w*|disinda|haric|olmadan|yokken)\b/;

/** Turkish says "in" with an ending: "siste", "ağır yerçekiminde". */
const ENDINGS = [/'?[dt][ae](yken)?$/, /'?nd[ae](yken)?$/];

const formsOf = (words: string): string[] => [words, withoutCaseOrAccents(words).replace(LEAD_IN, "")];

const withoutEndings = (words: string): string[] => ENDINGS.map((ending) => words.replace(ending, ""));

/** Whole phrases match, and never parts: "vacuum" is not "outside vacuum". "In fog or smoke" names both. */
export function namesSituation(when: string, situations: readonly string[]): boolean {
  const words = withoutCaseOrAccents(when);
  const options = NEGATIVE.test(words) ? [] : words.split(/,? (?:or|veya|ya da) |, /);
  const names = situations.flatMap(formsOf);
  const forms = [words, ...options].flatMap(formsOf);
  return [...forms, ...forms.flatMap(withoutEndings)].some((form) => isNamed(form, names));
}
