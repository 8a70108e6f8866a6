import type { DismissTrigger, LayerOptions, Presentation } from './layer-options.ts';

/** How a presentation behaves. Other code asks for these and never for its name, so a team's own acts like ours. */
export interface Traits {
  /** The screens beneath are not drawn. */
  readonly isOpaque: boolean;
  /** It floats over the whole document, blocks all that is around it, and keeps Tab inside. */
  readonly isModal: boolean;
  /** It floats over what is beneath it, and leaves that usable: a panel or a popover. */
  readonly isModeless: boolean;
  /** It stands by an anchor. */
  readonly isAnchored: boolean;
  /** It opens at once, above any load, so that a load may await it. */
  readonly skipsQueue: boolean;
  /** It gets a history entry of its own, so that Back closes it. */
  readonly hasHistoryEntry: boolean;
  /** The browser's Forward button opens it again. */
  readonly reopensOnForward: boolean;
  /** It is drawn as a box, over a backdrop if it is modal, unless the view has chrome of its own for it. */
  readonly hasPanel: boolean;
  /** What takes focus when it opens, if nothing in it asks for focus. */
  readonly focuses: 'heading' | 'control';
  /** The edge that it comes from. */
  readonly side: LayerOptions['side'];
  readonly dismissOn: readonly DismissTrigger[];
}

const PAGE: Traits = {
  isOpaque: true,
  isModal: false,
  isModeless: false,
  isAnchored: false,
  skipsQueue: false,
  hasHistoryEntry: true,
  reopensOnForward: true,
  hasPanel: false,
  focuses: 'heading',
  side: undefined,
  dismissOn: ['back', 'drag'],
};

const DIALOG: Traits = {
  isOpaque: false,
  isModal: true,
  isModeless: false,
  isAnchored: false,
  skipsQueue: true,
  hasHistoryEntry: true,
  reopensOnForward: false,
  hasPanel: true,
  focuses: 'control',
  side: undefined,
  dismissOn: ['escape', 'backdrop', 'back', 'drag', 'navigation'],
};

const BUILT_IN = new Map<string, Traits>([
  ['page', PAGE],
  ['dialog', DIALOG],
  ['overlay', { ...DIALOG, hasPanel: false }],
  ['sheet', { ...DIALOG, side: 'bottom' }],
  ['popover', { ...DIALOG, isAnchored: true, hasHistoryEntry: false }],
]);

export function isBuiltIn(presentation: Presentation): boolean {
  return BUILT_IN.has(presentation);
}

/** The presentation that applies, given which media queries match. */
export function choosePresentation(
  { presentation = 'page' }: LayerOptions,
  matches?: (query: string) => boolean,
): Presentation {
  if (typeof presentation === 'string') return presentation;
  if (!presentation.base) {
    throw new TypeError(
      "A presentation by media query needs a base, as in { base: 'sheet', '(width > 40rem)': 'dialog' }.",
    );
  }
  const query = Object.keys(presentation).findLast((key) => key !== 'base' && matches?.(key));
  return presentation[query ?? 'base']!;
}

/** The traits of a presentation, with its options over them. Any name but the built-in ones acts as a dialog. */
export function resolveTraits(options: LayerOptions, presentation: Presentation = choosePresentation(options)): Traits {
  const traits = BUILT_IN.get(presentation) ?? DIALOG;
  const { isAnchored } = traits;
  const { transparent = !traits.isOpaque, modal = true, side = traits.side, history = true } = options;
  const isModeless = isAnchored || (transparent && !modal);
  const hasNoBackdrop = isModeless && !isAnchored;
  const { dismissOn = traits.dismissOn.filter((trigger) => !hasNoBackdrop || trigger !== 'backdrop') } = options;
  // Back passes a panel that it may not close, so an entry for that one would be a dead press.
  const hasHistoryEntry = history && traits.hasHistoryEntry && (!isModeless || dismissOn.includes('back'));
  return {
    ...traits,
    isOpaque: !transparent && !isModeless,
    isModal: traits.isModal && !isModeless,
    isModeless,
    hasHistoryEntry,
    reopensOnForward: hasHistoryEntry && traits.reopensOnForward,
    side: isAnchored ? undefined : side,
    dismissOn: history ? dismissOn : dismissOn.filter((trigger) => trigger !== 'navigation'),
  };
}
