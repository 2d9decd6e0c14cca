export const MOTIVATIONS = [
  "curiosity",
  "wealth",
  "influence",
  "heroism",
  "selfBetterment",
  "fame",
  "personal",
] as const;

/** Three scales, each with Neutral between its ends. */
export const CONDUCTS = {
  honor: ["honorable", "neutral", "cunning"],
  temper: ["impulsive", "neutral", "prudent"],
  mercy: ["compassionate", "neutral", "cruel"],
} as const;

export const BONDS = [
  "self",
  "lover",
  "family",
  "friends",
  "organization",
  "faith",
  "species",
  "life",
  "nature",
  "other",
] as const;

export const CHARACTERISTIC_PAIRS = [
  ["generous", "selfish"],
  ["rational", "emotional"],
  ["neat", "untidy"],
  ["progressive", "traditionalist"],
  ["austere", "hedonist"],
  ["cheerful", "melancholic"],
  ["kind", "rude"],
  ["humble", "arrogant"],
  ["xenophobic", "xenophilic"],
  ["spiritualist", "materialist"],
] as const;
