import { setFields, type Environment, type Pane, type State } from './state.ts';

/** The id that stands for the detail pane's own content, which shows while no page is in that pane. */
export const EMPTY_DETAIL_ID = 'empty-detail';

/** The id of the page that has the list pane, while the view is split. */
export function findListId({ entries: [bottom] }: State, { view }: Pick<Environment, 'view'>): string | undefined {
  return view?.isSplit && bottom?.traits.isOpaque && !bottom.traits.isModal ? bottom.id : undefined;
}

/**
 * The bottom page is the list, and the pages over it are details. A modal screen fills the view, and so does all that
 * lies over one. A leaving layer keeps the pane that it had, for as long as the view is split.
 */
export function assignPanes(state: State, environment: Environment): void {
  const listId = findListId(state, environment);
  let above: Pane | undefined = listId ? 'detail' : undefined;
  for (const { id, traits } of state.entries) {
    if (traits.isModal) above = undefined;
    const pane = id === listId ? 'list' : traits.isModeless ? undefined : above;
    if (state.byId.get(id)!.pane !== pane) setFields(state, id, { pane });
  }
  if (environment.view?.isSplit) return;
  for (const [id, { pane }] of state.byId) if (pane) setFields(state, id, { pane: undefined });
}

/** A value for each pane. What is in no pane fills the view. */
export type ByPane<Value> = Record<Pane, Value>;

/** The panes that a layer lies in, and so covers. */
export function panesOf(pane: Pane | undefined): readonly Pane[] {
  return pane ? [pane] : BOTH;
}

const BOTH: readonly Pane[] = ['list', 'detail'];
