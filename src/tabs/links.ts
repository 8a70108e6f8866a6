import type { Screen, Target } from '../core/screen.ts';
import type { ScreenStack } from '../core/stack.types.ts';
import type { Container, Link } from '../history/nesting.ts';
import type { Definition } from './definition.ts';
import type { Group } from './group.ts';

/** Leads links to the tabs' screens, from wherever they are. */
export interface TabLinks extends Container {
  /** The tabs have mounted in `stack`. Returns a function to call when they have gone. */
  attach(stack: ScreenStack, group: Group): () => void;
}

export function createTabLinks({ tabs }: Definition, getScreen: () => Screen & Target): TabLinks {
  const groups = new WeakMap<ScreenStack, Group>();

  async function open(stack: ScreenStack, screens: Parameters<Container['open']>[1], link: Link): Promise<void> {
    const screen = getScreen();
    const isShown = await (stack.contains(screen) ? stack.popTo(screen) : screens[link.type](screen).shown);
    if (isShown) groups.get(stack)?.follow({ ...link, type: 'push' });
  }

  return {
    entrances: tabs.map(({ marker }) => marker),
    baseOf: (screen) => tabs.find(({ screens }) => screens.includes(screen))?.base,
    stackOf(stack, screen) {
      const group = groups.get(stack);
      const tab = group?.tabFor(screen);
      // A link goes back to a tab's root, and opens no second one.
      return tab && tab.root !== screen ? group!.stacks.get(tab) : undefined;
    },
    open(stack, screens, link) {
      const group = stack.getState().top?.screen === getScreen() ? groups.get(stack) : undefined;
      if (group) group.follow(link);
      else void open(stack, screens, link);
    },
    attach(stack, group) {
      groups.set(stack, group);
      return () => {
        if (groups.get(stack) === group) groups.delete(stack);
      };
    },
  };
}
