// Long work in slices, between which the page draws and takes clicks.
import type { Work } from "../../../math/forecast/rehearse.ts";

/** Half a frame. */
const SLICE_MS = 8;

/** A message, since a timer waits 4 ms or more, and a second in a tab that is out of view. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** Each call rejects with the signal's reason once that is aborted. */
export class Pacer {
  readonly #signal: AbortSignal | undefined;
  #sliceEnds = performance.now() + SLICE_MS;

  constructor(signal?: AbortSignal) {
    this.#signal = signal;
  }

  get #isDue(): boolean {
    return performance.now() >= this.#sliceEnds;
  }

  async rest(): Promise<void> {
    await nextTask();
    this.#sliceEnds = performance.now() + SLICE_MS;
    this.#signal?.throwIfAborted();
  }

  async restIfDue(): Promise<void> {
    if (this.#isDue) await this.rest();
    this.#signal?.throwIfAborted();
  }

  async finish<Result>(work: Work<Result>, onProgress?: (share: number) => void): Promise<Result> {
    for (let step = work.next(); ; step = work.next()) {
      if (step.done) return step.value;
      if (!this.#isDue) continue;
      onProgress?.(step.value);
      await this.restIfDue();
    }
  }
}
