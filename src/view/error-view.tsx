'use client';
import {
  Component,
  createContext,
  isValidElement,
  useContext,
  useInsertionEffect,
  type ComponentType,
  type Context,
  type ReactElement,
  type ReactNode,
  type Ref,
} from 'react';
import { safely } from '../core/errors.ts';
import { statusOf, type Failure } from '../core/machine/state.ts';
import { preloadsOf } from '../core/preload/preloads.ts';
import { keepsLastScreen, screenStatusOf } from '../core/scope.ts';
import type { EntryScope, Store } from '../core/store.types.ts';
import { useComponents } from './components.tsx';
import { useTexts } from './texts.ts';

/** What an `errorView` component is given. */
export interface ErrorViewProps {
  error: unknown;
  /** Renders the screen afresh, or loads it again. */
  retry: () => void;
  /** Closes the screen. It is absent when there is nothing to go back to. */
  close: (() => void) | undefined;
}

const REDIRECTS = [301, 302, 303, 307, 308];

export type ErrorView = ReactNode | ComponentType<ErrorViewProps>;

/** The view's `onRetry`. It is given what the screen threw. */
export type OnRetry = (error: unknown) => void;

export const RetryContext: Context<OnRetry | undefined> = createContext<OnRetry | undefined>(undefined);

function DefaultErrorView({ retry, close }: ErrorViewProps): ReactElement {
  const texts = useTexts();
  const { Button, Title } = useComponents();
  // The error's own message may hold what users should not see, so it goes to `onError` alone.
  return (
    <div className="rss-notice" role="alert">
      <Title>{texts.error}</Title>
      <div>
        <Button type="button" variant="primary" onClick={retry}>
          {texts.retry}
        </Button>
        {close && (
          <Button type="button" variant="secondary" onClick={close}>
            {texts.close}
          </Button>
        )}
      </div>
    </div>
  );
}

/** Draws the view's `errorView`, with a `retry` that calls the view's `onRetry` first. */
function ErrorContent(props: ErrorViewProps & { store: Store; errorView: ErrorView }): ReactNode {
  const { store, errorView = DefaultErrorView, error, close } = props;
  const onRetry = useContext(RetryContext);
  function retry(): void {
    safely(store, () => onRetry?.(error));
    props.retry();
  }

  if (!errorView || typeof errorView === 'string' || isValidElement(errorView)) return errorView as ReactNode;
  const View = errorView as ComponentType<ErrorViewProps>;
  return <View error={error} retry={retry} close={close} />;
}

/** Routers steer by throwing: Next.js marks such errors with a digest, React Router and TanStack throw a redirect. */
function isSteering(error: unknown): boolean {
  const { digest, isNotFound, headers, status } = Object(error) as Record<string, unknown>;
  const isRedirect = !(error instanceof Error) && !!headers && REDIRECTS.includes(status as number);
  return isRedirect || /^(NEXT_|BAILOUT_)/.test(digest as string) || !!isNotFound;
}

/** A screen that throws while it is rendered unseen starts afresh when it is pushed. No other effect runs there. */
function DropPreload({ scope }: { scope: EntryScope }): null {
  useInsertionEffect(() => {
    const { store, id } = scope;
    queueMicrotask(() =>
      preloadsOf(store)
        .find((one) => one.store === store && one.entry.id === id)
        ?.drop(),
    );
  }, [scope]);
  return null;
}

/** Keeps what a screen throws inside its own layer. */
export class ErrorBoundary extends Component<
  { scope: EntryScope; errorView: ErrorView; children: ReactNode },
  { caught?: [error: unknown] }
> {
  override state: { caught?: [error: unknown] } = {};

  static getDerivedStateFromError(error: unknown): { caught: [error: unknown] } {
    return { caught: [error] };
  }

  override componentDidCatch(error: unknown): void {
    this.props.scope.store.options.onError?.(error);
  }

  readonly retry = (): void => {
    this.props.scope.attempt = undefined;
    this.setState({ caught: undefined });
  };

  override render(): ReactNode {
    const { scope, errorView, children } = this.props;
    const { caught } = this.state;
    if (!caught) return children;
    if (statusOf(scope.store.state, scope.id) === 'prerendered') return <DropPreload scope={scope} />;
    if (isSteering(caught[0])) throw caught[0];
    const canClose = screenStatusOf(scope).canGoBack || !keepsLastScreen(scope.store);
    return (
      <ErrorContent
        store={scope.store}
        errorView={errorView}
        error={caught[0]}
        retry={this.retry}
        close={canClose ? () => void scope.screen.close() : undefined}
      />
    );
  }
}

/** Shown when a load has failed and left the stack with nothing else. */
export function FailureView(props: {
  elementRef: Ref<HTMLDivElement>;
  store: Store;
  failure: Failure;
  state: string;
  errorView: ErrorView;
}): ReactElement {
  const { error, entry } = props.failure;
  const retry = (): void => void props.store.stack.reset({ type: entry.screen, props: entry.props });
  return (
    <div
      ref={props.elementRef}
      className="rss-layer"
      tabIndex={-1}
      data-screen={entry.name}
      data-state={props.state}
      data-presentation="page"
    >
      <ErrorContent store={props.store} errorView={props.errorView} error={error} retry={retry} close={undefined} />
    </div>
  );
}
