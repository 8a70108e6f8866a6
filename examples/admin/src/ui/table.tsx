import type { UseQueryResult } from '@tanstack/react-query';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from './screens.tsx';

interface TableProps<Row> {
  query: UseQueryResult;
  rows: Row[];
  /** The `th` elements. */
  head: ReactNode;
  children: (row: Row) => ReactNode;
}

const PAGE_SIZE = 25;

/** A query's rows, a page at a time. Give it a new `key` to go back to the first page. */
export function Table<Row>({ query, rows, head, children }: TableProps<Row>) {
  const [wanted, setPage] = useState(0);
  const lastPage = Math.max(Math.ceil(rows.length / PAGE_SIZE) - 1, 0);
  const page = Math.min(wanted, lastPage);
  const shown = rows.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE);

  if (!rows.length) {
    return (
      <div role="status" className="grid justify-items-center gap-3 rounded-lg border p-12 text-muted-foreground">
        {query.isPending ? 'Loading…' : (query.error?.message ?? 'Nothing matches.')}
        {query.isError && <Button onClick={() => query.refetch()}>Try again</Button>}
      </div>
    );
  }
  return (
    <>
      <div className="@container overflow-hidden rounded-lg border">
        <table className="w-full [&_:is(td,th)]:px-2.5 sm:[&_:is(td,th)]:px-4 [&_td]:h-12">
          <thead className="bg-muted text-xs text-muted-foreground">
            <tr className="*:h-9 *:font-medium *:not-last:text-start *:last:text-end">{head}</tr>
          </thead>
          <tbody className="*:border-t">{shown.map(children)}</tbody>
        </table>
      </div>
      <div className="flex items-center gap-2">
        <p role="status" className="me-auto text-muted-foreground">
          Page {page + 1} of {lastPage + 1}
        </p>
        <Button
          isIcon
          aria-label="Previous page"
          aria-disabled={page === 0}
          onClick={() => setPage(Math.max(page - 1, 0))}
        >
          <ChevronLeft className="rtl:rotate-180" />
        </Button>
        <Button isIcon aria-label="Next page" aria-disabled={page === lastPage} onClick={() => setPage(page + 1)}>
          <ChevronRight className="rtl:rotate-180" />
        </Button>
      </div>
    </>
  );
}
