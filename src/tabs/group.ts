import type { Entry } from '../core/entry.ts';
import { dismiss, getLayers, getViewRoot, observe, standForStacks } from '../core/plugin-tools.ts';
import type { Screen } from '../core/screen.ts';
import { createStore } from '../core/stack.ts';
import type { ScreenPlugin, ScreenStack } from '../core/stack.types.ts';
import { showsElement } from '../core/targets.ts';
import { closesWithTab, stackNames, type Link } from '../history/nesting.ts';
import { listedAs } from '../history/redefined.ts';
import type { Definition, Tab } from './definition.ts';

/** The stacks of one open use of a tabs screen. */
export interface Group {
  /** The tabs that Back leads through, as a stack of their markers. The current tab is its top. */
  readonly order: ScreenStack;
  readonly stacks: ReadonlyMap<Tab, ScreenStack>;
  readonly getCurrent: () => Tab;
  readonly select: (key: string) => void;
  /** The tab that lists a screen: the current one, if several do. */
  tabFor(screen: Screen): Tab;
  /** Goes to the tab that lists the link's screen, and opens it there. */
  follow(link: Link): void;
  /** A plugin for a tab's stack. When a gate or `enter` keeps the user from its root, the tab before shows again. */
  leaveIfTurnedAway(tab: Tab): ScreenPlugin;
  dispose(): void;
}

export function createGroup({ name, back, tabs }: Definition): Group {
  // Unlike `createScreenStack`, this starts nothing until a provider has mounted.
  const order = createStore({}).stack;
  const stacks = new Map(tabs.map((tab) => [tab, createStore({}).stack]));
  const tabOf = (entry: Entry | undefined): Tab => tabs.find(({ marker }) => marker === entry?.screen) ?? tabs[0]!;
  const getCurrent = (): Tab => tabOf(order.getState().top);
  const tabFor = (screen: Screen): Tab =>
    [getCurrent(), ...tabs].find(({ screens }) => screens.includes(listedAs(screen)))!;

  standForStacks(order, [...stacks.values()], (entry) => stacks.get(tabOf(entry))!);
  stackNames.set(order, '#');
  for (const [{ key }, stack] of stacks) stackNames.set(stack, `#${key}`);

  /** Shows a tab and calls `then`, unless a guard keeps a dialog of the current one open. */
  function show(tab: Tab, then?: () => void): void {
    const left = stacks.get(getCurrent())!;
    const dialogs = (): Entry[] => left.getState().entries.filter(closesWithTab).reverse();
    function go(): void {
      const { entries } = order.getState();
      const before = (back === 'first' ? tabs.slice(0, 1) : entries.map(tabOf)).filter((other) => other !== tab);
      void order.reset([...before, tab].map((one) => entries.find((entry) => tabOf(entry) === one)?.id ?? one.marker));
      then?.();
    }
    const dismissals = dialogs().map(({ id }) => dismiss(left, 'navigation', { id, transition: 'none' }));
    if (dismissals.length) void Promise.all(dismissals).then(() => dialogs().length || go());
    else go();
  }

  /** A root whose `enter` failed or gave up gets another chance. */
  function refill(tab: Tab): void {
    const stack = stacks.get(tab)!;
    if (stack.getState().isEmpty) void stack.reset(tab.root);
  }

  function goBackFrom(tab: Tab): void {
    if (tab === getCurrent() && order.getState().entries.length > 1) void order.pop();
  }

  function goToRoot(tab: Tab): void {
    const stack = stacks.get(tab)!;
    refill(tab);
    const [root, next] = stack.getState().entries;
    if (next) void stack.popTo(root!.id);
    else scrollToTop(getViewRoot(stack) as Element | undefined);
  }

  return {
    order,
    stacks,
    getCurrent,
    tabFor,
    select(key) {
      const tab = tabs.find((one) => one.key === key);
      if (!tab)
        throw new TypeError(`${name} has no tab ${key}. Its tabs are ${tabs.map((one) => one.key).join(', ')}.`);
      if (tab === getCurrent() && !order.getState().pending.length) goToRoot(tab);
      else show(tab, () => refill(tab));
    },
    follow({ target, type, options }) {
      const current = getCurrent();
      const tab = tabFor(target.type as Screen);
      const stack = stacks.get(tab)!;
      function open(): void {
        const { entries } = stack.getState();
        const shown = entries.findLast((entry) => showsElement(entry, target));
        // A page is not opened over itself. Nor is the root opened a second time.
        if (shown && (shown === entries.at(-1) || shown === entries[0])) return void stack.popTo(shown.id);
        refill(tab);
        if (entries.length || target.type !== tab.root) void stack[tab === current ? type : 'push'](target, options);
      }
      if (tab === current) open();
      else show(tab, open);
    },
    leaveIfTurnedAway: (tab) => ({
      name: 'tab',
      start: (stack) =>
        observe(stack, (event) => {
          if (event.type !== 'answered' || event.reason !== 'closed' || event.entry.screen !== tab.root) return;
          const { entries } = stack.getState();
          const hadShown = getLayers(stack).some(
            ({ entry, phase }) => entry.id === event.entry.id && phase === 'shown',
          );
          if (hadShown || entries[0]?.screen === tab.root) return;
          // What a link has opened above the root must not take its place.
          if (entries.length) void stack.reset([], { force: true });
          goBackFrom(tab);
        }),
    }),
    dispose: () => [order, ...stacks.values()].forEach((stack) => void stack.dispose()),
  };
}

/** The page may scroll in its layer, or in a list of its own. A virtual list would cut a smooth scroll short. */
function scrollToTop(view: Element | undefined): void {
  for (const element of view?.querySelectorAll('*') ?? []) {
    if (element.scrollTop) element.scrollTo({ top: 0, behavior: 'instant' });
  }
}
