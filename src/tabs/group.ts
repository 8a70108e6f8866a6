import type { Entry } from '../core/entry.ts';
import { dismiss, getViewRoot, standForStacks } from '../core/plugin-tools.ts';
import type { Screen } from '../core/screen.ts';
import { createStore } from '../core/stack.ts';
import type { ScreenStack } from '../core/stack.types.ts';
import { stackNames, type Link } from '../history/nesting.ts';
import type { Definition, Tab } from './definition.ts';

/** The stacks of one open use of a tabs screen. */
export interface Group {
  /** The tabs that Back leads through, as a stack of their markers. The current tab is its top. */
  readonly order: ScreenStack;
  readonly stacks: ReadonlyMap<Tab, ScreenStack>;
  readonly getCurrent: () => Tab;
  readonly select: (key: string) => void;
  /** Goes to the tab that lists the link's screen, and opens it there. */
  follow(link: Link): void;
  dispose(): void;
}

export function createGroup({ name, back, tabs }: Definition): Group {
  // Unlike `createScreenStack`, this starts nothing until a provider has mounted.
  const order = createStore({}).stack;
  const stacks = new Map(tabs.map((tab) => [tab, createStore({}).stack]));
  const tabOf = (entry: Entry | undefined): Tab => tabs.find(({ marker }) => marker === entry?.screen) ?? tabs[0]!;
  const getCurrent = (): Tab => tabOf(order.getState().top);

  standForStacks(order, [...stacks.values()], (entry) => stacks.get(tabOf(entry))!);
  stackNames.set(order, '#');
  for (const [{ key }, stack] of stacks) stackNames.set(stack, `#${key}`);

  function show(tab: Tab): void {
    const left = stacks.get(getCurrent())!;
    for (const { id, traits } of left.getState().entries.toReversed()) {
      if (traits.dismissOn.includes('navigation')) void dismiss(left, 'navigation', { id, transition: 'none' });
    }
    const { entries } = order.getState();
    const before = (back === 'first' ? tabs.slice(0, 1) : entries.map(tabOf)).filter((other) => other !== tab);
    void order.reset([...before, tab].map((one) => entries.find((entry) => tabOf(entry) === one)?.id ?? one.marker));
  }

  function goToRoot(stack: ScreenStack): void {
    const [root, next] = stack.getState().entries;
    if (next) void stack.popTo(root!.id);
    else scrollToTop(getViewRoot(stack) as Element | undefined);
  }

  return {
    order,
    stacks,
    getCurrent,
    select(key) {
      const tab = tabs.find((one) => one.key === key);
      if (!tab)
        throw new TypeError(`${name} has no tab ${key}. Its tabs are ${tabs.map((one) => one.key).join(', ')}.`);
      if (tab === getCurrent() && !order.getState().pending.length) goToRoot(stacks.get(tab)!);
      else show(tab);
    },
    follow({ target, type, options }) {
      const current = getCurrent();
      const tab = [current, ...tabs].find(({ screens }) => screens.includes(target.type as Screen))!;
      const stack = stacks.get(tab)!;
      const { entries } = stack.getState();
      if (tab !== current) show(tab);
      const open = entries.findLast((entry) => isShowing(entry, target));
      // A page is not opened over itself. Nor is the root opened a second time.
      if (open && (open === entries.at(-1) || open === entries[0])) void stack.popTo(open.id);
      else void stack[tab === current ? type : 'push'](target, options);
    },
    dispose: () => [order, ...stacks.values()].forEach((stack) => void stack.dispose()),
  };
}

function isShowing(entry: Entry, { type, props }: Link['target']): boolean {
  const given = props as Entry['props'];
  return (
    entry.screen === type && Object.keys({ ...entry.props, ...given }).every((key) => entry.props[key] === given[key])
  );
}

/** The page may scroll in its layer, or in a list of its own. */
function scrollToTop(view: Element | undefined): void {
  const behavior = globalThis.matchMedia?.('(prefers-reduced-motion: no-preference)').matches ? 'smooth' : 'instant';
  for (const element of view?.querySelectorAll('*') ?? [])
    if (element.scrollTop) element.scrollTo({ top: 0, behavior });
}
