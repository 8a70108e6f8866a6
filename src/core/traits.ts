import type { DismissTrigger, LayerOptions } from './layer-options.ts';

/** How a presentation behaves. Other code asks for these and never for its name, so a team's own acts like ours. */
export interface Traits {
  /** The screens beneath are not drawn. */
  readonly isOpaque: boolean;
  /** It floats over the whole document, blocks all that is around it, and keeps Tab inside. */
  readonly isModal: boolean;
  /** It opens at once, above any load, so that a load may await it. */
  readonly skipsQueue: boolean;
  /** It gets a history entry of its own, so that Back closes it. */
  readonly hasHistoryEntry: boolean;
  /** The browser's Forward button opens it again. */
  readonly reopensOnForward: boolean;
  /** It is drawn as a panel over a backdrop, unless the view has chrome of its own for it. */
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
  ['overlay', { ...DIALOG, hasPanel: false }],
  ['sheet', { ...DIALOG, side: 'bottom' }],
]);

/** The traits of a presentation, with its options over them. Any name but the built-in ones acts as a dialog. */
export function resolveTraits(options: LayerOptions): Traits {
  const traits = BUILT_IN.get(options.presentation ?? 'page') ?? DIALOG;
  const { transparent, side = traits.side, dismissOn = traits.dismissOn, history = true } = options;
  return {
    ...traits,
    isOpaque: transparent === undefined ? traits.isOpaque : !transparent,
    hasHistoryEntry: history,
    reopensOnForward: history && traits.reopensOnForward,
    side,
    dismissOn: history ? dismissOn : dismissOn.filter((trigger) => trigger !== 'navigation'),
  };
}
