import { clamp } from "../../../math/numbers.ts";

/** Clear of the HUD's own columns. */
const GAP = 64;
const MARGIN = 8;

/** The window, less the scene controls, the sidebar and the hotbar, which would each cover the panel. */
function freeRoom(): Record<"left" | "right" | "top" | "bottom", number> {
  const { innerWidth: width, innerHeight: height } = window;
  const [controls, sidebar, hotbar] = [ui.controls, ui.sidebar, ui.hotbar].map((part) =>
    part?.element?.getBoundingClientRect(),
  );
  // A module may have hidden one of them, or moved it away from its edge.
  return {
    left: (controls && controls.right < width / 3 ? controls.right : 0) + MARGIN,
    right: (sidebar && sidebar.left > width / 3 ? Math.min(sidebar.left, width) : width) - MARGIN,
    top: MARGIN,
    bottom: (hotbar && hotbar.top > height / 2 ? Math.min(hotbar.top, height) : height) - MARGIN,
  };
}

/** Puts the panel beside its token, wholly in view and the same size at any zoom. */
export function place(panel: HTMLElement, root: HTMLElement): void {
  const token = root.getBoundingClientRect();
  const zoom = token.width / root.offsetWidth || 1;
  const room = freeRoom();
  root.style.setProperty("--sp-hud-room", `${room.bottom - room.top}px`);
  const { offsetWidth: width, offsetHeight: height } = panel;
  const onLeft = token.left - GAP * zoom - width;
  const onRight = token.right + GAP * zoom;
  const [spareLeft, spareRight] = [onLeft - room.left, room.right - onRight - width];
  // Foundry's palette of conditions opens on the right.
  const left = clamp(spareLeft >= Math.min(0, spareRight) ? onLeft : onRight, room.left, room.right - width);
  const top = clamp(token.top - GAP, room.top, room.bottom - height);
  root.style.setProperty(
    "--sp-hud-at",
    `translate(${(left - token.left) / zoom}px, ${(top - token.top) / zoom}px) scale(${1 / zoom})`,
  );
}
