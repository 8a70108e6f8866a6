/**
 * Where an entry is in its life:
 * - `'prerendered'`: a preload has rendered it unseen, and no push has asked for it yet
 * - `'pending'`: its push waits for a leave guard, or for its turn in a `queue`
 * - `'dormant'`: a reset has put it beneath an opaque screen, and it has not been needed yet
 * - `'queued'`: it waits for the exits and loads before it, and then for `beforeEnter`
 * - `'loading'`: its `enter` runs
 * - `'loaded'`: its `enter` has ended, but its loading view has time left
 * - `'mounting'`: React has been told to render it
 * - `'suspended'`: React has tried, and waits for code or data
 * - `'open'`: its content is on the page
 * - `'leaving'`: it is off the stack, and its layer stays until something else can be shown
 * - `'animatingOut'`: its exit animation runs
 * - `'gone'`: its layer is to be removed
 */
export type Status =
  | 'prerendered'
  | 'pending'
  | 'dormant'
  | 'queued'
  | 'loading'
  | 'loaded'
  | 'mounting'
  | 'suspended'
  | 'open'
  | 'leaving'
  | 'animatingOut'
  | 'gone';

/** What can happen to an entry. */
export type Step =
  | 'push'
  | 'list'
  | 'uncover'
  | 'start'
  | 'load'
  | 'render'
  | 'suspend'
  | 'mount'
  | 'restart'
  | 'remove'
  | 'animateOut'
  | 'finish';

/** Which step leads where. A step that a status does not list is ignored: it is late, or meant for an earlier one. */
const TRANSITIONS: Record<Status, Partial<Record<Step, Status>>> = {
  prerendered: { remove: 'gone' },
  pending: { push: 'queued', list: 'dormant', remove: 'gone' },
  dormant: { uncover: 'queued', restart: 'queued', remove: 'gone' },
  queued: { start: 'loading', restart: 'queued', remove: 'leaving' },
  loading: { load: 'loaded', restart: 'queued', remove: 'leaving' },
  loaded: { render: 'mounting', remove: 'leaving' },
  mounting: { suspend: 'suspended', mount: 'open', restart: 'queued', remove: 'leaving' },
  suspended: { mount: 'open', restart: 'queued', remove: 'leaving' },
  open: { restart: 'queued', remove: 'leaving' },
  leaving: { animateOut: 'animatingOut', finish: 'gone' },
  animatingOut: { finish: 'gone' },
  gone: {},
};

export function nextStatus(status: Status, step: Step): Status | undefined {
  return TRANSITIONS[status][step];
}

/** It has nothing to show yet, and a page that is pushed over it has to wait. */
export function isBusy(status: Status | undefined): boolean {
  return status === 'queued' || status === 'loading' || status === 'loaded' || status === 'suspended';
}

/** React renders its component. */
export function isRendered(status: Status | undefined): boolean {
  return status === 'mounting' || status === 'suspended' || status === 'open';
}

/** An entry that the state no longer knows has left too. */
export function hasLeft(status: Status | undefined): boolean {
  return !status || status === 'leaving' || status === 'animatingOut' || status === 'gone';
}
