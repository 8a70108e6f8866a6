export interface Delivery {
  days: number;
}

/** Stands in for a server that takes a moment to answer. */
export async function fetchDelivery(orderId: number, signal: AbortSignal): Promise<Delivery> {
  await new Promise((resolve) => setTimeout(resolve, 100));
  signal.throwIfAborted();
  return { days: 2 + (orderId % 4) };
}
