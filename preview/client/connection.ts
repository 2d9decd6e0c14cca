import type { Loose } from "../data/types.ts";
import type { Admission, Event, Operation, Reply, Request, Welcome } from "../server/protocol.ts";
import { activity, track } from "./activity.ts";

/** Trouble that a test can cause on this client. */
export const faults = {
  /** Milliseconds that a request waits before it leaves. Requests still leave in order. */
  delay: (_request: Request): number => 0,
  /** Whether a socket message is sent twice. */
  duplicate: (_request: Request): boolean => false,
  failWrite: (_operation: Operation): boolean => false,
  /** Whether a request stays on this client until `release`. Later ones wait behind it. */
  hold: (_request: Request): boolean => false,
};

/** The requests that are held, oldest first, as they will be sent. */
export const held: string[] = [];

const waiting = new Map<number, (reply: Reply) => void>();
let port: MessagePort;
let nextId = 0;
let outbox = Promise.resolve();
let backlog: Event[] = [];
let onEvent = (event: Event): void => void backlog.push(event);

/** Lets the oldest held requests leave. */
export function release(count = held.length): void {
  for (const text of held.splice(0, count)) port.postMessage(text);
}

/** Sends a request. `onResult` runs in the order of the server's other messages, which a promise would not keep. */
export function ask<T = Loose>(request: Request, onResult = (result: Loose): T => result): Promise<T> {
  const id = nextId++;
  const text = JSON.stringify({ ...request, id });
  const delay = request.kind === "ping" ? 0 : faults.delay(request);
  // A test looks at the world through these two, also while it holds the rest.
  const isProbe = request.kind === "ping" || request.kind === "dump";
  outbox = outbox.then(async () => {
    if (delay) await new Promise((resolve) => setTimeout(resolve, delay));
    if (!isProbe && (held.length > 0 || faults.hold(request))) held.push(text);
    else port.postMessage(text);
  });
  const reply = new Promise<T>((resolve, reject) => {
    waiting.set(id, ({ result, error }) => {
      try {
        if (error !== undefined) throw new Error(error);
        resolve(onResult(result));
      } catch (failure) {
        reject(failure);
      }
    });
  });
  return request.kind === "ping" ? reply : track(reply);
}

export async function join(admission: Admission): Promise<Welcome> {
  const presenceLock = crypto.randomUUID();
  await new Promise<void>((held) => {
    void navigator.locks.request(presenceLock, () => {
      held();
      return new Promise(() => {});
    });
  });
  const worker = new SharedWorker(new URL("../server/worker.ts", import.meta.url), { type: "module" });
  worker.onerror = () => console.error("The preview's server did not start.");
  port = worker.port;
  port.onmessage = ({ data }: MessageEvent<string>) => {
    const message = JSON.parse(data) as Event | Reply;
    if (message.kind !== "reply") {
      activity.started++;
      return onEvent(message);
    }
    waiting.get(message.id)!(message);
    waiting.delete(message.id);
  };
  return ask<Welcome>({ kind: "join", presenceLock, ...admission });
}

/** Starts handling the server's events, first those that came while this client was loading. */
export function listen(handle: (event: Event) => void): void {
  onEvent = handle;
  backlog.forEach(handle);
  backlog = [];
}
