export interface Gap {
  /** What the ruler shows, elevation included, in the scene's own unit. */
  distance: number;
  units: string;
  touching: boolean;
}

/** Null unless both tokens are in the viewed scene. */
export function gapBetween(one: TokenDocument | null, other: TokenDocument | null): Gap | null {
  const scene = canvas?.ready ? canvas.scene : null;
  if (!scene || !canvas?.grid || one?.parent !== scene || other?.parent !== scene) return null;
  const { size, units, distance: square } = scene.grid;
  const { distance } = canvas.grid.measurePath([one.getCenterPoint(), other.getCenterPoint()], {});
  const meets = (axis: "x" | "y", extent: "width" | "height"): boolean =>
    one[axis] <= other[axis] + other[extent] * size + 1 && other[axis] <= one[axis] + one[extent] * size + 1;
  const isLevel = Math.abs(one.elevation - other.elevation) <= square * Math.max(one.width, other.width);
  return { distance, units, touching: meets("x", "width") && meets("y", "height") && isLevel };
}
