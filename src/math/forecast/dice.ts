/** Gives a whole number from 0 up to, but never reaching, `count`. */
export type Draw = (count: number) => number;

/** Gives a face from 1 to 6. */
export type Die = () => number;

export type Seed = number | string;

/** FNV-1a of the seed as text, so that 7 and "7" are one seed. */
function hashOf(seed: Seed): number {
  const text = `${seed}`.trim();
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}

/** Mulberry32. */
export function seededDraw(seed: Seed): Draw {
  const state = Int32Array.of(hashOf(seed));
  return (count) => {
    const next = ((state[0] ?? 0) + 0x6d2b79f5) | 0;
    state[0] = next;
    let mixed = Math.imul(next ^ (next >>> 15), next | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return Math.floor((((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32) * count);
  };
}

export function throwFaces(die: Die, count: number): number[] {
  const faces: number[] = [];
  while (faces.length < count) faces.push(die());
  return faces;
}
