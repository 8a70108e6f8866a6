// All that src/core may use beyond ECMAScript: what browsers, workers and Node have in common.

interface AbortSignal {
  readonly aborted: boolean;
  readonly reason: unknown;
  throwIfAborted(): void;
  addEventListener(type: 'abort', listener: () => void, options?: { once?: boolean; signal?: AbortSignal }): void;
  removeEventListener(type: 'abort', listener: () => void): void;
}

declare class AbortController {
  readonly signal: AbortSignal;
  abort(reason?: unknown): void;
}

declare function queueMicrotask(callback: () => void): void;
declare function setTimeout(callback: (...args: never[]) => void, delay?: number): number;
declare function clearTimeout(id: number | undefined): void;
declare const console: Record<'error' | 'warn', (...data: unknown[]) => void>;
