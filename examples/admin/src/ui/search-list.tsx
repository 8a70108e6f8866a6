import { Search } from 'lucide-react';
import { useEffect, useId, useState, type KeyboardEvent, type ReactNode } from 'react';

interface SearchListProps<Item> {
  /** Names the field and the list. */
  label: string;
  items: readonly Item[];
  textOf: (item: Item) => string;
  /** Drawn at the end of an item's row. */
  hintOf?: (item: Item) => ReactNode;
  /** The item that is highlighted at first. */
  initial?: Item;
  onPick: (item: Item) => void;
}

const MOST_SHOWN = 50;

/** A list that is narrowed by typing. Focus stays in the field, and the arrow keys move a highlight. */
export function SearchList<Item>({ label, items, textOf, hintOf, initial, onPick }: SearchListProps<Item>) {
  const id = useId();
  const [query, setQuery] = useState('');
  const [highlighted, setHighlighted] = useState(initial);
  const words = query.toLowerCase().split(' ');
  const matches = items.filter((item) => words.every((word) => textOf(item).toLowerCase().includes(word)));
  const shown = matches.slice(0, MOST_SHOWN);
  const active = Math.max(shown.indexOf(highlighted!), 0);

  useEffect(() => {
    document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: 'nearest' });
  }, [id, active]);

  function onKeyDown(event: KeyboardEvent) {
    if (!shown.length || event.nativeEvent.isComposing) return;
    if (event.key === 'ArrowDown') setHighlighted(shown[(active + 1) % shown.length]);
    else if (event.key === 'ArrowUp') setHighlighted(shown.at(active - 1));
    else if (event.key === 'Enter') onPick(shown[active]);
    else return;
    event.preventDefault();
  }

  return (
    <>
      <div className="flex shrink-0 items-center gap-2 border-b px-5">
        <Search className="size-4 shrink-0 text-muted-foreground" />
        <input
          role="combobox"
          aria-label={label}
          aria-expanded={shown.length > 0}
          aria-controls={id}
          aria-activedescendant={shown.length ? `${id}-${active}` : undefined}
          autoComplete="off"
          placeholder="Type to search"
          className="h-11 w-full min-w-0 text-base outline-hidden placeholder:text-muted-foreground sm:text-sm"
          value={query}
          onChange={(event) => {
            setQuery(event.target.value);
            setHighlighted(undefined);
          }}
          onKeyDown={onKeyDown}
        />
      </div>
      <div
        id={id}
        role="listbox"
        aria-label={label}
        hidden={!shown.length}
        tabIndex={-1}
        className="min-h-0 overflow-y-auto overscroll-contain p-2"
      >
        {shown.map((item, index) => (
          // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/interactive-supports-focus -- the field has the keys
          <div
            key={index}
            id={`${id}-${index}`}
            role="option"
            aria-selected={index === active}
            className="flex min-h-10 cursor-pointer items-center justify-between gap-3 rounded-md px-3 aria-selected:bg-accent forced-colors:aria-selected:outline sm:min-h-9"
            onMouseDown={(event) => event.preventDefault()}
            onMouseMove={() => setHighlighted(item)}
            onClick={() => onPick(item)}
          >
            <span className="truncate">{textOf(item)}</span>
            <span className="shrink-0 text-xs text-muted-foreground">{hintOf?.(item)}</span>
          </div>
        ))}
      </div>
      <p role="status" className="shrink-0 border-t px-5 py-2 text-xs text-muted-foreground empty:sr-only">
        {!matches.length && 'Nothing matches'}
        {matches.length > shown.length && `Showing ${shown.length} of ${matches.length}`}
      </p>
    </>
  );
}
