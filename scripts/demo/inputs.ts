// Made-up input files. The same arguments always give the same file.

const MERCHANTS = ['Harbour Books', 'Linden Bakery', 'Northside Cycles', 'Oak & Ash', 'Pixel Print', 'Tidal Coffee'];
const CURRENCIES = ['EUR', 'EUR', 'EUR', 'USD', 'GBP'];
const GOODS = ['Hex bolt', 'Wood screw', 'Wall anchor', 'Hose clamp', 'Cable tie', 'Butt hinge', 'Lock washer'];

function pick(choices: string[], index: number): string {
  return choices[index % choices.length] as string;
}

/** A number that looks random, from 0 up to `limit`. */
function scatter(index: number, limit: number): number {
  return (Math.imul(index + 1, 2654435761) >>> 7) % limit;
}

function csv(header: string, rows: number, row: (index: number) => unknown[]): string {
  return `${header}\n${Array.from({ length: rows }, (_, index) => `${row(index).join(',')}\n`).join('')}`;
}

/** One row in `badEvery` has an unknown currency, an amount that is no number, or the id of the row before. */
export function payments(rows: number, badEvery = 0): string {
  return csv('payment_id,merchant,currency,cents', rows, (index) => {
    const bad = (index + 1) % badEvery === 0;
    const fault =
      bad && pick(['currency', 'amount', 'currency', 'id', 'currency', 'amount'], (index + 1) / badEvery - 1);
    const cents = index % 53 === 7 && !bad ? 0 : 150 + scatter(index, 24_000);
    return [
      `PAY-${500_000 + (fault === 'id' ? index - 1 : index)}`,
      pick(MERCHANTS, scatter(index, 97)),
      fault === 'currency' ? 'EURO' : pick(CURRENCIES, scatter(index, 89)),
      fault === 'amount' ? `${cents}ct` : cents,
    ];
  });
}

/** The row at `lossAt` has lost a digit of its price. */
export function prices(rows: number, lossAt = -1): string {
  return csv('sku,name,cost_cents,price_cents', rows, (index) => {
    const cost = 400 + scatter(index, 3000);
    const price = Math.round(cost * 1.4);
    return [
      `HW-${100_000 + index}`,
      `${pick(GOODS, index)} ${4 + scatter(index, 40)} mm`,
      cost,
      index === lossAt ? Math.floor(price / 10) : price,
    ];
  });
}
