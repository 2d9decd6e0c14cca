export const SECONDS_PER_HOUR = 3600;
export const HOURS_PER_DAY = 24;

export const secondsIn = (hours: number): number => Math.round(hours * SECONDS_PER_HOUR);

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, one) => total + one, 0);

export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));
