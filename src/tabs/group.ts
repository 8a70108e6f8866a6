import type { Entry } from '../core/entry.ts';
import { dismiss, getLayers, getViewRoot, observe, standForStacks } from '../core/plugin-tools.ts';
import type { Screen } from '../core/screen.ts';
import { createStore, storeOf } from '../core/stack.ts';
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

  /** The last change of tab: where it led, and the order before it. */
  let lastChange: { to: Tab; before: readonly Tab[] } | undefined;

  function arrange(wanted: readonly Tab[]): void {
    const { entries } = order.getState();
    void order.reset(wanted.map((tab) => entries.find((entry) => tabOf(entry) === tab)?.id ?? tab.marker));
  }

  /** Shows a tab and calls `then`, unless a guard keeps a dialog of the current one open. */
  function show(tab: Tab, then?: () => void): void {
    const left = stacks.get(getCurrent())!;
    const dialogs = (): Entry[] => left.getState().entries.filter(closesWithTab).reverse();
    function go(): void {
      const before = order.getState().entries.map(tabOf);
      lastChange = { to: tab, before };
      arrange([...(back === 'first' ? tabs.slice(0, 1) : before).filter((other) => other !== tab), tab]);
      then?.();
    }
    const dismissals = dialogs().map(({ id }) => dismiss(left, 'navigation', { id, transition: 'none' }));
    if (dismissals.length) void Promise.all(dismissals).then(() => dialogs().length || go());
    else go();
  }

  /** A root whose `enter` failed or gave up gets another chance, also in place of its fallback. Returns whether it has. */
  function refill(tab: Tab): boolean {
    const stack = stacks.get(tab)!;
    const { entries, isEmpty } = stack.getState();
    const isDue = isEmpty || (entries.length === 1 && !!storeOf(stack).scopes.get(entries[0]!.id)!.hasFallback);
    if (isDue) void stack.reset(tab.root);
    return isDue;
  }

  function goBackFrom(tab: Tab): void {
    if (tab !== getCurrent()) return;
    if (lastChange?.to === tab) arrange(lastChange.before);
    else if (order.getState().entries.length > 1) void order.pop();
    lastChange = undefined;
  }

  function goToRoot(tab: Tab): void {
    const stack = stacks.get(tab)!;
    if (refill(tab)) return;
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
        const hasNewRoot = refill(tab) || !entries.length;
        if (!hasNewRoot || target.type !== tab.root) void stack[tab === current ? type : 'push'](target, options);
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
