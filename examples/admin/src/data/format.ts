import type { Line } from './records.ts';

const euros = new Intl.NumberFormat('en', { style: 'currency', currency: 'EUR' });

export const formatDate = new Intl.DateTimeFormat('en', { dateStyle: 'medium' }).format;
export const formatMoney = (cents: number) => euros.format(cents / 100);
export const totalOf = (lines: Line[]) => lines.reduce((sum, { cents, quantity }) => sum + cents * quantity, 0);
