import { systemOf } from "../../foundry/documents.ts";
import { type Fields, html, json, list, whole } from "../../foundry/fields.ts";
import { DataModel, type ModelClass, type WithData, withFields } from "../../foundry/models.ts";
import type { Phrase } from "../base/index.ts";

/** See `history.ts` for the kinds of entry. One with `lines` is a change that stands, and can be undone. */
export interface LedgerEntry {
  key: string;
  lines?: Phrase[];
  stamp?: string;
  /** The name of the user who undid it. */
  by?: string;
}

/** An actor at a glance, for the GM screen, the HUD and the tracker. Labels are translated. */
export interface Overview {
  /** `hurt` runs from 0, unharmed, to 1. */
  meters: { id: string; label: string; value: number; max: number; hurt: number }[];
  /** Harms and conditions, worst first. */
  troubles: string[];
  defense?: number;
  /** The UUIDs of other actors whose overview depends on this one, such as an ally it protects. */
  concerns?: string[];
  actions?: { left: number; total: number };
  /** Ambushes, defensive boosts and the like, which the tracker shows too. `roll` makes one a button for its owner. */
  readied: { label: string; icon: string; roll?: { what: string; dialog: boolean } }[];
}

export interface ActorData {
  biography: string;
  notes: string;
  gmNotes: string;
  credits: number;
  ledger: LedgerEntry[];
}

/** What the table asks of every actor. */
export class ActorModel extends DataModel<Actor> {
  /** Shown to anyone who may open the sheet. */
  declare biography: string;
  /** For observers and owners. */
  declare notes: string;
  declare gmNotes: string;
  /** Below 0 for a debt. They move as belongings do, which to the ledger is an edit by hand. */
  declare credits: number;
  declare ledger: LedgerEntry[];

  static override defineSchema(): Fields<ActorData> {
    return { biography: html(), notes: html(), gmNotes: html(), credits: whole(), ledger: list(json<LedgerEntry>()) };
  }

  /** The token statuses that follow from the data. Active Effects mirror them. */
  statusIds(): string[] {
    return [];
  }

  /** The token statuses that tell how hurt the actor is. Read before Active Effects apply. */
  woundStatuses(): string[] {
    return [];
  }

  /** The token statuses, besides Foundry's own for the dead, that put the actor out of a fight. */
  outStatuses(): string[] {
    return [];
  }

  /** Whether a fight goes on without this actor. */
  isDefeated(): boolean {
    const held = this.statusIds();
    return [CONFIG.specialStatusEffects.DEFEATED, ...this.outStatuses()].some((id) => held.includes(id));
  }

  /** The stored path of the world time up to which recovery is counted. All of its top field is the clock's own. */
  clockMark(): string | null {
    return null;
  }

  /** What in this stored data ends at a world time. */
  timers(_data: object): { endsAt: number | null }[] {
    return [];
  }

  /** What follows from any edit by hand, for when Undo plays one again. */
  followEdit(_data: object): void {}

  /** Restores the game's limits after a change was undone or kept by its amounts alone. May refuse. */
  restoreLimits(_data: object): void {}

  /** Short names for formulas, such as `@dex`. */
  rollData(): Record<string, number> {
    return {};
  }

  /** A formula, or null when the game's order is set by hand. */
  initiativeFormula(): string | null {
    return null;
  }

  /** How badly off the actor is, all told: from 0, unharmed, to 1. */
  hurt(): number {
    return Math.max(0, ...this.overview().meters.map(({ hurt }) => hurt));
  }

  overview(): Overview {
    return { meters: [], troubles: [], readied: [] };
  }
}

/** Whether an update is the ledger's own, which has done all the bookkeeping that a model adds to an edit by hand. */
export const isLedgerWrite = (changes: object): boolean => foundry.utils.hasProperty(changes, "system.ledger");

/** The base class for an actor type with these fields. Extend it further with `withFields`. */
export const actorModel = <D>(fields: () => Fields<D>): ModelClass<WithData<D> & ActorModel> =>
  withFields<ActorModel, D>(ActorModel, fields);

export const modelOf = (actor: Actor | null | undefined): ActorModel | null => systemOf(actor, ActorModel);

/** As stored, free of Active Effects. The stash has credits too. */
export const creditsOf = (actor: Actor): number => Number(foundry.utils.getProperty(actor._source, "system.credits"));
