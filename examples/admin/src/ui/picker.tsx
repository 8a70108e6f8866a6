import { Check, ChevronsUpDown } from 'lucide-react';
import { useState, type ComponentProps, type MouseEvent } from 'react';
import { defineGenericScreen, useScreens, type ScreenProps } from 'react-screen-stack';
import { DialogHeader, DialogTitle, field } from './screens.tsx';
import { SearchList } from './search-list.tsx';

interface PickerProps<Item> {
  title: string;
  items: readonly Item[];
  textOf: (item: Item) => string;
  value: Item | undefined;
}

/** Answers with one of its items. It is a sheet on a phone, and stands by its button in a wider window. */
export const pickerOf = defineGenericScreen(
  function Picker<Item>({ title, items, textOf, value, screen }: ScreenProps<PickerProps<Item>, Item>) {
    return (
      <>
        <DialogHeader className="sm:sr-only">
          <DialogTitle>{title}</DialogTitle>
        </DialogHeader>
        <SearchList
          label={title}
          items={items}
          textOf={textOf}
          hintOf={(item) => item === value && <Check role="img" aria-label="Current" className="size-4" />}
          initial={value}
          onPick={screen.close}
        />
      </>
    );
  },
  { name: 'Picker', presentation: { base: 'sheet', '(min-width: 640px)': 'popover' }, placement: 'bottom-start' },
);

type SelectProps<Item> = PickerProps<Item> &
  Omit<ComponentProps<'button'>, 'value' | 'onChange'> & { onChange: (item: Item) => void };

/** A field that opens a picker. */
export function Select<Item>({ title, items, textOf, value, onChange, ...props }: SelectProps<Item>) {
  const { push } = useScreens();
  const [isOpen, setIsOpen] = useState(false);
  const text = value === undefined ? 'Choose' : textOf(value);

  async function choose({ currentTarget: anchor }: MouseEvent) {
    setIsOpen(true);
    const item = await push(pickerOf<Item>(), { title, items, textOf, value }, { anchor });
    setIsOpen(false);
    if (item !== undefined) onChange(item);
  }

  return (
    <button
      type="button"
      aria-label={`${title}: ${text}`}
      aria-haspopup="dialog"
      aria-expanded={isOpen}
      className={`${field} flex cursor-pointer items-center justify-between gap-2`}
      onClick={choose}
      {...props}
    >
      <span className="truncate">{text}</span>
      <ChevronsUpDown className="size-4 shrink-0 text-muted-foreground" />
    </button>
  );
}
