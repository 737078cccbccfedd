SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.batchyard_checkpoint (
    id character varying(100) NOT NULL,
    owner bigint NOT NULL,
    claim character varying(36) NOT NULL,
    seq bigint NOT NULL,
    state text
);
CREATE TABLE public.batchyard_load_6c1aa50442a9_48b503f3 (
    n integer NOT NULL,
    name text
);
CREATE TABLE public.batchyard_mark (
    id character varying(64) NOT NULL,
    source character varying(64) NOT NULL,
    mark character varying(100) NOT NULL
);
CREATE TABLE public.batchyard_staged (
    checkpoint_id character varying(100) NOT NULL,
    writer integer NOT NULL,
    piece integer NOT NULL,
    ends integer NOT NULL,
    data bytea NOT NULL
);
CREATE TABLE public.by_keys (
    n integer,
    name text
);
CREATE TABLE public.by_lines (
    n integer,
    name text
);
CREATE TABLE public.by_values (
    n integer,
    name text
);
CREATE TABLE public.flow (
    n integer,
    name text
);
CREATE TABLE public.replaced (
    n integer NOT NULL,
    name text
);
CREATE TABLE public.risen (
    n integer NOT NULL,
    name text
);
CREATE TABLE public.source (
    n integer,
    digits text,
    name text,
    at timestamp with time zone,
    id bigint,
    bytes bytea
);
CREATE TABLE public.staged (
    n integer,
    name text
);
CREATE TABLE public.staged_too (
    n integer,
    name text
);
INSERT INTO public.batchyard_checkpoint VALUES ('34bb3aff-ff3a-4ecb-a61f-01f1c4ab92fd', 9, '487f8ccd-1dcb-49fd-a1a3-bf62cc2ff960', 1, '1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":9,"writer":-1},2,0,"working",{},{},9,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":8,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},1,{"count":1,"hash":10},"mqo8PkRF_P70VlmC5sLeKT"]');
INSERT INTO public.batchyard_checkpoint VALUES ('2a4f8197-0d72-41a2-98bd-77769c696987', 1, '94c339ba-c292-4dad-8682-fe30ffb82c7b', 2, '1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":9,"writer":-1},4,0,"working",{},{},19,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":8,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},2,{"rows":1,"after":10},{"n":11},"4"]');
INSERT INTO public.batchyard_checkpoint VALUES ('f67da0d5-3c8e-425e-8778-e1fc1412fb0e', 3, '09183d15-3975-4ac1-90e3-c15828000e41', 1, '1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":8,"writer":-1},1,0,"working",{},{},3,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":1,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},{"offset":9,"fingerprint":10,"line":11,"records":1,"range":12},92,3847393428,7,{"from":13,"to":14,"file":15},6,10,{"stamp":16,"fingerprint":17,"endLine":14},"143,10893204,1798905199682856847,1798905199694856847",4062578413]');
INSERT INTO public.batchyard_checkpoint VALUES ('3694680f-6677-42bd-9264-cecc007167c6', 1, '4c0a461f-c110-4a94-beee-00815dbd630b', 2, '1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":9,"writer":13},4,0,"working",{},{},10,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":8,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},2,{"offset":10,"fingerprint":11,"line":12,"records":1},75,58102948,6,{"1":8,"2":8}]');
INSERT INTO public.batchyard_checkpoint VALUES ('2759f8c7-ca6d-4840-9f33-b6ba6f61f388', 6, 'd3acf363-ffe4-4593-b3dd-41cdaf312b77', 1, '1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":8,"writer":-1},1,0,"working",{},{},6,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":1,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},{"after":9,"rows":1,"share":13},{"at":10,"id":11,"bytes":12},"2027-01-05 10:00:00.123451+00","9007199254740997","\\x00ff",4]');
INSERT INTO public.batchyard_checkpoint VALUES ('b31b35f4-2513-43ef-9702-1d95c264fdf6', 1, '09bc2f33-947e-45b2-aa15-b4c24815b8f2', 2, '1:[{"records":1,"skips":2,"phase":3,"state":4,"context":6,"stepId":7,"counters":8,"reader":12,"writer":-1},4,1,"working",{"sum":5},["BigInt","8"],{},12,{"readCount":9,"writeCount":9,"filterCount":10,"commitCount":11,"rollbackCount":10,"readSkipCount":2,"processSkipCount":10,"writeSkipCount":10},3,0,2,{"offset":13,"fingerprint":14,"line":15,"records":1},77,2626943910,6]');
INSERT INTO public.batchyard_load_6c1aa50442a9_48b503f3 VALUES (1, 'näme, "1"');
INSERT INTO public.batchyard_load_6c1aa50442a9_48b503f3 VALUES (2, 'näme, "2"');
INSERT INTO public.batchyard_load_6c1aa50442a9_48b503f3 VALUES (3, 'näme, "3"');
INSERT INTO public.batchyard_load_6c1aa50442a9_48b503f3 VALUES (4, 'näme, "4"');
INSERT INTO public.batchyard_mark VALUES ('c83369a17994b4f720b5d6d951c2ede31be5c0d514c93a4ebceef9289d9ca08e', '70342e2322a810199c2b2236029a3e18085c6c1fb3120dc04a005e2ebf48b16e', '8');
INSERT INTO public.batchyard_staged VALUES ('3694680f-6677-42bd-9264-cecc007167c6', 0, 0, 1, '\xff0f6f22056e616d6573410222016e22046e616d65240002220563656c6c73610249004102490222096ee46d652c2022312224000249024102490422096ee46d652c202232222400024002027b02');
INSERT INTO public.batchyard_staged VALUES ('3694680f-6677-42bd-9264-cecc007167c6', 1, 0, 1, '\xff0f41026f22016e490222046e616d6522096ee46d652c202231227b026f22016e490422046e616d6522096ee46d652c202232227b02240002');
INSERT INTO public.batchyard_staged VALUES ('3694680f-6677-42bd-9264-cecc007167c6', 0, 1, 1, '\xff0f6f22056e616d6573410222016e22046e616d65240002220563656c6c73610249004102490622096ee46d652c2022332224000249024102490822096ee46d652c202234222400024002027b02');
INSERT INTO public.batchyard_staged VALUES ('3694680f-6677-42bd-9264-cecc007167c6', 1, 1, 1, '\xff0f41026f22016e490622046e616d6522096ee46d652c202233227b026f22016e490822046e616d6522096ee46d652c202234227b02240002');
INSERT INTO public.by_keys VALUES (1, 'näme, "1"');
INSERT INTO public.by_keys VALUES (2, 'näme, "2"');
INSERT INTO public.by_keys VALUES (3, 'näme, "3"');
INSERT INTO public.by_keys VALUES (4, 'näme, "4"');
INSERT INTO public.by_keys VALUES (5, 'näme, "5"');
INSERT INTO public.by_lines VALUES (1, 'näme, "1"');
INSERT INTO public.by_lines VALUES (2, 'näme, "2"');
INSERT INTO public.by_lines VALUES (3, 'näme, "3"');
INSERT INTO public.by_lines VALUES (4, 'näme, "4"');
INSERT INTO public.by_lines VALUES (5, 'näme, "5"');
INSERT INTO public.by_values VALUES (1, 'näme, "1"');
INSERT INTO public.by_values VALUES (3, 'näme, "3"');
INSERT INTO public.by_values VALUES (5, 'näme, "5"');
INSERT INTO public.by_values VALUES (7, 'näme, "7"');
INSERT INTO public.by_values VALUES (2, 'näme, "2"');
INSERT INTO public.by_values VALUES (4, 'näme, "4"');
INSERT INTO public.flow VALUES (1, 'näme, "1"');
INSERT INTO public.flow VALUES (3, 'näme, "3"');
INSERT INTO public.flow VALUES (4, 'näme, "4"');
INSERT INTO public.replaced VALUES (99, 'old');
INSERT INTO public.risen VALUES (1, 'näme, "1"');
INSERT INTO public.risen VALUES (2, 'näme, "2"');
INSERT INTO public.risen VALUES (3, 'näme, "3"');
INSERT INTO public.risen VALUES (4, 'näme, "4"');
INSERT INTO public.risen VALUES (5, 'näme, "5"');
INSERT INTO public.risen VALUES (6, 'näme, "6"');
INSERT INTO public.risen VALUES (7, 'näme, "7"');
INSERT INTO public.risen VALUES (8, 'näme, "8"');
INSERT INTO public.source VALUES (1, '1', 'näme, "1"', '2027-01-05 10:00:00.12345+00', 9007199254740993, '\x00ff');
INSERT INTO public.source VALUES (2, '2', 'näme, "2"', '2027-01-05 10:00:00.12345+00', 9007199254740994, '\x00ff');
INSERT INTO public.source VALUES (3, '3', 'näme, "3"', '2027-01-05 10:00:00.12345+00', 9007199254740995, '\x00ff');
INSERT INTO public.source VALUES (4, '4', 'näme, "4"', '2027-01-05 10:00:00.123451+00', 9007199254740996, '\x00ff');
INSERT INTO public.source VALUES (5, '5', 'näme, "5"', '2027-01-05 10:00:00.123451+00', 9007199254740997, '\x00ff');
INSERT INTO public.source VALUES (6, '5', 'näme, "6"', '2027-01-05 10:00:00.123451+00', 9007199254740998, '\x00ff');
INSERT INTO public.source VALUES (7, '7', 'näme, "7"', '2027-01-05 10:00:00.123451+00', 9007199254740999, '\x00ff');
INSERT INTO public.source VALUES (8, '8', 'näme, "8"', '2027-01-05 10:00:00.123452+00', 9007199254741000, '\x00ff');
ALTER TABLE ONLY public.batchyard_checkpoint
    ADD CONSTRAINT batchyard_checkpoint_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.batchyard_load_6c1aa50442a9_48b503f3
    ADD CONSTRAINT batchyard_load_6c1aa50442a9_48b503f3_pkey PRIMARY KEY (n);
ALTER TABLE ONLY public.batchyard_mark
    ADD CONSTRAINT batchyard_mark_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.batchyard_staged
    ADD CONSTRAINT batchyard_staged_pkey PRIMARY KEY (checkpoint_id, writer, piece);
ALTER TABLE ONLY public.replaced
    ADD CONSTRAINT replaced_pkey PRIMARY KEY (n);
ALTER TABLE ONLY public.risen
    ADD CONSTRAINT risen_pkey PRIMARY KEY (n);
