'use client';
import { createContext, useContext, type Context } from 'react';

/** Every text that the library shows. */
export interface ScreenTexts {
  loading: string;
  /** The error view's heading. */
  error: string;
  retry: string;
  close: string;
}

const DEFAULTS: ScreenTexts = {
  loading: 'Loading…',
  error: 'Something went wrong',
  retry: 'Try again',
  close: 'Close',
};

export const TextsContext: Context<Partial<ScreenTexts> | undefined> = createContext<Partial<ScreenTexts> | undefined>(
  undefined,
);

export function useTexts(): ScreenTexts {
  return { ...DEFAULTS, ...useContext(TextsContext) };
}
