import { componentName, isScreen, type Entry } from '../core/entry.ts';
import { getLayers, getNestedStacks } from '../core/plugin-tools.ts';
import type { Change } from '../core/reducer.ts';
import type { ScreenStack } from '../core/stack.types.ts';
import { list, preview } from './preview.ts';

/** One entry, as the tools show it. */
export interface Plate {
  id: string;
  name: string;
  presentation: string;
  place: 'top' | 'covered' | 'undrawn';
  flags: ('paused' | 'loading')[];
  /** Empty if it has none. */
  props: string;
  nested: Snapshot[];
}

/** A stack at one moment. It holds text alone, so a log of them keeps no closed screen's props alive. */
export interface Snapshot {
  /** Top first. */
  plates: Plate[];
  /** How many entries lie below the last plate. */
  omitted: number;
  pending: string[];
  /** The nested stacks that are in no screen: in the host page, or beside the view. */
  beside: Snapshot[];
}

/** Reads the top `maxPlates` entries of a stack, and the stacks nested in them. `visit` is told of every stack. */
export function takeSnapshot(stack: ScreenStack, maxPlates: number, visit?: (stack: ScreenStack) => void): Snapshot {
  visit?.(stack);
  const { entries, pending } = stack.getState();
  const layers = new Map(getLayers(stack).map((layer) => [layer.entry.id, layer]));
  const descend = (inner: ScreenStack): Snapshot => takeSnapshot(inner, maxPlates, visit);

  const plateOf = ({ id, name, options, props }: Entry): Plate => {
    const { status, phase } = layers.get(id) ?? {};
    const flags: Plate['flags'] = [];
    if (status?.isPaused) flags.push('paused');
    if (phase === 'waiting' || phase === 'loading') flags.push('loading');
    return {
      id,
      name,
      presentation: options.presentation,
      place: status?.isTop ? 'top' : status?.isVisible ? 'covered' : 'undrawn',
      flags,
      props: Object.keys(props).length ? preview(props) : '',
      nested: getNestedStacks(stack, id).map(descend),
    };
  };

  return {
    plates: entries.slice(-maxPlates).reverse().map(plateOf),
    omitted: Math.max(0, entries.length - maxPlates),
    pending: pending.map((change) => describeChange(change, stack)),
    beside: getNestedStacks(stack, 'host').map(descend),
  };
}

export function describeChange(change: Change, stack: ScreenStack): string {
  const find = (id: unknown): Entry | undefined => stack.getState().entries.findLast((entry) => entry.id === id);
  const nameOf = (id: string): string => find(id)?.name ?? id;
  switch (change.type) {
    case 'push':
      return `push ${change.entry.name}${change.clearStack ? ', clearing the stack' : ''}`;
    case 'replace':
      return `replace with ${change.entry.name}`;
    case 'pop':
      return `pop ${change.count === 1 ? (find(change.id)?.name ?? '') : change.count}`.trim();
    case 'popTo':
      return `popTo ${typeof change.target === 'string' ? nameOf(change.target) : kindName(change.target)}`;
    case 'reset':
      return `reset [${list(change.targets, (target) => (typeof target === 'string' ? nameOf(target) : target.name))}]`;
    case 'update':
      return `update ${nameOf(change.id)} ${change.presentation ?? preview(change.props)}`;
  }
}

function kindName(screen: unknown): string {
  if (!screen) return 'nothing';
  return (isScreen(screen) && screen.screenOptions.name) || componentName(screen);
}
