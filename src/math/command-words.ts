// Commands are read in English, so other languages' words are put into English first.
import { withoutCaseOrAccents } from "./names.ts";

/** By the English word, what stands for it. */
type Words = Record<string, readonly string[]>;

/** A word that counts only beside a number can still be part of a name. */
export interface CommandWords {
  anywhere?: Words;
  beforeNumber: Words;
  afterNumber: Words;
}

/** Also a quoted name and a `#` title, so that the words in them are passed over. */
const WORD = /["“][^"”]*["”]|#.*|\p{L}+/gu;

export function inEnglish(typed: string, { anywhere, beforeNumber, afterNumber }: CommandWords): string {
  // A title keeps its signs as typed, so only letters and their accents are joined.
  const text = typed.normalize("NFC");
  return text.replace(WORD, (word, at: number) => {
    const [before, after] = [text.slice(Math.max(0, at - 8), at), text.slice(at + word.length)];
    const words: Words = {
      ...anywhere,
      ...(/^\s*[=:]?\s*[\p{Pd}+−]?\s*\d/u.test(after) && beforeNumber),
      ...(/\d\s*$/.test(before) && afterNumber),
    };
    const plain = withoutCaseOrAccents(word);
    // English stays as it was typed, for a message to quote.
    if (Object.hasOwn(words, plain)) return word;
    return Object.keys(words).find((id) => words[id]?.some((one) => withoutCaseOrAccents(one) === plain)) ?? word;
  });
}
