import { expect, test } from "vitest";
import { playSession } from "./session/session.ts";

test.each([
  { core: 13, seed: 1, isAutomatic: false },
  { core: 14, seed: 2, isAutomatic: true },
])(
  "four users in five tabs on a bad connection lose and double nothing (v$core)",
  { timeout: 300_000 },
  async (options) => {
    const tally = await playSession({ ...options, actions: 200, leaving: 0.2 });
    expect(tally.done).toBeGreaterThan(120);
    expect(tally.failedWrites).toBeGreaterThan(0);
    expect(tally.departures).toBeGreaterThan(0);
  },
);

const FAULTS = {
  "a repeated message taken for a new request": () => {
    const repeat = ({ channel, args: [packet] }) => {
      if (packet.key?.length === 16) game.socket.emit(channel, { ...packet, key: `${packet.key}+` });
    };
    Object.defineProperty(preview.faults, "duplicate", { get: () => repeat, set: () => {} });
  },
  "a write that keeps the record and loses the change": () => {
    Hooks.on("preUpdateActor", (_actor, { system }) => void (system?.ledger && delete system.life));
  },
};

/** What the oracle says of a pool that is off: by its books, or by the twin if that actor is at its limits. */
const WRONG_POOL = /^[^\n]*(moved by -?\d+, and should have moved by| is \{.*\}, and the twin )/;

test.each(Object.entries(FAULTS))(
  "the oracle finds a planted fault: %s",
  { timeout: 300_000 },
  async (_name, sabotage) => {
    await expect(playSession({ core: 13, seed: 3, actions: 200, leaving: 0, sabotage })).rejects.toThrow(WRONG_POOL);
  },
);
