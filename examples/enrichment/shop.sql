CREATE TABLE customers (id int PRIMARY KEY, postcode text NOT NULL);
INSERT INTO customers SELECT n, 10000 + n * 97 % 90000 FROM generate_series(1, 1000000) n;

-- It has no key, so a row that was written twice would show.
CREATE TABLE customer_regions (customer_id int NOT NULL, region text NOT NULL);
