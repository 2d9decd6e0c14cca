/** Reads one rule from those that a caller gave, or else from the game's defaults. */
export type HouseRuleReader<Rules> = <Name extends keyof Rules>(house: Partial<Rules>, name: Name) => Rules[Name];

export const houseRuleReader =
  <Rules>(defaults: Readonly<Rules>): HouseRuleReader<Rules> =>
  (house, name) =>
    house[name] ?? defaults[name];
