import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter, Navigate, RouterProvider } from 'react-router';
import { CustomersPage } from './customers-page.tsx';
import { queryClient } from './data/api.ts';
import { EditorRoute } from './orders/editor.tsx';
import { OrdersPage } from './orders/orders-page.tsx';
import { Shell } from './shell.tsx';
import './styles.css';

const router = createBrowserRouter([
  {
    element: <Shell />,
    children: [
      { path: 'orders', element: <OrdersPage />, children: [{ path: ':id', element: <EditorRoute /> }] },
      { path: 'customers', element: <CustomersPage /> },
      { index: true, element: <Navigate to="/orders" replace /> },
      { path: '*', element: <h1 className="text-2xl font-semibold">Nothing is here</h1> },
    ],
  },
]);

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <QueryClientProvider client={queryClient}>
      <RouterProvider router={router} />
    </QueryClientProvider>
  </StrictMode>,
);
