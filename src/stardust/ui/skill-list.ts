const LONGEST_RUN = 200;

/** The skills in `Stealth 1 Hacking 3`, with its comma left out. */
export const withCommas = (typed: string): string[] =>
  typed.length < LONGEST_RUN && /^(?:[\p{L} -]+ \d )+[\p{L} -]+ \d$/u.test(typed) ? typed.split(/(?<= \d) /) : [typed];
