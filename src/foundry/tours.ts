// Foundry's tours, cast once to the members that we use, written out from its API documentation.
import { SYSTEM_ID } from "./system.ts";

export interface TourStep {
  id: string;
  title: string;
  content: string;
  /** Without one, the step shows in the middle of the screen. */
  selector?: string;
}

export interface TourConfig {
  id: string;
  namespace: string;
  title: string;
  description: string;
  /** Whether Foundry's list of tours shows it. */
  display: boolean;
  steps: TourStep[];
}

declare class TypedTour {
  constructor(config: TourConfig);
  static get activeTour(): TypedTour | null;
  config: TourConfig;
  targetElement: HTMLElement | null | undefined;
  get currentStep(): TourStep | null;
  start(): Promise<unknown>;
  next(): Promise<unknown>;
  reset(): Promise<unknown>;
  exit(): void;
  protected _preStep(): Promise<void>;
}

export const Tour = foundry.nue.Tour as unknown as typeof TypedTour;

interface Tours {
  get(key: string): TypedTour | undefined;
  register(namespace: string, id: string, tour: TypedTour): void;
}

const tours = (): Tours => game.tours as unknown as Tours;

export const registerTour = (tour: TypedTour): void => tours().register(SYSTEM_ID, tour.config.id, tour);

export const tourCalled = (id: string): TypedTour | undefined => tours().get(`${SYSTEM_ID}.${id}`);

/** From its first step, however far this user got before. Only one tour can run at a time. */
export async function startTour(id: string): Promise<void> {
  const tour = tourCalled(id);
  Tour.activeTour?.exit();
  await tour?.reset();
  await tour?.start();
}
