CREATE TABLE orders (id int PRIMARY KEY, day date NOT NULL, customer text NOT NULL, cents int NOT NULL);

-- Thirty orders from three customers, on each of four days around today.
INSERT INTO orders
SELECT n, current_date + 1 - n / 30, (ARRAY['Harbour Books', 'Oak & Ash', 'Pixel Print'])[n % 3 + 1], 500 + n * 7
FROM generate_series(0, 119) n;
