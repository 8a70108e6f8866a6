import { createContext, useContext, useState, type ReactNode } from 'react';
import type { Order } from './catalog.ts';

type Draft = Omit<Order, 'product'>;

const EMPTY: Draft = { address: { name: '', street: '', city: '' }, delivery: 'Standard' };
const DraftContext = createContext<[Draft, (draft: Draft) => void]>([EMPTY, () => {}]);

/** Goes above the view. A step's own state would be lost when the buyer goes back from it. */
export function DraftProvider({ children }: { children: ReactNode }) {
  return <DraftContext.Provider value={useState(EMPTY)}>{children}</DraftContext.Provider>;
}

export const useDraft = () => useContext(DraftContext);
