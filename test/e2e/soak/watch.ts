import type { ScreenStack } from 'react-screen-stack';
import { ledger } from './ledger.ts';

export const SPLIT = '(min-width: 700px)';

const COVERED = '[data-state=covered],[data-state=hidden]';

const describe = (element: Element | null): string => {
  const { dataset } = element?.closest<HTMLElement>('[data-state]') ?? {};
  return `<${element?.localName}> of ${JSON.stringify(dataset)}`;
};

/** Nothing has had focus yet, or the user has tabbed out of the document or pressed outside the screens. */
let hasLetGo = true;

/** Notes a fault if focus is in a covered screen at any frame or key press. */
export function watchFocus(): void {
  function check(): void {
    const { activeElement } = document;
    if (activeElement?.closest(COVERED)) ledger.faults.push(`Focus is on a covered ${describe(activeElement)}.`);
  }
  addEventListener('keydown', check);
  addEventListener('keydown', ({ key }) => (hasLetGo ||= key === 'Tab'));
  addEventListener('mousedown', ({ target }) => (hasLetGo ||= !(target as Element).closest('.rss-layer')));
  addEventListener('focusin', () => (hasLetGo = false));
  (function onFrame() {
    check();
    requestAnimationFrame(onFrame);
  })();
}

/** What is wrong with a page that should have come to rest. */
export function findStuck(stack: ScreenStack, maySplit: boolean): string[] {
  const { entries, pending } = stack.getState();
  const top = entries.findLast(({ traits }) => !traits.isModeless);
  const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
  const layers = all('#root > * > .rss-layer');
  const topElement = all('#root > * > [data-state=top]:not([data-modeless])').at(-1);
  const tab = all('.rss-tab[data-state=current]')[0];
  const topInTab = all('.rss-tab[data-state=current] > * > [data-state=top]:not([data-modeless])')[0];
  // Over tabs there is only ever a question, and otherwise the current tab's top has the document.
  const inCharge = top?.name === 'Tabs' ? topInTab : topElement;
  const list = all('[data-pane=list]')[0];
  const buttons = all('[data-state=top] button').filter(
    (button) => !button.closest(COVERED) && !button.matches('.rss-handle,.rss-tab-bar *'),
  );
  const button = buttons.find((one) => one.closest('[data-state]') === buttons.at(-1)!.closest('[data-state]'));
  button?.scrollIntoView({ block: 'nearest' });
  const box = button?.getBoundingClientRect();
  const isAsking = all('[aria-label="Leave?"]').length > 0;
  const isModal = !!inCharge?.matches('[role=dialog]');
  const path = entries.findLast(({ name }) => name === 'Page' || name === 'Home')?.name === 'Page' ? '/page' : '/';
  const checks = {
    'a layer is still moving or loading':
      all('[data-moving=""]').length > 0 || (!isAsking && all('.rss-layer:not([data-phase=shown])').length > 0),
    'the layers are not the entries':
      layers.map(({ dataset }) => dataset.entry).join() !== entries.map(({ id }) => id).join(),
    'the top layer is not the top entry': topElement?.dataset.entry !== top?.id,
    'the top screen takes no clicks':
      !box || document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2) !== button,
    'the top screen is hidden from assistive technology': !!button?.closest('[inert],[aria-hidden]'),
    'a covered layer is not inert': all(`.rss-layer:is(${COVERED})`).some((layer) => !layer.closest('[inert]')),
    [`focus is outside the dialog, on ${describe(document.activeElement)}`]:
      isModal && !document.activeElement!.closest('.rss-layer,.rss-hud'),
    'focus is lost': !hasLetGo && document.activeElement === document.body,
    'the scroll lock is wrong':
      (getComputedStyle(document.body).overflow === 'hidden') !== !!inCharge?.matches('[data-floating]'),
    'a change is pending': !isAsking && (pending.length > 0 || ledger.unsettled.change > 0),
    'a promise to show is unsettled': !isAsking && ledger.unsettled.shown > 0,
    'the panes do not follow the window': !!list !== (maySplit && matchMedia(SPLIT).matches),
    'the list is usable under a modal screen, or not usable beside its detail':
      !!list && list.inert !== entries.some(({ traits }) => traits.isModal),
    'the URL is not that of the stack': tab
      ? !location.pathname.startsWith(`/${tab.dataset.tab}`)
      : !all('.rss-host').length && location.pathname !== path,
  };
  return Object.keys(checks).filter((problem) => checks[problem]);
}
