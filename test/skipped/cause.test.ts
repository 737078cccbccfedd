import { expect, it } from 'vitest';
import { maskCause } from '../../engine/define/cause.ts';

it('gives one cause for one fault, whatever the file, line and value', () => {
  const cause = (file, line, value) =>
    maskCause(`${file}, line ${line}: column cents holds "${value}": expected a whole number`, file);
  expect(cause('/in/March sales.csv', '1,204', '12ct')).toBe('Column cents holds "…": expected a whole number');
  expect(cause('april.csv', '7', 'n/a')).toBe('Column cents holds "…": expected a whole number');
});

it('keeps the names of tables, and a message that only mentions its source', () => {
  expect(maskCause('Table "sales" refused a row with id = "7"')).toBe('Table "sales" refused a row with id = "…"');
  expect(maskCause('orders, once read, are closed', 'orders')).toBe('orders, once read, are closed');
});
