export const isQuick = process.env.npm_lifecycle_event === "test:quick";

/** How many of a property's random rounds to play: all of them, or in a quick run a tenth. */
export const rounds = (all) => (isQuick ? Math.ceil(all / 10) : all);
