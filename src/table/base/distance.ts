import { clamp } from "../../math/numbers.ts";

export interface Gap {
  /** What the ruler shows between their nearest squares, elevation included, in the scene's own unit. */
  distance: number;
  units: string;
  touching: boolean;
}

type Point = ReturnType<TokenDocument["getCenterPoint"]>;

/** The middle of that square of a token which is nearest to a point. `size` is a square's side in pixels. */
function nearestSquare(token: TokenDocument, { x, y }: Point, size: number): Point {
  const centre = token.getCenterPoint();
  const [across, down] = [(Math.max(0, token.width - 1) * size) / 2, (Math.max(0, token.height - 1) * size) / 2];
  return {
    ...centre,
    x: clamp(x, centre.x - across, centre.x + across),
    y: clamp(y, centre.y - down, centre.y + down),
  };
}

/** Null unless both tokens are in the viewed scene. */
export function gapBetween(one: TokenDocument | null, other: TokenDocument | null): Gap | null {
  const scene = canvas?.ready ? canvas.scene : null;
  if (!scene || !canvas?.grid || one?.parent !== scene || other?.parent !== scene) return null;
  const { size, units, distance: square } = scene.grid;
  const from = nearestSquare(one, other.getCenterPoint(), size);
  const { distance } = canvas.grid.measurePath([from, nearestSquare(other, from, size)], {});
  const meets = (axis: "x" | "y", extent: "width" | "height"): boolean =>
    one[axis] <= other[axis] + other[extent] * size + 1 && other[axis] <= one[axis] + one[extent] * size + 1;
  const isLevel = Math.abs(one.elevation - other.elevation) <= square * Math.max(one.width, other.width);
  return { distance, units, touching: meets("x", "width") && meets("y", "height") && isLevel };
}
