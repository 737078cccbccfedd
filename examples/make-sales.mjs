// Prints a file of made-up orders for the import-sales job. The same arguments give the same file.
// Usage: node examples/make-sales.mjs ROWS [FIRST_ORDER_ID] > examples/data/large.csv
import { pipeline } from 'node:stream/promises';

const [rows = Number.NaN, firstId = 1] = process.argv.slice(2).map(Number);
if (![rows, firstId].every((number) => Number.isSafeInteger(number) && number > 0)) {
  console.error('Usage: node examples/make-sales.mjs ROWS [FIRST_ORDER_ID] > FILE');
  process.exit(2);
}

const FIRST_NAMES = ['Amara', 'Björn', 'Céline', 'Diego', 'Emi', 'Kofi', 'Leila', 'Mateusz', 'Noor', 'Priya', 'Zoë'];
const LAST_NAMES = ['Andersen', 'Kim', 'Mensah', 'Müller', 'Nowak', "O'Neill", 'Rossi', 'Sato', 'Silva', 'Yılmaz'];
// Spelt as differently as in real exports, for the job to mend.
const CHANNELS = ['web', 'web', 'WEB', 'store', 'Store ', 'phone', ' Partner'];
const NOTES = ['', '', '', '', '', 'ring twice', '"second floor, left"', '"the 24"" model"'];

let seed = 2026;
/** @param {number} count @returns {number} A whole number from 0 to `count - 1`. */
function random(count) {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed % count;
}

/** @param {string[]} choices @returns {string | undefined} */
const oneOf = (choices) => choices[random(choices.length)];
const DAYS = Array.from({ length: 365 }, (_, day) => new Date(Date.UTC(2026, 0, day + 1)).toISOString().slice(0, 10));

/** @param {number} id @returns {string} */
function order(id) {
  const customer = `${oneOf(FIRST_NAMES)} ${oneOf(LAST_NAMES)}`;
  const email = `${customer[0]?.toLowerCase()}${random(100_000)}@example.com`;
  const quantity = random(40) === 0 ? 0 : 1 + random(6);
  const item = [`SKU-${1000 + random(9000)}`, quantity, 150 + random(20_000)];
  return `${[id, oneOf(DAYS), customer, email, oneOf(CHANNELS), ...item, oneOf(NOTES)]}\n`;
}

/** @returns {Generator<string>} */
function* file() {
  yield 'order_id,order_date,customer,email,channel,sku,quantity,unit_cents,note\n';
  for (let done = 0; done < rows; done += 1000) {
    yield Array.from({ length: Math.min(1000, rows - done) }, (_, at) => order(firstId + done + at)).join('');
  }
}

await pipeline(file, process.stdout);
