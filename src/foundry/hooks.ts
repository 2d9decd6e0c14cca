import { SYSTEM_ID } from "./system.ts";

// The declared types accept only the hook names that they list, and not ours or a module's.
interface LooseHooks {
  on(name: string, listener: (...parameters: never[]) => unknown): number;
  off(name: string, id: number): void;
  call(name: string, ...parameters: unknown[]): boolean;
  callAll(name: string, ...parameters: unknown[]): void;
}

const hooks = (): LooseHooks => Hooks as unknown as LooseHooks;

/** Listens to any hook, and returns the call that stops listening. */
export function listen(name: string, listener: (...parameters: never[]) => unknown): () => void {
  const id = hooks().on(name, listener);
  return () => hooks().off(name, id);
}

/** Calls one of our `pre…` hooks; false when a listener cancelled. */
export const isAllowedByHook = (name: string, detail: object): boolean => hooks().call(`${SYSTEM_ID}.${name}`, detail);

export const announceByHook = (name: string, detail: object): void => hooks().callAll(`${SYSTEM_ID}.${name}`, detail);

export const callCoreHook = (name: string, ...parameters: unknown[]): void => hooks().callAll(name, ...parameters);
