export type Name = 'inert' | 'aria-hidden';

/** One attribute of one element, which we have a say in. */
interface Share {
  /** What the app and other kits want it to be. */
  theirs: string | null;
  /** What we hold it at, if anything. */
  ours: 'on' | 'off' | undefined;
  /**
   * Headless UI turns on `inert` and `aria-hidden` together, and later writes back what they were. This is set when it
   * has done so while we held the attribute on, and so has saved our value. Its second write means "back to this".
   */
  beforeSaved?: { value: string | null };
}

const VALUES = { inert: { on: '', off: null }, 'aria-hidden': { on: 'true', off: 'false' } };

const isOn = (name: Name, value: string | null): boolean => (name === 'inert' ? value !== null : value === 'true');

/** Holds `inert` and `aria-hidden` on or off for a while, and then leaves them as the others want them by then. */
export interface SharedAttributes {
  hold(element: Element, name: Name, ours: Share['ours']): void;
  /** Whether the app or another kit wants it on. */
  isWanted(element: Element, name: Name): boolean;
  /** Takes in what others have written since we last looked. */
  catchUp(): void;
  stop(): void;
}

/** `onOverruled` hears that someone has changed an attribute that we held. It stays so until it is held again. */
export function shareAttributes(
  window: Window & typeof globalThis,
  onOverruled: (element: Element) => void,
): SharedAttributes {
  const shares: Record<Name, WeakMap<Element, Share>> = { inert: new WeakMap(), 'aria-hidden': new WeakMap() };
  const observer = new window.MutationObserver(takeIn);

  function takeIn(records: MutationRecord[]): void {
    const all = writesIn(records);
    const writes = all.filter(({ element, name }) => shares[name].has(element));
    const [madeInert, madeHidden] = Object.keys(VALUES).map(
      (wanted) => new Set(all.filter(({ name }) => name === wanted).map(({ element }) => element)),
    );
    for (const { element, name, value } of writes) {
      const share = shares[name].get(element)!;
      const { beforeSaved, theirs, ours } = share;
      const turnsOn = isOn(name, value);
      const isSaved = madeInert!.has(element) && madeHidden!.has(element) && ours === 'on';
      share.theirs = turnsOn && beforeSaved ? beforeSaved.value : value;
      share.beforeSaved = turnsOn && !beforeSaved && isSaved && !isOn(name, theirs) ? { value: theirs } : undefined;
    }
    for (const { element, name } of writes) {
      const { theirs, ours } = shares[name].get(element)!;
      if (ours !== 'on') write(element, name, theirs);
      if (ours && (ours === 'on') !== isOn(name, element.getAttribute(name))) onOverruled(element);
    }
  }

  function catchUp(): void {
    const records = observer.takeRecords();
    if (records.length) takeIn(records);
  }

  function write(element: Element, name: Name, value: string | null): void {
    if (element.getAttribute(name) === value) return;
    if (value === null) window.Element.prototype.removeAttribute.call(element, name);
    else element.setAttribute(name, value);
    observer.takeRecords();
  }

  /**
   * Removing an attribute that is absent leaves no mutation record, and `inert` has no value that means "off". So while
   * we have taken it off an element, we hear of its removal here.
   */
  function hearRemoval(element: Element, share: Share): void {
    for (const key of ['removeAttribute', 'toggleAttribute', 'inert']) Reflect.deleteProperty(element, key);
    if (share.ours !== 'off' || share.theirs === null) return;
    const toggle = (name: string, force?: boolean): boolean => {
      if (name === 'inert' && force === false) share.theirs = null;
      return window.Element.prototype.toggleAttribute.call(element, name, force);
    };
    Object.defineProperties(element, {
      removeAttribute: { configurable: true, value: (name: string) => void toggle(name, false) },
      toggleAttribute: { configurable: true, value: toggle },
      inert: {
        configurable: true,
        get: () => element.hasAttribute('inert'),
        set(on) {
          toggle('inert', !!on);
        },
      },
    });
  }

  return {
    hold(element, name, ours) {
      catchUp();
      let share = shares[name].get(element);
      if (!share && !ours) return;
      if (!share) {
        share = { theirs: element.getAttribute(name), ours };
        shares[name].set(element, share);
        observer.observe(element, { attributeFilter: Object.keys(VALUES), attributeOldValue: true });
      }
      share.ours = ours;
      const keepsTheirs = !ours || (ours === 'on') === isOn(name, share.theirs);
      write(element, name, keepsTheirs ? share.theirs : VALUES[name][ours]);
      if (name === 'inert') hearRemoval(element, share);
    },
    isWanted(element, name) {
      catchUp();
      const share = shares[name].get(element);
      return isOn(name, share ? share.theirs : element.getAttribute(name));
    },
    catchUp,
    stop: () => observer.disconnect(),
  };
}

/** A record tells only the value before a write, so the one after it comes from the next record. */
function writesIn(records: MutationRecord[]): { element: Element; name: Name; value: string | null }[] {
  const later: Record<Name, Map<Node, string | null>> = { inert: new Map(), 'aria-hidden': new Map() };
  const writes = records.toReversed().map(({ target, attributeName, oldValue }) => {
    const [element, name] = [target as Element, attributeName as Name];
    const value = later[name].has(element) ? later[name].get(element)! : element.getAttribute(name);
    later[name].set(element, oldValue);
    return { element, name, value };
  });
  return writes.reverse();
}
