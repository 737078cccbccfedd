CREATE TABLE customers (id int GENERATED ALWAYS AS IDENTITY PRIMARY KEY, name text, postcode varchar(10) NOT NULL);
INSERT INTO customers (name, postcode) SELECT 'Customer ' || n, 10000 + n * 97 FROM generate_series(1, 600) n;

-- The new column, and the postcode that its value was found for.
ALTER TABLE customers ADD region text, ADD region_postcode varchar(10);
