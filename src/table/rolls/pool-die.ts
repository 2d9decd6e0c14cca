/**
 * A keyword in Foundry's own formulas, such as `effort` in `5d6effort4`. It acts on dice already thrown: it marks
 * `die.results`, and draws more with `await die.roll()`. `argument` is null unless a whole number follows the keyword.
 * A Refusal stops the roll and reaches the user.
 */
export type DieModifier = (die: foundry.dice.terms.Die, argument: number | null) => void | Promise<void>;

function parts(modifier: string): { keyword: string; argument: string } {
  const [, keyword = "", argument = ""] = /^([a-z]+)(.*)$/.exec(modifier.toLowerCase()) ?? [];
  return { keyword, argument };
}

/** Replaces the standard die with one that knows these keywords, and is otherwise the same. */
export function registerPoolDie(modifiers: Record<string, DieModifier>): void {
  const { Die } = foundry.dice.terms;

  class PoolDie extends Die {
    static override MODIFIERS = {
      ...Die.MODIFIERS,
      ...Object.fromEntries(Object.keys(modifiers).map((keyword) => [keyword, "applyPoolModifier"])),
    };

    /** Foundry applies modifiers from left to right; ours go last, in the order that their game lists them. */
    override async _evaluateModifiers(): Promise<void> {
      const rank = (modifier: string): number => Object.keys(modifiers).indexOf(parts(modifier).keyword);
      this.modifiers.sort((one, other) => rank(one) - rank(other));
      await super._evaluateModifiers();
    }

    async applyPoolModifier(modifier: string): Promise<false | undefined> {
      const { keyword, argument } = parts(modifier);
      const apply = modifiers[keyword];
      if (!apply) return false;
      await apply(this, /^\d+$/.test(argument) ? Number(argument) : null);
      return undefined;
    }
  }

  Object.assign(CONFIG.Dice.terms, { d: PoolDie });
  Object.assign(CONFIG.Dice.termTypes, { PoolDie });
}
