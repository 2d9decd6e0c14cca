// Work that a window waits for. Starting it again cancels the run before.
import { Refusal, runForUser } from "../../base/index.ts";
import { Pacer } from "./pacer.ts";

export interface JobView<Result> {
  /** While it runs again, that of the run before. */
  result: Result | null;
  problem: string;
  isRunning: boolean;
}

export class Job<Result> {
  readonly #onEnd: () => unknown;
  #result: Result | null = null;
  #problem = "";
  #running: AbortController | null = null;

  constructor(onEnd: () => unknown) {
    this.#onEnd = onEnd;
  }

  get view(): JobView<Result> {
    return { result: this.#result, problem: this.#problem, isRunning: this.#running !== null };
  }

  start(work: (pacer: Pacer) => Promise<Result>): void {
    this.#running?.abort();
    this.#running = new AbortController();
    this.#problem = "";
    const { signal } = this.#running;
    void runForUser(() => this.#run(work, signal));
  }

  /** Forgets the result too. */
  cancel(): void {
    this.#running?.abort();
    [this.#running, this.#result, this.#problem] = [null, null, ""];
  }

  async #run(work: (pacer: Pacer) => Promise<Result>, signal: AbortSignal): Promise<void> {
    let result: Result | null = null;
    const pacer = new Pacer(signal);
    try {
      result = await work(pacer);
      // Drawing the result takes a frame of its own.
      await pacer.rest();
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Refusal)) throw error;
      this.#problem = error.message;
    } finally {
      if (!signal.aborted) {
        [this.#running, this.#result] = [null, result];
        await this.#onEnd();
      }
    }
  }
}
