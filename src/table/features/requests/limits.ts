/** For one roll: its difficulty, a bracket or a correction. */
export const MAX_NEEDED = 100;
export const MAX_GOAL = 1000;
export const MAX_BRACKETS = 6;
