export interface Point {
  x: number;
  y: number;
}

export type Key =
  'Tab' | 'Enter' | 'Escape' | 'Shift' | 'PageDown' | 'ArrowLeft' | 'ArrowRight' | 'ArrowDown' | ' ' | 'a' | 'b' | 'd';

/** One thing that a user does with the mouse or the keyboard. */
export type Input =
  | { type: 'keyDown' | 'keyUp'; key: Key }
  | { type: 'pointerDown' | 'pointerUp'; button?: 'left' | 'middle' }
  | { type: 'click'; at: Point; count: number }
  | { type: 'pointerMove'; to: Point }
  | { type: 'wheel'; at: Point; by: number };

/** One tab of one browser. All its input is trusted, as a user's is. */
export interface Driver {
  /** Input that this browser's protocol cannot produce. A test that needs it is reported as skipped, with the reason. */
  lacks?: readonly Ability[];
  goto(url: string): Promise<unknown>;
  /** Runs a function in the page. Its arguments and its result travel as JSON. */
  evaluate<Args extends unknown[], Result>(run: (...args: Args) => Result, ...args: Args): Promise<Awaited<Result>>;
  perform(inputs: Input[]): Promise<void>;
  /** Presses one of the browser's own buttons. */
  navigate(button: BrowserButton): Promise<unknown>;
  /** The names of what the browser offers to assistive technology in this role. */
  accessibleNames(role: Role): Promise<string[]>;
  close(): Promise<void>;
}

export type BrowserButton = 'back' | 'forward' | 'refresh';

export type Ability = 'key repeat' | 'the middle button';

export type Role = 'button' | 'heading' | 'dialog' | 'textbox';

/** Playwright and Puppeteer have the same names for these. */
export const PAGE_METHODS = { back: 'goBack', forward: 'goForward', refresh: 'reload' } as const;

export const VIEWPORT = { width: 1000, height: 700 };

/** The source text of a call. */
export function callOf(run: (...args: never) => unknown, args: unknown[]): string {
  return `(${run.toString()})(...${JSON.stringify(args)})`;
}

/** Gives a program's path, or fails with what to install. */
export function required(path: string | undefined, program: string, packages: string): string {
  if (path) return path;
  throw new Error(`${program} is not on PATH, so these tests cannot run. On Debian: apt-get install ${packages}`);
}
