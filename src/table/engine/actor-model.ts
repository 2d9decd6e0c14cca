import { systemOf } from "../../foundry/documents.ts";
import { type Fields, html, json, list } from "../../foundry/fields.ts";
import { DataModel, type ModelClass, type WithData, withFields } from "../../foundry/models.ts";
import type { Phrase } from "../base/index.ts";
import type { Delta } from "./deltas.ts";

/** A key alone marks a change with no receipt, or one that was undone. */
export interface LedgerEntry {
  key: string;
  deltas?: Delta[];
  lines?: Phrase[];
  stamp?: string;
  /** The actor's turn in which it was made. */
  turn?: number;
}

export interface TurnScope {
  /** Changes whenever the paths are reset. */
  turn: number;
  paths: readonly string[];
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
  ledger: LedgerEntry[];
}

/** What the table asks of every actor. */
export class ActorModel extends DataModel<Actor> {
  /** Shown to anyone who may open the sheet. */
  declare biography: string;
  /** For observers and owners. */
  declare notes: string;
  declare gmNotes: string;
  declare ledger: LedgerEntry[];

  static override defineSchema(): Fields<ActorData> {
    return { biography: html(), notes: html(), gmNotes: html(), ledger: list(json<LedgerEntry>()) };
  }

  /** The token statuses that follow from the data. Active Effects mirror them. */
  statusIds(): string[] {
    return [];
  }

  /** What in this stored data lasts for one turn, if anything does. */
  turnScope(_data: object): TurnScope | null {
    return null;
  }

  /** The stored paths that hold a world time up to which something has been counted. */
  clockMarks(): string[] {
    return [];
  }

  /** Restores the game's limits in stored data after an Undo, which may follow later changes. May refuse it. */
  restoreLimits(_data: object): void {}

  /** Short names for formulas, such as `@dex`. */
  rollData(): Record<string, number> {
    return {};
  }

  /** A formula, or null when the game's order is set by hand. */
  initiativeFormula(): string | null {
    return null;
  }

  overview(): Overview {
    return { meters: [], troubles: [], readied: [] };
  }
}

/** The base class for an actor type with these fields. Extend it further with `withFields`. */
export const actorModel = <D>(fields: () => Fields<D>): ModelClass<WithData<D> & ActorModel> =>
  withFields<ActorModel, D>(ActorModel, fields);

export const modelOf = (actor: Actor | null | undefined): ActorModel | null => systemOf(actor, ActorModel);
