/** A document id that depends on `seed` alone, so that work done twice names the same things. */
export function idFrom(seed: string): string {
  const half = (start: number, prime: number): string => {
    let hash = start;
    for (let index = 0; index < seed.length; index++) {
      hash = Math.imul(hash ^ seed.charCodeAt(index), prime);
      hash ^= hash >>> 15;
    }
    return (hash >>> 0).toString(16).padStart(8, "0");
  };
  return half(0x811c9dc5, 0x9e3779b1) + half(0x27d4eb2f, 0x85ebca6b);
}
