import { type Actor, type Data, host, type TokenDocument } from "../host.ts";
import { canvas, type Point } from "./canvas.ts";
import { drawToken, tokenElement } from "./token-view.ts";

/** The tokens that this user targets. */
export const targets = new Set<Token>();

/** A token on the board. Its data is in `document`. */
export class Token {
  readonly document: TokenDocument;
  readonly #element = tokenElement(this);
  #controlled = false;

  constructor(document: TokenDocument) {
    this.document = document;
  }

  get id(): string {
    return this.document.id;
  }
  get name(): string {
    return this.document.name;
  }
  get actor(): Actor | null {
    return this.document.actor;
  }
  get scene(): Data | null {
    return this.document.parent;
  }
  get isOwner(): boolean {
    return this.document.isOwner;
  }
  get inCombat(): boolean {
    return this.document.inCombat;
  }
  get combatant(): Data | null {
    return this.document.combatant;
  }
  get controlled(): boolean {
    return this.#controlled;
  }
  get isTargeted(): boolean {
    return targets.has(this);
  }
  get isVisible(): boolean {
    return host.game.user.isGM || !this.document.hidden;
  }
  get visible(): boolean {
    return this.isVisible;
  }
  get x(): number {
    return this.document.x;
  }
  get y(): number {
    return this.document.y;
  }
  get w(): number {
    return this.document.width * this.scene?.grid.size;
  }
  get h(): number {
    return this.document.height * this.scene?.grid.size;
  }
  get center(): Point {
    return { x: this.x + this.w / 2, y: this.y + this.h / 2 };
  }

  refresh(): this {
    drawToken(this, this.#element);
    return this;
  }

  async drawEffects(): Promise<void> {
    this.refresh();
  }

  destroy(): void {
    this.release();
    this.setTarget(false, { releaseOthers: false });
    this.#element.remove();
  }

  control({ releaseOthers = true } = {}): boolean {
    if (releaseOthers) for (const other of canvas.tokens?.controlled ?? []) if (other !== this) other.release();
    if (this.isOwner) this.#setControlled(true);
    return this.#controlled;
  }

  release(): boolean {
    if (canvas.tokens?.hud.object === this) void canvas.tokens.hud.close();
    this.#setControlled(false);
    return true;
  }

  #setControlled(controlled: boolean): void {
    if (this.#controlled === controlled) return;
    this.#controlled = controlled;
    this.#element.classList.toggle("controlled", controlled);
    host.Hooks.callAll("controlToken", this, controlled);
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    if (releaseOthers)
      for (const other of targets) if (other !== this) other.setTarget(false, { releaseOthers: false });
    if (targeted === this.isTargeted) return;
    targets[targeted ? "add" : "delete"](this);
    this.#element.classList.toggle("targeted", targeted);
    host.Hooks.callAll("targetToken", host.game.user, this, targeted);
  }
}
