import { useQuery } from '@tanstack/react-query';
import { Pencil } from 'lucide-react';
import { useScreens } from 'react-screen-stack';
import { Prompt } from 'react-screen-stack/dialogs';
import { customersQuery, renameCustomer } from './data/api.ts';
import type { Customer } from './data/records.ts';
import { Button } from './ui/screens.tsx';
import { Table } from './ui/table.tsx';

export function CustomersPage() {
  const query = useQuery(customersQuery);
  const { push } = useScreens();
  const rename = ({ id, name }: Customer) =>
    push(Prompt, {
      title: 'Rename the customer',
      message: 'Their orders will show the new name too.',
      label: 'Name',
      defaultValue: name,
      required: true,
      confirmLabel: 'Rename',
      action: (typed) => renameCustomer(id, typed.trim()),
    });

  return (
    <div className="grid grid-cols-1 gap-4">
      <title>Customers · Parcel</title>
      <h1 className="text-2xl leading-9 font-semibold tracking-tight">Customers</h1>
      <Table
        query={query}
        rows={query.data ?? []}
        head={
          <>
            <th>Name</th>
            <th className="@max-xl:hidden">Email</th>
            <th className="@max-3xl:hidden">Address</th>
            <th>Rename</th>
          </>
        }
      >
        {(customer) => (
          <tr key={customer.id}>
            <td className="font-medium wrap-anywhere">{customer.name}</td>
            <td className="text-muted-foreground @max-xl:hidden">{customer.email}</td>
            <td className="text-muted-foreground @max-3xl:hidden">
              <bdi>{customer.address}</bdi>
            </td>
            <td className="text-end">
              <Button variant="ghost" isIcon aria-label={`Rename ${customer.name}`} onClick={() => rename(customer)}>
                <Pencil />
              </Button>
            </td>
          </tr>
        )}
      </Table>
    </div>
  );
}
