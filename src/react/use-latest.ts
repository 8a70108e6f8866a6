'use client';
import { useInsertionEffect, useRef } from 'react';

/** The value from the last commit. An insertion effect keeps it fresh even in a sleeping screen. */
export function useLatest<Value>(value: Value): { readonly current: Value } {
  const latest = useRef(value);
  useInsertionEffect(() => {
    latest.current = value;
  });
  return latest;
}
