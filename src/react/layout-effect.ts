'use client';
import { useEffect, useLayoutEffect as useReactLayoutEffect } from 'react';

/** React 18 warns about every layout effect that it meets on a server, where no effect runs anyway. */
export const useLayoutEffect: typeof useEffect = typeof document === 'undefined' ? useEffect : useReactLayoutEffect;
