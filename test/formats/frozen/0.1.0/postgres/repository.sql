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
CREATE TABLE public._prisma_migrations (
    id character varying(36) NOT NULL,
    checksum character varying(64) NOT NULL,
    finished_at timestamp with time zone,
    migration_name character varying(255) NOT NULL,
    logs text,
    rolled_back_at timestamp with time zone,
    started_at timestamp with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    applied_steps_count integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.alert (
    id integer NOT NULL,
    key text NOT NULL,
    at timestamp(3) without time zone NOT NULL,
    kind text NOT NULL,
    job text NOT NULL,
    "executionId" integer,
    "instanceId" integer,
    path text NOT NULL,
    message text NOT NULL,
    error text
);
CREATE TABLE public.alert_delivery (
    "alertId" integer NOT NULL,
    receiver text NOT NULL,
    state text NOT NULL,
    "messageId" text,
    tries integer DEFAULT 0 NOT NULL,
    answer text
);
CREATE SEQUENCE public.alert_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.alert_id_seq OWNED BY public.alert.id;
CREATE TABLE public.alert_receiver (
    name text NOT NULL,
    "busyUntil" timestamp(3) without time zone NOT NULL,
    "triedAt" timestamp(3) without time zone,
    ok boolean,
    answer text
);
CREATE TABLE public.api_token (
    id text NOT NULL,
    name text NOT NULL,
    hash text NOT NULL,
    role text NOT NULL,
    jobs text NOT NULL,
    "createdBy" text NOT NULL,
    "createdAt" timestamp(3) without time zone NOT NULL,
    "expiresAt" timestamp(3) without time zone NOT NULL,
    "lastUsedAt" timestamp(3) without time zone
);
CREATE TABLE public.audit_entry (
    id integer NOT NULL,
    at timestamp(3) without time zone NOT NULL,
    actor text NOT NULL,
    via text NOT NULL,
    address text,
    action text NOT NULL,
    outcome text NOT NULL,
    job text,
    "executionId" integer,
    detail text
);
CREATE SEQUENCE public.audit_entry_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.audit_entry_id_seq OWNED BY public.audit_entry.id;
CREATE TABLE public.auth_account (
    id text NOT NULL,
    "userId" text NOT NULL,
    "providerId" text NOT NULL,
    "accountId" text NOT NULL,
    password text,
    scope text,
    "accessToken" text,
    "refreshToken" text,
    "idToken" text,
    "accessTokenExpiresAt" timestamp(3) without time zone,
    "refreshTokenExpiresAt" timestamp(3) without time zone,
    "createdAt" timestamp(3) without time zone NOT NULL,
    "updatedAt" timestamp(3) without time zone NOT NULL
);
CREATE TABLE public.auth_session (
    id text NOT NULL,
    token text NOT NULL,
    "userId" text NOT NULL,
    "expiresAt" timestamp(3) without time zone NOT NULL,
    "createdAt" timestamp(3) without time zone NOT NULL,
    "updatedAt" timestamp(3) without time zone NOT NULL,
    "ipAddress" text,
    "userAgent" text
);
CREATE TABLE public.auth_user (
    id text NOT NULL,
    name text NOT NULL,
    email text NOT NULL,
    "emailVerified" boolean NOT NULL,
    image text,
    "createdAt" timestamp(3) without time zone NOT NULL,
    "updatedAt" timestamp(3) without time zone NOT NULL,
    "lastSignInAt" timestamp(3) without time zone,
    role text NOT NULL,
    jobs text NOT NULL
);
CREATE TABLE public.auth_verification (
    id text NOT NULL,
    identifier text NOT NULL,
    value text NOT NULL,
    "expiresAt" timestamp(3) without time zone NOT NULL,
    "createdAt" timestamp(3) without time zone NOT NULL,
    "updatedAt" timestamp(3) without time zone NOT NULL
);
CREATE TABLE public.ending_cursor (
    source text NOT NULL,
    state text NOT NULL
);
CREATE TABLE public.execution_parameter (
    "executionId" integer NOT NULL,
    name text NOT NULL,
    value text NOT NULL,
    job text NOT NULL,
    "startedBy" text NOT NULL,
    "createdAt" timestamp(3) without time zone NOT NULL
);
CREATE TABLE public.firing (
    id integer NOT NULL,
    "scheduleId" integer NOT NULL,
    job text NOT NULL,
    key text NOT NULL,
    "dueAt" timestamp(3) without time zone NOT NULL,
    outcome text NOT NULL,
    reason text,
    "firedBy" text,
    "settledAt" timestamp(3) without time zone,
    "executionId" integer,
    "instanceId" integer,
    "claimedUntil" timestamp(3) without time zone,
    failures integer DEFAULT 0 NOT NULL,
    "toWatch" text,
    stamp text,
    cause text DEFAULT '{}'::text NOT NULL
);
CREATE SEQUENCE public.firing_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.firing_id_seq OWNED BY public.firing.id;
CREATE TABLE public.hourly_outcome (
    hour timestamp(3) without time zone NOT NULL,
    job text NOT NULL,
    status text NOT NULL,
    count integer NOT NULL
);
CREATE TABLE public.idempotency_key (
    "callerId" text NOT NULL,
    key text NOT NULL,
    request text NOT NULL,
    "executionId" integer,
    "createdAt" timestamp(3) without time zone NOT NULL
);
CREATE TABLE public.installation (
    id integer NOT NULL,
    token text NOT NULL
);
CREATE TABLE public.job_execution (
    id integer NOT NULL,
    "instanceId" integer NOT NULL,
    job text NOT NULL,
    attempt integer NOT NULL,
    round integer NOT NULL,
    latest boolean DEFAULT true NOT NULL,
    status text NOT NULL,
    "exitCode" text NOT NULL,
    "startedBy" text NOT NULL,
    "startedVia" text NOT NULL,
    "createdAt" timestamp(3) without time zone NOT NULL,
    "startedAt" timestamp(3) without time zone,
    "endedAt" timestamp(3) without time zone,
    "parentId" integer,
    "replayOfId" integer,
    restartable boolean NOT NULL,
    owner text NOT NULL,
    "leaseUntil" timestamp(3) without time zone,
    "leaseInGrace" boolean DEFAULT false NOT NULL,
    "forceStop" boolean DEFAULT false NOT NULL,
    "autoRestartsLeft" integer DEFAULT 0 NOT NULL,
    "autoRestartDue" boolean DEFAULT false NOT NULL,
    "waitsFor" text,
    remote boolean DEFAULT false NOT NULL,
    "runLimit" integer,
    code text,
    "readCount" bigint DEFAULT 0 NOT NULL,
    "writeCount" bigint DEFAULT 0 NOT NULL,
    "skipCount" bigint DEFAULT 0 NOT NULL,
    cause text,
    note text,
    parameters text NOT NULL,
    identifying text NOT NULL,
    notices text DEFAULT '[]'::text NOT NULL,
    unusual text DEFAULT '[]'::text NOT NULL,
    failure text,
    secrets text,
    options text DEFAULT '{}'::text NOT NULL,
    turns text DEFAULT '[]'::text NOT NULL,
    graph text NOT NULL,
    context text
);
CREATE SEQUENCE public.job_execution_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.job_execution_id_seq OWNED BY public.job_execution.id;
CREATE TABLE public.job_instance (
    id integer NOT NULL,
    job text NOT NULL,
    key text NOT NULL,
    run integer NOT NULL
);
CREATE SEQUENCE public.job_instance_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.job_instance_id_seq OWNED BY public.job_instance.id;
CREATE TABLE public.log_line (
    id bigint NOT NULL,
    "executionId" integer NOT NULL,
    "stepId" integer,
    at timestamp(3) without time zone NOT NULL,
    level text NOT NULL,
    stream text NOT NULL,
    message text NOT NULL
);
CREATE SEQUENCE public.log_line_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.log_line_id_seq OWNED BY public.log_line.id;
CREATE TABLE public.removed_instance (
    job text NOT NULL,
    key text NOT NULL,
    run integer NOT NULL
);
CREATE TABLE public.resource_lock (
    resource text NOT NULL,
    "executionId" integer NOT NULL,
    "stepId" integer NOT NULL,
    "checkpointId" text NOT NULL
);
CREATE TABLE public.schedule (
    id integer NOT NULL,
    job text NOT NULL,
    name text NOT NULL,
    kind text NOT NULL,
    "createdBy" text,
    "createdAt" timestamp(3) without time zone NOT NULL,
    paused boolean DEFAULT false NOT NULL,
    retired boolean DEFAULT false NOT NULL,
    "nextAt" timestamp(3) without time zone,
    "maxConcurrentRuns" integer,
    rule text NOT NULL,
    parameters text NOT NULL,
    secrets text
);
CREATE SEQUENCE public.schedule_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.schedule_id_seq OWNED BY public.schedule.id;
CREATE TABLE public.skip_group (
    id integer NOT NULL,
    "executionId" integer NOT NULL,
    "stepId" integer NOT NULL,
    phase text NOT NULL,
    cause text NOT NULL,
    count integer DEFAULT 0 NOT NULL,
    "replayedCount" integer DEFAULT 0 NOT NULL
);
CREATE SEQUENCE public.skip_group_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.skip_group_id_seq OWNED BY public.skip_group.id;
CREATE TABLE public.skipped_record (
    id bigint NOT NULL,
    "executionId" integer NOT NULL,
    "stepId" integer NOT NULL,
    "groupId" integer NOT NULL,
    seq bigint NOT NULL,
    number bigint NOT NULL,
    source text NOT NULL,
    line bigint,
    key text,
    "replayInstanceId" integer,
    message text NOT NULL,
    content text NOT NULL,
    errors text NOT NULL,
    record text NOT NULL,
    correction text
);
CREATE SEQUENCE public.skipped_record_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.skipped_record_id_seq OWNED BY public.skipped_record.id;
CREATE TABLE public.step_execution (
    id integer NOT NULL,
    "executionId" integer NOT NULL,
    ordinal integer NOT NULL,
    "parentId" integer,
    name text NOT NULL,
    kind text NOT NULL,
    pass integer NOT NULL,
    status text NOT NULL,
    "exitCode" text NOT NULL,
    "startedAt" timestamp(3) without time zone NOT NULL,
    "endedAt" timestamp(3) without time zone,
    "readCount" bigint DEFAULT 0 NOT NULL,
    "writeCount" bigint DEFAULT 0 NOT NULL,
    "filterCount" bigint DEFAULT 0 NOT NULL,
    "commitCount" bigint DEFAULT 0 NOT NULL,
    "rollbackCount" bigint DEFAULT 0 NOT NULL,
    "readSkipCount" bigint DEFAULT 0 NOT NULL,
    "processSkipCount" bigint DEFAULT 0 NOT NULL,
    "writeSkipCount" bigint DEFAULT 0 NOT NULL,
    provisional boolean DEFAULT false NOT NULL,
    guarantee text,
    "inTarget" boolean DEFAULT false NOT NULL,
    "leavesWork" boolean DEFAULT true NOT NULL,
    progress double precision,
    "recordsPerSecond" double precision,
    "secondsLeft" double precision,
    "readMs" double precision DEFAULT 0 NOT NULL,
    "processMs" double precision DEFAULT 0 NOT NULL,
    "writeMs" double precision DEFAULT 0 NOT NULL,
    "childExecutionId" integer,
    "partitionCount" integer DEFAULT 0 NOT NULL,
    worker text,
    "waitsFor" text,
    replaced boolean DEFAULT false NOT NULL,
    "checkpointId" text NOT NULL,
    "checkpointSeq" bigint DEFAULT 0 NOT NULL,
    "resumesAt" text,
    files text DEFAULT '[]'::text NOT NULL,
    failure text,
    partition text,
    checkpoint text,
    samples text DEFAULT '[]'::text NOT NULL
);
CREATE SEQUENCE public.step_execution_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.step_execution_id_seq OWNED BY public.step_execution.id;
CREATE TABLE public.upload_owner (
    name text NOT NULL,
    "callerId" text NOT NULL
);
CREATE TABLE public.worker (
    id text NOT NULL,
    name text NOT NULL,
    owner text NOT NULL,
    concurrency integer NOT NULL,
    busy integer DEFAULT 0 NOT NULL,
    draining boolean DEFAULT false NOT NULL,
    "startedAt" timestamp(3) without time zone NOT NULL,
    "seenAt" timestamp(3) without time zone NOT NULL,
    "leaseUntil" timestamp(3) without time zone NOT NULL
);
ALTER TABLE ONLY public.alert ALTER COLUMN id SET DEFAULT nextval('public.alert_id_seq'::regclass);
ALTER TABLE ONLY public.audit_entry ALTER COLUMN id SET DEFAULT nextval('public.audit_entry_id_seq'::regclass);
ALTER TABLE ONLY public.firing ALTER COLUMN id SET DEFAULT nextval('public.firing_id_seq'::regclass);
ALTER TABLE ONLY public.job_execution ALTER COLUMN id SET DEFAULT nextval('public.job_execution_id_seq'::regclass);
ALTER TABLE ONLY public.job_instance ALTER COLUMN id SET DEFAULT nextval('public.job_instance_id_seq'::regclass);
ALTER TABLE ONLY public.log_line ALTER COLUMN id SET DEFAULT nextval('public.log_line_id_seq'::regclass);
ALTER TABLE ONLY public.schedule ALTER COLUMN id SET DEFAULT nextval('public.schedule_id_seq'::regclass);
ALTER TABLE ONLY public.skip_group ALTER COLUMN id SET DEFAULT nextval('public.skip_group_id_seq'::regclass);
ALTER TABLE ONLY public.skipped_record ALTER COLUMN id SET DEFAULT nextval('public.skipped_record_id_seq'::regclass);
ALTER TABLE ONLY public.step_execution ALTER COLUMN id SET DEFAULT nextval('public.step_execution_id_seq'::regclass);
INSERT INTO public._prisma_migrations VALUES ('0c9a00bf-ea2c-4550-a1f5-f5e354d2dfac', 'c42ac517cf7025afa074282cd48caa670f67900e654fcc7ea9d00d965d8e78e4', '2027-01-02 15:53:19.82105+00', '0001_initial', NULL, NULL, '2027-01-02 15:53:19.82105+00', 1);
INSERT INTO public.api_token VALUES ('0184d48c-34a3-4603-a1a8-1ea9dc00abf9', 'ann', '05ee36dcc96a7b8329cc3807590b01e87ce9bd2a4dfbcf0f75f3913029265455', 'viewer', 'null', 'ann', '2027-01-02 15:53:22.84', '2999-01-01 00:00:00', NULL);
INSERT INTO public.audit_entry VALUES (1, '2027-01-02 15:53:22.822', 'ann', 'library', NULL, 'add-user', 'done', NULL, NULL, 'ann@example.com as operator of flow');
INSERT INTO public.audit_entry VALUES (2, '2027-01-02 15:53:22.84', 'ann', 'library', NULL, 'create-token', 'done', NULL, NULL, 'ann as viewer, until 2027-04-02');
INSERT INTO public.auth_account VALUES ('0d08cecb-fa02-4dd6-8d91-423d706040d3', '8ff5a5a6-e9aa-438e-bd30-15103054ee15', 'credential', '8ff5a5a6-e9aa-438e-bd30-15103054ee15', '86411c96842c5d822acdca7b2a8b73ad:011a21c33ced5ed17d99a967ddd2cbd1ed7d351c30421eca796da6ff2988f4f7b7cb6a0c1fd96d9a1cb8ceb6d1cec95fd731d917677e4595e4333195f99fdf23', NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-02 15:53:22.825', '2027-01-02 15:53:22.825');
INSERT INTO public.auth_user VALUES ('8ff5a5a6-e9aa-438e-bd30-15103054ee15', 'ann@example.com', 'ann@example.com', false, NULL, '2027-01-02 15:53:22.825', '2027-01-02 15:53:22.825', NULL, 'operator', '["flow"]');
INSERT INTO public.execution_parameter VALUES (5, 'day', '2027-01-05', 'flow', 'ann', '2027-01-02 15:53:21.728');
INSERT INTO public.execution_parameter VALUES (6, 'text', 'März "1"', 'identity', 'ann', '2027-01-02 15:53:21.968');
INSERT INTO public.execution_parameter VALUES (6, 'number', '1.5', 'identity', 'ann', '2027-01-02 15:53:21.968');
INSERT INTO public.execution_parameter VALUES (6, 'id', '9007199254740993', 'identity', 'ann', '2027-01-02 15:53:21.968');
INSERT INTO public.execution_parameter VALUES (6, 'flag', 'true', 'identity', 'ann', '2027-01-02 15:53:21.968');
INSERT INTO public.execution_parameter VALUES (6, 'at', '2027-01-05T08:00:00.000Z', 'identity', 'ann', '2027-01-02 15:53:21.968');
INSERT INTO public.execution_parameter VALUES (6, 'list', '["b","a"]', 'identity', 'ann', '2027-01-02 15:53:21.968');
INSERT INTO public.execution_parameter VALUES (6, 'nested', '{"z":1,"a":null}', 'identity', 'ann', '2027-01-02 15:53:21.968');
INSERT INTO public.execution_parameter VALUES (6, 'url', 'postgres://ann:••••••@db.example/shop', 'identity', 'ann', '2027-01-02 15:53:21.968');
INSERT INTO public.execution_parameter VALUES (7, 'from', 'db', 'copy-table', 'ann', '2027-01-02 15:53:22.067');
INSERT INTO public.execution_parameter VALUES (7, 'fromTable', 'source', 'copy-table', 'ann', '2027-01-02 15:53:22.067');
INSERT INTO public.execution_parameter VALUES (7, 'key', '["n"]', 'copy-table', 'ann', '2027-01-02 15:53:22.067');
INSERT INTO public.execution_parameter VALUES (7, 'to', 'db', 'copy-table', 'ann', '2027-01-02 15:53:22.067');
INSERT INTO public.execution_parameter VALUES (7, 'toTable', 'risen', 'copy-table', 'ann', '2027-01-02 15:53:22.067');
INSERT INTO public.execution_parameter VALUES (7, 'mode', 'upsert', 'copy-table', 'ann', '2027-01-02 15:53:22.067');
INSERT INTO public.execution_parameter VALUES (7, 'create', 'false', 'copy-table', 'ann', '2027-01-02 15:53:22.067');
INSERT INTO public.execution_parameter VALUES (7, 'round', 'false', 'copy-table', 'ann', '2027-01-02 15:53:22.067');
INSERT INTO public.execution_parameter VALUES (7, 'columns', '["n","name"]', 'copy-table', 'ann', '2027-01-02 15:53:22.067');
INSERT INTO public.execution_parameter VALUES (7, 'skipLimit', '0', 'copy-table', 'ann', '2027-01-02 15:53:22.067');
INSERT INTO public.execution_parameter VALUES (7, 'chunkSize', '5000', 'copy-table', 'ann', '2027-01-02 15:53:22.067');
INSERT INTO public.execution_parameter VALUES (7, 'incremental', 'n', 'copy-table', 'ann', '2027-01-02 15:53:22.067');
INSERT INTO public.execution_parameter VALUES (7, 'overlap', '0', 'copy-table', 'ann', '2027-01-02 15:53:22.067');
INSERT INTO public.execution_parameter VALUES (7, 'partitions', '1', 'copy-table', 'ann', '2027-01-02 15:53:22.067');
INSERT INTO public.execution_parameter VALUES (7, 'verify', 'counts', 'copy-table', 'ann', '2027-01-02 15:53:22.067');
INSERT INTO public.execution_parameter VALUES (8, 'from', 'db', 'copy-table', 'ann', '2027-01-02 15:53:22.454');
INSERT INTO public.execution_parameter VALUES (8, 'fromTable', 'source', 'copy-table', 'ann', '2027-01-02 15:53:22.454');
INSERT INTO public.execution_parameter VALUES (8, 'key', '["n"]', 'copy-table', 'ann', '2027-01-02 15:53:22.454');
INSERT INTO public.execution_parameter VALUES (8, 'to', 'db', 'copy-table', 'ann', '2027-01-02 15:53:22.454');
INSERT INTO public.execution_parameter VALUES (8, 'toTable', 'replaced', 'copy-table', 'ann', '2027-01-02 15:53:22.454');
INSERT INTO public.execution_parameter VALUES (8, 'mode', 'replace', 'copy-table', 'ann', '2027-01-02 15:53:22.454');
INSERT INTO public.execution_parameter VALUES (8, 'create', 'false', 'copy-table', 'ann', '2027-01-02 15:53:22.454');
INSERT INTO public.execution_parameter VALUES (8, 'round', 'false', 'copy-table', 'ann', '2027-01-02 15:53:22.454');
INSERT INTO public.execution_parameter VALUES (8, 'columns', '["digits as n","name"]', 'copy-table', 'ann', '2027-01-02 15:53:22.454');
INSERT INTO public.execution_parameter VALUES (8, 'skipLimit', '0', 'copy-table', 'ann', '2027-01-02 15:53:22.454');
INSERT INTO public.execution_parameter VALUES (8, 'chunkSize', '2', 'copy-table', 'ann', '2027-01-02 15:53:22.454');
INSERT INTO public.execution_parameter VALUES (8, 'partitions', '1', 'copy-table', 'ann', '2027-01-02 15:53:22.454');
INSERT INTO public.execution_parameter VALUES (8, 'verify', 'counts', 'copy-table', 'ann', '2027-01-02 15:53:22.454');
INSERT INTO public.hourly_outcome VALUES ('2027-01-02 15:00:00', 'by_lines', 'FAILED', 1);
INSERT INTO public.hourly_outcome VALUES ('2027-01-02 15:00:00', 'by_keys', 'FAILED', 1);
INSERT INTO public.hourly_outcome VALUES ('2027-01-02 15:00:00', 'by_values', 'FAILED', 1);
INSERT INTO public.hourly_outcome VALUES ('2027-01-02 15:00:00', 'staged', 'FAILED', 1);
INSERT INTO public.hourly_outcome VALUES ('2027-01-02 15:00:00', 'flow', 'FAILED', 1);
INSERT INTO public.hourly_outcome VALUES ('2027-01-02 15:00:00', 'identity', 'COMPLETED', 1);
INSERT INTO public.hourly_outcome VALUES ('2027-01-02 15:00:00', 'copy-table', 'COMPLETED', 1);
INSERT INTO public.hourly_outcome VALUES ('2027-01-02 15:00:00', 'copy-table', 'FAILED', 1);
INSERT INTO public.installation VALUES (1, 'e1c26d44-0b64-4344-9d62-10174e963b62');
INSERT INTO public.job_execution VALUES (1, 1, 'by_lines', 1, 1, true, 'FAILED', 'FAILED', 'ann', 'library', '2027-01-02 15:53:20.157', '2027-01-02 15:53:20.24', '2027-01-02 15:53:20.7', NULL, NULL, true, '1 host', NULL, false, false, 0, false, NULL, false, NULL, '', 5, 5, 0, 'In lines #: Broken on purpose.', NULL, '{}', '[]', '[]', '[]', '{"kind":"error","message":"In lines 6-9: Broken on purpose.","step":"move","phase":"process","record":{"number":2,"source":"in/rows.csv","line":7,"key":null,"content":"6,\"näme, \"\"6\"\"\""},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}],"partition":"lines 6-9"}', NULL, '{}', '[]', '{"start":"move","nodes":[{"name":"move","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}', '[{"values":1,"changes":2},{},["Map"]]');
INSERT INTO public.job_execution VALUES (4, 4, 'staged', 1, 1, true, 'FAILED', 'FAILED', 'ann', 'library', '2027-01-02 15:53:21.579', '2027-01-02 15:53:21.59', '2027-01-02 15:53:21.695', NULL, NULL, true, '1 host', NULL, false, false, 0, false, NULL, false, NULL, '', 4, 4, 0, 'Broken on purpose.', NULL, '{}', '[]', '[]', '[]', '{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/rows.csv","line":7,"key":null,"content":"6,\"näme, \"\"6\"\"\""},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}', NULL, '{}', '[]', '{"start":"move","nodes":[{"name":"move","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}', '[{"values":1,"changes":2},{},["Map"]]');
INSERT INTO public.job_execution VALUES (3, 3, 'by_values', 1, 1, true, 'FAILED', 'FAILED', 'ann', 'library', '2027-01-02 15:53:21.34', '2027-01-02 15:53:21.351', '2027-01-02 15:53:21.554', NULL, NULL, true, '1 host', NULL, false, false, 0, false, NULL, false, NULL, '', 6, 6, 0, 'In even: Broken on purpose.', NULL, '{}', '[]', '[]', '[]', '{"kind":"error","message":"In even: Broken on purpose.","step":"move","phase":"process","record":{"number":3,"source":"input","line":null,"key":null,"content":"{\"n\":6,\"name\":\"näme, \\\"6\\\"\"}"},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}],"partition":"even"}', NULL, '{}', '[]', '{"start":"move","nodes":[{"name":"move","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}', '[{"values":1,"changes":2},{},["Map"]]');
INSERT INTO public.job_execution VALUES (2, 2, 'by_keys', 1, 1, true, 'FAILED', 'FAILED', 'ann', 'library', '2027-01-02 15:53:20.744', '2027-01-02 15:53:20.791', '2027-01-02 15:53:21.297', NULL, NULL, true, '1 host', NULL, false, false, 0, false, NULL, false, NULL, '', 5, 5, 0, 'In partition1: Broken on purpose.', NULL, '{}', '[]', '[]', '[]', '{"kind":"error","message":"In partition1: Broken on purpose.","step":"move","phase":"process","record":{"number":2,"source":"table source","line":null,"key":"at = 2027-01-05 10:00:00.123451+00, id = 9007199254740998, bytes = \\x00ff","content":"{\"n\":6,\"digits\":\"5\",\"name\":\"näme, \\\"6\\\"\",\"at\":\"2027-01-05T10:00:00.123451Z\",\"id\":\"9007199254740998\",\"bytes\":{\"type\":\"Buffer\",\"data\":[0,255]}}"},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}],"partition":"partition1"}', NULL, '{}', '[]', '{"start":"move","nodes":[{"name":"move","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}', '[{"values":1,"changes":2},{},["Map"]]');
INSERT INTO public.job_execution VALUES (5, 5, 'flow', 1, 1, true, 'FAILED', 'FAILED', 'ann', 'library', '2027-01-02 15:53:21.728', '2027-01-02 15:53:21.762', '2027-01-02 15:53:21.919', NULL, NULL, true, '1 host', NULL, false, false, 0, false, NULL, false, NULL, '', 3, 3, 1, 'Broken on purpose.', NULL, '{"day":"2027-01-05","password":"••••••"}', '["day"]', '[]', '[]', '{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/flawed.csv","line":7,"key":null,"content":"6,\"näme, \"\"6\"\"\""},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at /batchyard/test/formats/jobs.ts:55:42"}]}', '+5xhlQJDz9P+5Uqgk8DaRZZQgKJktpDjXZgkRjAp3i3FAK4NScpjyT562I3U9zPE0C+bgQdj1RrOE7ftEQ==', '{}', '[{"kind":"decided","step":"choose","visit":1,"exitCode":"LOAD"}]', '{"start":"prepare","nodes":[{"name":"prepare","kind":"tasklet","flow":null,"start":null,"job":null,"transitions":[],"next":"choose","allowStartIfComplete":false},{"name":"choose","kind":"decide","flow":null,"start":null,"job":null,"transitions":[{"pattern":"ASKED_AGAIN","to":{"type":"fail"}},{"pattern":"LOAD","to":{"type":"step","name":"move"}}],"next":null,"allowStartIfComplete":false},{"name":"move","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":"check","allowStartIfComplete":false},{"name":"check","kind":"tasklet","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}', '[{"values":1,"changes":23},{"kept":2},{"text":3,"numbers":4,"nothing":7,"date":9,"map":10,"bytes":15,"bare":21},"é\u0000\"\n😀",[5,-6,-3,-5,6],1.5,["BigInt","1180591620717411303424"],[8,-1],null,["Date","2027-01-05T10:00:00.123Z"],["Map",11,12],["BigInt","1"],["Set",13,14],"a",true,[16,19],["Buffer",17],[18],"YWI=",["Uint8Array",20],["ArrayBuffer","AP8="],["null","a",22],1,["Map",24,25],"kept",{"stepId":26,"checkpointId":27},11,"3bd66f61-245d-4d87-8631-107d8811f9b6"]');
INSERT INTO public.job_execution VALUES (6, 6, 'identity', 1, 1, true, 'COMPLETED', 'COMPLETED', 'ann', 'library', '2027-01-02 15:53:21.968', '2027-01-02 15:53:21.999', '2027-01-02 15:53:22.031', NULL, NULL, true, '1 host', NULL, false, false, 0, false, NULL, false, NULL, '', 0, 0, 0, NULL, NULL, '{"text":"März \"1\"","number":1.5,"id":"9007199254740993","flag":true,"at":"2027-01-05T08:00:00.000Z","list":["b","a"],"nested":{"z":1,"a":null},"url":"postgres://ann:••••••@db.example/shop"}', '["text","number","id","flag","at","list","nested","url","absent"]', '[]', '[]', NULL, 'xSWlIPrTEBQL5up8jzGVFutAmpVN3lSKpEdWA+64I7pz4rDVwO5ympLyBABGjXyhKlQsOFJ1mWYVeH+vMR6Y4s2QyEDx7f1YfoR3X+mk6BlWD9A=', '{}', '[]', '{"start":"nothing","nodes":[{"name":"nothing","kind":"tasklet","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}', '[{"values":1,"changes":2},{},["Map"]]');
INSERT INTO public.job_execution VALUES (7, 7, 'copy-table', 1, 1, true, 'COMPLETED', 'COMPLETED', 'ann', 'library', '2027-01-02 15:53:22.067', '2027-01-02 15:53:22.098', '2027-01-02 15:53:22.426', NULL, NULL, true, '1 host', NULL, false, false, 0, false, NULL, false, NULL, '', 8, 8, 0, NULL, NULL, '{"from":"db","fromTable":"source","key":["n"],"to":"db","toTable":"risen","mode":"upsert","create":false,"round":false,"columns":["n","name"],"skipLimit":0,"chunkSize":5000,"incremental":"n","overlap":0,"partitions":1,"verify":"counts"}', '["from","fromTable","where","key","to","toTable","mode","columns","incremental"]', '[]', '[]', NULL, NULL, '{}', '[{"kind":"decided","step":"finish","visit":1,"exitCode":"MARK"}]', '{"start":"prepare","nodes":[{"name":"prepare","kind":"tasklet","flow":null,"start":null,"job":null,"transitions":[],"next":"copy","allowStartIfComplete":false},{"name":"copy","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":"verify","allowStartIfComplete":false},{"name":"verify","kind":"tasklet","flow":null,"start":null,"job":null,"transitions":[],"next":"finish","allowStartIfComplete":false},{"name":"finish","kind":"decide","flow":null,"start":null,"job":null,"transitions":[{"pattern":"REPLACE","to":{"type":"step","name":"replace"}},{"pattern":"DONE","to":{"type":"end"}},{"pattern":"MARK","to":{"type":"step","name":"keep-mark"}}],"next":null,"allowStartIfComplete":false},{"name":"replace","kind":"sql","flow":null,"start":null,"job":null,"transitions":[{"pattern":"COMPLETED","to":{"type":"step","name":"tidy"}}],"next":null,"allowStartIfComplete":false},{"name":"keep-mark","kind":"sql","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false},{"name":"tidy","kind":"tasklet","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}', '[{"values":1,"changes":5},{"mark":2},{"source":3,"value":4},"70342e2322a810199c2b2236029a3e18085c6c1fb3120dc04a005e2ebf48b16e","8",["Map",6,7],"mark",{"stepId":8,"checkpointId":9},14,"1e8186a2-e963-460f-9891-5c449ddd5528"]');
INSERT INTO public.job_execution VALUES (8, 8, 'copy-table', 1, 1, true, 'FAILED', 'FAILED', 'ann', 'library', '2027-01-02 15:53:22.454', '2027-01-02 15:53:22.473', '2027-01-02 15:53:22.691', NULL, NULL, true, '1 host', NULL, false, false, 0, false, NULL, false, NULL, '', 4, 4, 0, 'Table "batchyard_load_6c1aa50442a9_48b503f3" refused a row with n = "…": duplicate key value violates unique constraint "batchyard_load_6c1aa50442a9_48b503f3_pkey" Key (n)(…) already exists.', NULL, '{"from":"db","fromTable":"source","key":["n"],"to":"db","toTable":"replaced","mode":"replace","create":false,"round":false,"columns":["digits as n","name"],"skipLimit":0,"chunkSize":2,"partitions":1,"verify":"counts"}', '["from","fromTable","where","key","to","toTable","mode","columns","incremental"]', '[]', '[]', '{"kind":"error","message":"Table \"batchyard_load_6c1aa50442a9_48b503f3\" refused a row with n = ''5'': duplicate key value violates unique constraint \"batchyard_load_6c1aa50442a9_48b503f3_pkey\" Key (n)=(5) already exists.","step":"copy","phase":"write","record":{"number":6,"source":"table source","line":null,"key":"n = 6","content":"{\"digits\":\"5\",\"name\":\"näme, \\\"6\\\"\",\"n\":6}"},"errors":[{"name":"DataError","message":"Table \"batchyard_load_6c1aa50442a9_48b503f3\" refused a row with n = ''5'': duplicate key value violates unique constraint \"batchyard_load_6c1aa50442a9_48b503f3_pkey\"\nKey (n)=(5) already exists.","stack":"DataError: Table \"batchyard_load_6c1aa50442a9_48b503f3\" refused a row with n = ''5'': duplicate key value violates unique constraint \"batchyard_load_6c1aa50442a9_48b503f3_pkey\"\nKey (n)=(5) already exists.\n    at TableChange.explain (/batchyard/engine/io/sql/table-change.ts:77:12)"},{"name":"error","message":"duplicate key value violates unique constraint \"batchyard_load_6c1aa50442a9_48b503f3_pkey\": Key (n)=(5) already exists.","code":"23505","stack":"error: duplicate key value violates unique constraint \"batchyard_load_6c1aa50442a9_48b503f3_pkey\"\n    at parseErrorMessage (/batchyard/node_modules/pg-protocol/dist/parser.js:306:11)"}]}', NULL, '{}', '[]', '{"start":"prepare","nodes":[{"name":"prepare","kind":"tasklet","flow":null,"start":null,"job":null,"transitions":[],"next":"copy","allowStartIfComplete":false},{"name":"copy","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":"verify","allowStartIfComplete":false},{"name":"verify","kind":"tasklet","flow":null,"start":null,"job":null,"transitions":[],"next":"finish","allowStartIfComplete":false},{"name":"finish","kind":"decide","flow":null,"start":null,"job":null,"transitions":[{"pattern":"REPLACE","to":{"type":"step","name":"replace"}},{"pattern":"DONE","to":{"type":"end"}},{"pattern":"MARK","to":{"type":"step","name":"keep-mark"}}],"next":null,"allowStartIfComplete":false},{"name":"replace","kind":"sql","flow":null,"start":null,"job":null,"transitions":[{"pattern":"COMPLETED","to":{"type":"step","name":"tidy"}}],"next":null,"allowStartIfComplete":false},{"name":"keep-mark","kind":"sql","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false},{"name":"tidy","kind":"tasklet","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}', '[{"values":1,"changes":3},{"stagingId":2},"48b503f3",["Map",4,5],"stagingId",{"stepId":6,"checkpointId":7},18,"5ef71a74-7182-450a-b852-cb84165dd3e5"]');
INSERT INTO public.job_instance VALUES (1, 'by_lines', '44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a', 1);
INSERT INTO public.job_instance VALUES (2, 'by_keys', '44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a', 1);
INSERT INTO public.job_instance VALUES (3, 'by_values', '44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a', 1);
INSERT INTO public.job_instance VALUES (4, 'staged', '44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a', 1);
INSERT INTO public.job_instance VALUES (5, 'flow', 'eea6d9c2741dd922889f3af8135b429fa7e841fc7be2067fef1d98869d91a026', 1);
INSERT INTO public.job_instance VALUES (6, 'identity', '64bf581414f23bc3afaca8af6f97f5e906e5adea5c89e5bdd2c187f02bd993be', 1);
INSERT INTO public.job_instance VALUES (7, 'copy-table', 'b2b0a981087a4a47e8901b6a6514729caa490b0e5d089decb49a695bf84c9464', 1);
INSERT INTO public.job_instance VALUES (8, 'copy-table', '12ce5b4c6274327c350abce3459db97039ed71b319be23fbfeec41dbebb609ba', 1);
INSERT INTO public.log_line VALUES (1, 5, 11, '2027-01-02 15:53:21.793', 'info', 'log', 'Prepared');
INSERT INTO public.log_line VALUES (2, 7, 14, '2027-01-02 15:53:22.203', 'info', 'log', 'n: NULL is refused.');
INSERT INTO public.log_line VALUES (3, 7, 14, '2027-01-02 15:53:22.241', 'info', 'log', 'This run takes all rows.');
INSERT INTO public.log_line VALUES (4, 7, 16, '2027-01-02 15:53:22.366', 'info', 'log', '8 rows were written and 0 skipped. "risen" has 8.');
INSERT INTO public.log_line VALUES (5, 7, 16, '2027-01-02 15:53:22.373', 'info', 'log', 'All 8 rows of the source were read.');
INSERT INTO public.log_line VALUES (6, 8, 18, '2027-01-02 15:53:22.558', 'info', 'log', 'digits: A value that is not a whole number is refused.');
INSERT INTO public.log_line VALUES (7, 8, 18, '2027-01-02 15:53:22.558', 'info', 'log', 'digits: NULL is refused.');
INSERT INTO public.schedule VALUES (1, 'scheduled', 'weekly', 'cron', 'ann', '2027-01-02 15:53:22.709', false, false, '2027-01-04 01:30:00', 1, '{"kind":"cron","cron":"30 2 * * MON","timeZone":"Europe/Berlin","exclude":["12-24"],"missed":"latest","overlap":"wait"}', '{"day":"{{date}}","password":"••••••"}', 'oW+JpiQb/lJPgNjn1G25puMSe6wWJWaR1G2zwBhIl/GLRBpXwWKrD8FMMttsd3k0QDJl+jUt93QotqrC8A==');
INSERT INTO public.skip_group VALUES (1, 5, 12, 'read', 'Column n holds "…": expected a whole number', 1, 0);
INSERT INTO public.skipped_record VALUES (1, 5, 12, 1, 1, 2, 'in/flawed.csv', 3, NULL, NULL, 'in/flawed.csv, line 3: column n holds "two": expected a whole number', '"two,\"näme, \"\"2\"\"\""', '[{"name":"DataError","message":"in/flawed.csv, line 3: column n holds \"two\": expected a whole number"}]', '[{"n":1,"name":2},"two","näme, \"2\""]', '[{"n":1,"name":2},"2","näme, \"2\""]');
INSERT INTO public.step_execution VALUES (15, 7, 2, NULL, 'copy', 'chunk', 1, 'COMPLETED', 'COMPLETED', '2027-01-02 15:53:22.257', '2027-01-02 15:53:22.327', 8, 8, 0, 1, 0, 0, 0, 0, false, 'exactly-once', true, true, 1, 137.91580192022138, NULL, 0.8, 0.1, 2.4, NULL, 0, NULL, NULL, false, '73c42914-7d68-4960-89a6-a453a85d51a3', 1, 'the row after n = 8 in table source', '[]', NULL, NULL, '1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":9,"writer":-1},8,0,"working",{},{},15,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":8,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},1,{"rows":1,"after":10},{"n":11},"8"]', '[{"atMs":51.8,"chunks":1,"records":8,"skips":0,"retries":0,"readMs":0.8,"processMs":0.1,"writeMs":1.1}]');
INSERT INTO public.step_execution VALUES (2, 1, -1, 1, 'move:lines 2-5', 'chunk', 1, 'COMPLETED', 'COMPLETED', '2027-01-02 15:53:20.433', '2027-01-02 15:53:20.582', 4, 4, 0, 4, 0, 0, 0, 0, false, 'exactly-once', true, true, 1, 36.473466592547716, NULL, 0.4, 0.1, 6.2, NULL, 0, NULL, NULL, false, '363a0e80-b134-4e73-bb3a-c226ca5f5781', 4, 'line 6 of in/rows.csv', '[]', NULL, '[{"name":1,"index":2,"count":3,"value":-1},"lines 2-5",0,2]', '1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":8,"writer":-1},4,0,"working",{},{},2,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":1,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},{"offset":9,"fingerprint":10,"line":11,"records":1,"range":12},75,58102948,6,{"from":6,"to":11,"file":13},{"stamp":14,"fingerprint":15,"endLine":16},"143,10893204,1798905199682856847,1798905199694856847",4062578413,10]', '[{"atMs":109.2,"chunks":1,"records":1,"skips":0,"retries":0,"readMs":0.4,"processMs":0.1,"writeMs":3},{"atMs":109.2,"chunks":1,"records":1,"skips":0,"retries":0,"readMs":0,"processMs":0,"writeMs":0},{"atMs":109.2,"chunks":1,"records":1,"skips":0,"retries":0,"readMs":0,"processMs":0,"writeMs":0},{"atMs":109.2,"chunks":1,"records":1,"skips":0,"retries":0,"readMs":0,"processMs":0,"writeMs":0}]');
INSERT INTO public.step_execution VALUES (3, 1, -2, 1, 'move:lines 6-9', 'chunk', 1, 'FAILED', 'FAILED', '2027-01-02 15:53:20.598', '2027-01-02 15:53:20.63', 1, 1, 0, 1, 1, 0, 0, 0, false, 'exactly-once', true, true, 0.25, 43.417581967186756, NULL, 0.2, 0, 2.1, NULL, 0, NULL, NULL, false, 'f67da0d5-3c8e-425e-8778-e1fc1412fb0e', 1, 'line 7 of in/rows.csv', '[]', '{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":2,"source":"in/rows.csv","line":7,"key":null,"content":"6,\"näme, \"\"6\"\"\""},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}', '[{"name":1,"index":2,"count":3,"value":-1},"lines 6-9",1,2]', '1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":8,"writer":-1},1,0,"working",{},{},3,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":1,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},{"offset":9,"fingerprint":10,"line":11,"records":1,"range":12},92,3847393428,7,{"from":13,"to":14,"file":15},6,10,{"stamp":16,"fingerprint":17,"endLine":14},"143,10893204,1798905199682856847,1798905199694856847",4062578413]', '[{"atMs":22.5,"chunks":1,"records":1,"skips":0,"retries":0,"readMs":0.2,"processMs":0,"writeMs":0.7}]');
INSERT INTO public.step_execution VALUES (18, 8, 1, NULL, 'prepare', 'tasklet', 1, 'COMPLETED', 'COMPLETED', '2027-01-02 15:53:22.484', '2027-01-02 15:53:22.59', 0, 0, 0, 2, 0, 0, 0, 0, false, 'at-least-once', false, true, 1, NULL, NULL, 0, 79.6, 0, NULL, 0, NULL, NULL, false, '5ef71a74-7182-450a-b852-cb84165dd3e5', 2, NULL, '[]', NULL, NULL, '1:[{"records":1,"skips":1,"phase":2,"state":3,"context":4,"stepId":6,"counters":7},0,"done",{},{"stagingId":5},"48b503f3",18,{"readCount":1,"writeCount":1,"filterCount":1,"commitCount":8,"rollbackCount":1,"readSkipCount":1,"processSkipCount":1,"writeSkipCount":1},2]', '[{"atMs":59.6,"chunks":1,"records":0,"skips":0,"retries":0,"readMs":0,"processMs":51,"writeMs":0},{"atMs":94.7,"chunks":1,"records":0,"skips":0,"retries":0,"readMs":0,"processMs":28.6,"writeMs":0}]');
INSERT INTO public.step_execution VALUES (19, 8, 2, NULL, 'copy', 'chunk', 1, 'FAILED', 'FAILED', '2027-01-02 15:53:22.599', '2027-01-02 15:53:22.669', 4, 4, 0, 2, 1, 0, 0, 0, false, 'exactly-once', true, true, 0.5, 62.08811520474577, NULL, 0.8, 0.1, 0.9, NULL, 0, NULL, NULL, false, '2a4f8197-0d72-41a2-98bd-77769c696987', 2, 'the row after n = 4 in table source', '[]', '{"kind":"error","message":"Table \"batchyard_load_6c1aa50442a9_48b503f3\" refused a row with n = ''5'': duplicate key value violates unique constraint \"batchyard_load_6c1aa50442a9_48b503f3_pkey\" Key (n)=(5) already exists.","step":"copy","phase":"write","record":{"number":6,"source":"table source","line":null,"key":"n = 6","content":"{\"digits\":\"5\",\"name\":\"näme, \\\"6\\\"\",\"n\":6}"},"errors":[{"name":"DataError","message":"Table \"batchyard_load_6c1aa50442a9_48b503f3\" refused a row with n = ''5'': duplicate key value violates unique constraint \"batchyard_load_6c1aa50442a9_48b503f3_pkey\"\nKey (n)=(5) already exists.","stack":"DataError: Table \"batchyard_load_6c1aa50442a9_48b503f3\" refused a row with n = ''5'': duplicate key value violates unique constraint \"batchyard_load_6c1aa50442a9_48b503f3_pkey\"\nKey (n)=(5) already exists.\n    at TableChange.explain (/batchyard/engine/io/sql/table-change.ts:77:12)"},{"name":"error","message":"duplicate key value violates unique constraint \"batchyard_load_6c1aa50442a9_48b503f3_pkey\": Key (n)=(5) already exists.","code":"23505","stack":"error: duplicate key value violates unique constraint \"batchyard_load_6c1aa50442a9_48b503f3_pkey\"\n    at parseErrorMessage (/batchyard/node_modules/pg-protocol/dist/parser.js:306:11)"}]}', NULL, '1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":9,"writer":-1},4,0,"working",{},{},19,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":8,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},2,{"rows":1,"after":10},{"n":11},"4"]', '[{"atMs":38.1,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.8,"processMs":0.1,"writeMs":0.9},{"atMs":38.3,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0,"processMs":0,"writeMs":0}]');
INSERT INTO public.step_execution VALUES (1, 1, 1, NULL, 'move', 'chunk', 1, 'FAILED', 'FAILED', '2027-01-02 15:53:20.272', '2027-01-02 15:53:20.682', 5, 5, 0, 5, 1, 0, 0, 0, false, 'exactly-once', false, true, 0.625, 14.642028724064307, NULL, 0.6000000000000001, 0.1, 8.3, NULL, 2, NULL, NULL, false, 'ccb74868-841f-4507-8b42-943b759b4eaf', 1, NULL, '[]', '{"kind":"error","message":"In lines 6-9: Broken on purpose.","step":"move","phase":"process","record":{"number":2,"source":"in/rows.csv","line":7,"key":null,"content":"6,\"näme, \"\"6\"\"\""},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}],"partition":"lines 6-9"}', NULL, '1:[{"records":1,"skips":1,"phase":2,"state":3,"context":4,"stepId":5,"counters":6,"plan":7},0,"working",{},{},1,{"readCount":1,"writeCount":1,"filterCount":1,"commitCount":1,"rollbackCount":1,"readSkipCount":1,"processSkipCount":1,"writeSkipCount":1},[8,21],{"name":9,"position":10,"checkpointId":20},"lines 2-5",{"offset":11,"fingerprint":12,"line":13,"records":1,"range":14},7,725834318,2,{"from":13,"to":15,"file":16},6,{"stamp":17,"fingerprint":18,"endLine":19},"143,10893204,1798905199682856847,1798905199694856847",4062578413,10,"363a0e80-b134-4e73-bb3a-c226ca5f5781",{"name":22,"position":23,"checkpointId":27},"lines 6-9",{"offset":24,"fingerprint":25,"line":15,"records":1,"range":26},75,58102948,{"from":15,"to":19,"file":16},"f67da0d5-3c8e-425e-8778-e1fc1412fb0e"]', '[{"atMs":337.1,"chunks":5,"records":5,"skips":0,"retries":0,"readMs":0.6,"processMs":0.1,"writeMs":8.3}]');
INSERT INTO public.step_execution VALUES (10, 4, 1, NULL, 'move', 'chunk', 1, 'FAILED', 'FAILED', '2027-01-02 15:53:21.601', '2027-01-02 15:53:21.67', 4, 4, 0, 2, 1, 0, 0, 0, false, 'exactly-once', true, false, 0.5244755244755245, 64.48788853771448, NULL, 0.4, 0.1, 20.4, NULL, 0, NULL, NULL, false, '3694680f-6677-42bd-9264-cecc007167c6', 2, 'line 6 of in/rows.csv', '[]', '{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/rows.csv","line":7,"key":null,"content":"6,\"näme, \"\"6\"\"\""},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}', NULL, '1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":9,"writer":13},4,0,"working",{},{},10,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":8,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},2,{"offset":10,"fingerprint":11,"line":12,"records":1},75,58102948,6,{"1":8,"2":8}]', '[{"atMs":51.5,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.2,"processMs":0,"writeMs":0},{"atMs":60.7,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.1,"processMs":0,"writeMs":11.5}]');
INSERT INTO public.step_execution VALUES (5, 2, -1, 4, 'move:partition0', 'chunk', 1, 'COMPLETED', 'COMPLETED', '2027-01-02 15:53:21.022', '2027-01-02 15:53:21.149', 4, 4, 0, 4, 0, 0, 0, 0, false, 'exactly-once', true, true, 1, 55.3277940805727, NULL, 3.4, 0.1, 4.1, NULL, 0, NULL, NULL, false, 'a6cd4d1c-61d1-4add-92d2-17a7539b8952', 4, 'the row after at = 2027-01-05 10:00:00.123451+00, id = 9007199254740996, bytes = \x00ff in table source', '[]', NULL, '[{"name":1,"index":2,"count":3,"value":-1},"partition0",0,2]', '1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":8,"writer":-1},4,0,"working",{},{},5,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":1,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},{"rows":1,"share":1,"upTo":9,"after":13},{"at":10,"id":11,"bytes":12},"2027-01-05 10:00:00.123451+00","9007199254740996","\\x00ff",{"at":10,"id":11,"bytes":12}]', '[{"atMs":66.7,"chunks":1,"records":1,"skips":0,"retries":0,"readMs":3.4,"processMs":0.1,"writeMs":3},{"atMs":66.8,"chunks":1,"records":1,"skips":0,"retries":0,"readMs":0,"processMs":0,"writeMs":0},{"atMs":67.1,"chunks":1,"records":1,"skips":0,"retries":0,"readMs":0,"processMs":0,"writeMs":0},{"atMs":67.2,"chunks":1,"records":1,"skips":0,"retries":0,"readMs":0,"processMs":0,"writeMs":0}]');
INSERT INTO public.step_execution VALUES (11, 5, 1, NULL, 'prepare', 'tasklet', 1, 'COMPLETED', 'COMPLETED', '2027-01-02 15:53:21.779', '2027-01-02 15:53:21.804', 0, 0, 0, 1, 0, 0, 0, 0, false, 'at-least-once', false, true, 1, NULL, NULL, 0, 0.4, 0, NULL, 0, NULL, NULL, false, '3bd66f61-245d-4d87-8631-107d8811f9b6', 1, NULL, '[]', NULL, NULL, '1:[{"records":1,"skips":1,"phase":2,"state":3,"context":4,"stepId":26,"counters":27},0,"done",{},{"kept":5},{"text":6,"numbers":7,"nothing":10,"date":12,"map":13,"bytes":18,"bare":24},"é\u0000\"\n😀",[8,-6,-3,-5,9],1.5,["BigInt","1180591620717411303424"],[11,-1],null,["Date","2027-01-05T10:00:00.123Z"],["Map",14,15],["BigInt","1"],["Set",16,17],"a",true,[19,22],["Buffer",20],[21],"YWI=",["Uint8Array",23],["ArrayBuffer","AP8="],["null","a",25],1,11,{"readCount":1,"writeCount":1,"filterCount":1,"commitCount":25,"rollbackCount":1,"readSkipCount":1,"processSkipCount":1,"writeSkipCount":1}]', '[{"atMs":9.2,"chunks":1,"records":0,"skips":0,"retries":0,"readMs":0,"processMs":0.4,"writeMs":0}]');
INSERT INTO public.step_execution VALUES (13, 6, 1, NULL, 'nothing', 'tasklet', 1, 'COMPLETED', 'COMPLETED', '2027-01-02 15:53:22.011', '2027-01-02 15:53:22.022', 0, 0, 0, 1, 0, 0, 0, 0, false, 'at-least-once', false, true, 1, NULL, NULL, 0, 0, 0, NULL, 0, NULL, NULL, false, '110a0307-4afd-4cf6-b58e-3b70606a762f', 1, NULL, '[]', NULL, NULL, '1:[{"records":1,"skips":1,"phase":2,"state":3,"context":4,"stepId":5,"counters":6},0,"done",{},{},13,{"readCount":1,"writeCount":1,"filterCount":1,"commitCount":7,"rollbackCount":1,"readSkipCount":1,"processSkipCount":1,"writeSkipCount":1},1]', '[{"atMs":4.6,"chunks":1,"records":0,"skips":0,"retries":0,"readMs":0,"processMs":0,"writeMs":0}]');
INSERT INTO public.step_execution VALUES (12, 5, 2, NULL, 'move', 'chunk', 1, 'FAILED', 'FAILED', '2027-01-02 15:53:21.831', '2027-01-02 15:53:21.903', 3, 3, 0, 2, 1, 1, 0, 0, false, 'exactly-once', true, true, 0.5310344827586206, 64.5996543014109, NULL, 1, 0.2, 29.8, NULL, 0, NULL, NULL, false, 'b31b35f4-2513-43ef-9702-1d95c264fdf6', 2, 'line 6 of in/flawed.csv', '[]', '{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/flawed.csv","line":7,"key":null,"content":"6,\"näme, \"\"6\"\"\""},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at /batchyard/test/formats/jobs.ts:55:42"}]}', NULL, '1:[{"records":1,"skips":2,"phase":3,"state":4,"context":6,"stepId":7,"counters":8,"reader":12,"writer":-1},4,1,"working",{"sum":5},["BigInt","8"],{},12,{"readCount":9,"writeCount":9,"filterCount":10,"commitCount":11,"rollbackCount":10,"readSkipCount":2,"processSkipCount":10,"writeSkipCount":10},3,0,2,{"offset":13,"fingerprint":14,"line":15,"records":1},77,2626943910,6]', '[{"atMs":61.3,"chunks":1,"records":2,"skips":1,"retries":0,"readMs":1,"processMs":0.2,"writeMs":28.9},{"atMs":61.3,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0,"processMs":0,"writeMs":0}]');
INSERT INTO public.step_execution VALUES (14, 7, 1, NULL, 'prepare', 'tasklet', 1, 'COMPLETED', 'COMPLETED', '2027-01-02 15:53:22.128', '2027-01-02 15:53:22.246', 0, 0, 0, 1, 0, 0, 0, 0, false, 'at-least-once', false, true, 1, NULL, NULL, 0, 96.3, 0, NULL, 0, NULL, NULL, false, '1e8186a2-e963-460f-9891-5c449ddd5528', 1, NULL, '[]', NULL, NULL, '1:[{"records":1,"skips":1,"phase":2,"state":3,"context":4,"stepId":8,"counters":9},0,"done",{},{"mark":5},{"source":6,"value":7},"70342e2322a810199c2b2236029a3e18085c6c1fb3120dc04a005e2ebf48b16e","8",14,{"readCount":1,"writeCount":1,"filterCount":1,"commitCount":10,"rollbackCount":1,"readSkipCount":1,"processSkipCount":1,"writeSkipCount":1},1]', '[{"atMs":103.5,"chunks":1,"records":0,"skips":0,"retries":0,"readMs":0,"processMs":96.3,"writeMs":0}]');
INSERT INTO public.step_execution VALUES (6, 2, -2, 4, 'move:partition1', 'chunk', 1, 'FAILED', 'FAILED', '2027-01-02 15:53:21.163', '2027-01-02 15:53:21.235', 1, 1, 0, 1, 1, 0, 0, 0, false, 'exactly-once', true, true, 0.25, 17.49468730083392, NULL, 1.4, 0, 2.4, NULL, 0, NULL, NULL, false, '2759f8c7-ca6d-4840-9f33-b6ba6f61f388', 1, 'the row after at = 2027-01-05 10:00:00.123451+00, id = 9007199254740997, bytes = \x00ff in table source', '[]', '{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":2,"source":"table source","line":null,"key":"at = 2027-01-05 10:00:00.123451+00, id = 9007199254740998, bytes = \\x00ff","content":"{\"n\":6,\"digits\":\"5\",\"name\":\"näme, \\\"6\\\"\",\"at\":\"2027-01-05T10:00:00.123451Z\",\"id\":\"9007199254740998\",\"bytes\":{\"type\":\"Buffer\",\"data\":[0,255]}}"},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}', '[{"name":1,"index":2,"count":3,"value":-1},"partition1",1,2]', '1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":8,"writer":-1},1,0,"working",{},{},6,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":1,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},{"after":9,"rows":1,"share":13},{"at":10,"id":11,"bytes":12},"2027-01-05 10:00:00.123451+00","9007199254740997","\\x00ff",4]', '[{"atMs":52.5,"chunks":1,"records":1,"skips":0,"retries":0,"readMs":1.4,"processMs":0,"writeMs":0.4}]');
INSERT INTO public.step_execution VALUES (4, 2, 1, NULL, 'move', 'chunk', 1, 'FAILED', 'FAILED', '2027-01-02 15:53:20.826', '2027-01-02 15:53:21.273', 5, 5, 0, 5, 1, 0, 0, 0, false, 'exactly-once', false, true, 0.625, 11.755668649842498, NULL, 4.8, 0.1, 6.5, NULL, 2, NULL, NULL, false, 'e2958a7b-2141-4b7f-a8da-67413fbc2f8f', 1, NULL, '[]', '{"kind":"error","message":"In partition1: Broken on purpose.","step":"move","phase":"process","record":{"number":2,"source":"table source","line":null,"key":"at = 2027-01-05 10:00:00.123451+00, id = 9007199254740998, bytes = \\x00ff","content":"{\"n\":6,\"digits\":\"5\",\"name\":\"näme, \\\"6\\\"\",\"at\":\"2027-01-05T10:00:00.123451Z\",\"id\":\"9007199254740998\",\"bytes\":{\"type\":\"Buffer\",\"data\":[0,255]}}"},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}],"partition":"partition1"}', NULL, '1:[{"records":1,"skips":1,"phase":2,"state":3,"context":4,"stepId":5,"counters":6,"plan":7},0,"working",{},{},4,{"readCount":1,"writeCount":1,"filterCount":1,"commitCount":1,"rollbackCount":1,"readSkipCount":1,"processSkipCount":1,"writeSkipCount":1},[8,16],{"position":9,"name":14,"checkpointId":15},{"rows":1,"share":5,"upTo":10},{"at":11,"id":12,"bytes":13},"2027-01-05 10:00:00.123451+00","9007199254740996","\\x00ff","partition0","a6cd4d1c-61d1-4add-92d2-17a7539b8952",{"position":17,"name":18,"checkpointId":19},{"after":10,"rows":1,"share":5},"partition1","2759f8c7-ca6d-4840-9f33-b6ba6f61f388"]', '[{"atMs":420.5,"chunks":5,"records":5,"skips":0,"retries":0,"readMs":4.8,"processMs":0.1,"writeMs":6.5}]');
INSERT INTO public.step_execution VALUES (9, 3, -2, 7, 'move:even', 'chunk', 1, 'FAILED', 'FAILED', '2027-01-02 15:53:21.459', '2027-01-02 15:53:21.491', 2, 2, 0, 1, 1, 0, 0, 0, false, 'exactly-once', true, true, 0.5, 98.30237210013499, NULL, 0.3, 0, 1.5, NULL, 0, NULL, NULL, false, '34bb3aff-ff3a-4ecb-a61f-01f1c4ab92fd', 1, 'item 3', '[]', '{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":3,"source":"input","line":null,"key":null,"content":"{\"n\":6,\"name\":\"näme, \\\"6\\\"\"}"},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}', '[{"name":1,"index":2,"count":3,"value":4},"even",1,2,["BigInt","0"]]', '1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":9,"writer":-1},2,0,"working",{},{},9,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":8,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},1,{"count":1,"hash":10},"mqo8PkRF_P70VlmC5sLeKT"]', '[{"atMs":20,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.3,"processMs":0,"writeMs":0.5}]');
INSERT INTO public.step_execution VALUES (8, 3, -1, 7, 'move:odd', 'chunk', 1, 'COMPLETED', 'COMPLETED', '2027-01-02 15:53:21.394', '2027-01-02 15:53:21.442', 4, 4, 0, 2, 0, 0, 0, 0, false, 'exactly-once', true, true, 1, 116.03609558032548, NULL, 0.2, 0.1, 3.9, NULL, 0, NULL, NULL, false, '20da5c53-ec74-4464-aaf7-e8be6dd9dcce', 2, 'item 5', '[]', NULL, '[{"name":1,"index":2,"count":3,"value":4},"odd",0,2,["BigInt","1"]]', '1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":9,"writer":-1},4,0,"working",{},{},8,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":8,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},2,{"count":1,"hash":10},"UckZK4FyVMVqe2GT2qd7u4"]', '[{"atMs":34.1,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.2,"processMs":0.1,"writeMs":1.1},{"atMs":34.1,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0,"processMs":0,"writeMs":0}]');
INSERT INTO public.step_execution VALUES (7, 3, 1, NULL, 'move', 'chunk', 1, 'FAILED', 'FAILED', '2027-01-02 15:53:21.362', '2027-01-02 15:53:21.533', 6, 6, 0, 3, 1, 0, 0, 0, false, 'exactly-once', false, true, 0.75, 36.5455138621459, NULL, 0.5, 0.1, 5.4, NULL, 2, NULL, NULL, false, 'ee561023-73df-46c7-ac2d-df24bb85d2d8', 1, NULL, '[]', '{"kind":"error","message":"In even: Broken on purpose.","step":"move","phase":"process","record":{"number":3,"source":"input","line":null,"key":null,"content":"{\"n\":6,\"name\":\"näme, \\\"6\\\"\"}"},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}],"partition":"even"}', NULL, '1:[{"records":1,"skips":1,"phase":2,"state":3,"context":4,"stepId":5,"counters":6,"plan":7},0,"working",{},{},7,{"readCount":1,"writeCount":1,"filterCount":1,"commitCount":1,"rollbackCount":1,"readSkipCount":1,"processSkipCount":1,"writeSkipCount":1},[8,12],{"name":9,"value":10,"checkpointId":11},"odd",["BigInt","1"],"20da5c53-ec74-4464-aaf7-e8be6dd9dcce",{"name":13,"value":14,"checkpointId":15},"even",["BigInt","0"],"34bb3aff-ff3a-4ecb-a61f-01f1c4ab92fd"]', '[{"atMs":155,"chunks":3,"records":6,"skips":0,"retries":0,"readMs":0.5,"processMs":0.1,"writeMs":5.4}]');
INSERT INTO public.step_execution VALUES (16, 7, 3, NULL, 'verify', 'tasklet', 1, 'COMPLETED', 'COMPLETED', '2027-01-02 15:53:22.346', '2027-01-02 15:53:22.377', 0, 0, 0, 1, 0, 0, 0, 0, false, 'at-least-once', false, true, 1, NULL, NULL, 0, 16.7, 0, NULL, 0, NULL, NULL, false, '686ff6db-25c5-4a8e-8283-07a2f2c2cfa4', 1, NULL, '[]', NULL, NULL, '1:[{"records":1,"skips":1,"phase":2,"state":3,"context":4,"stepId":5,"counters":6},0,"done",{},{},16,{"readCount":1,"writeCount":1,"filterCount":1,"commitCount":7,"rollbackCount":1,"readSkipCount":1,"processSkipCount":1,"writeSkipCount":1},1]', '[{"atMs":21.5,"chunks":1,"records":0,"skips":0,"retries":0,"readMs":0,"processMs":16.7,"writeMs":0}]');
INSERT INTO public.step_execution VALUES (17, 7, 4, NULL, 'keep-mark', 'sql', 1, 'COMPLETED', 'COMPLETED', '2027-01-02 15:53:22.383', '2027-01-02 15:53:22.409', 0, 0, 0, 1, 0, 0, 0, 0, false, 'exactly-once', true, true, 1, NULL, NULL, 0, 0, 0.9, NULL, 0, NULL, NULL, false, '6ff26f8e-d478-4c06-9b63-d49b86b5a4b1', 1, NULL, '[]', NULL, NULL, '1:[{"records":1,"skips":1,"phase":2,"state":3,"context":4,"stepId":5,"counters":6},0,"done",{},{},17,{"readCount":1,"writeCount":1,"filterCount":1,"commitCount":7,"rollbackCount":1,"readSkipCount":1,"processSkipCount":1,"writeSkipCount":1},1]', '[{"atMs":18.7,"chunks":1,"records":0,"skips":0,"retries":0,"readMs":0,"processMs":0,"writeMs":0.9}]');
SELECT pg_catalog.setval('public.alert_id_seq', 1, false);
SELECT pg_catalog.setval('public.audit_entry_id_seq', 2, true);
SELECT pg_catalog.setval('public.firing_id_seq', 1, false);
SELECT pg_catalog.setval('public.job_execution_id_seq', 8, true);
SELECT pg_catalog.setval('public.job_instance_id_seq', 8, true);
SELECT pg_catalog.setval('public.log_line_id_seq', 7, true);
SELECT pg_catalog.setval('public.schedule_id_seq', 1, true);
SELECT pg_catalog.setval('public.skip_group_id_seq', 1, true);
SELECT pg_catalog.setval('public.skipped_record_id_seq', 1, true);
SELECT pg_catalog.setval('public.step_execution_id_seq', 19, true);
ALTER TABLE ONLY public._prisma_migrations
    ADD CONSTRAINT _prisma_migrations_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.alert_delivery
    ADD CONSTRAINT alert_delivery_pkey PRIMARY KEY ("alertId", receiver);
ALTER TABLE ONLY public.alert
    ADD CONSTRAINT alert_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.alert_receiver
    ADD CONSTRAINT alert_receiver_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.api_token
    ADD CONSTRAINT api_token_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.audit_entry
    ADD CONSTRAINT audit_entry_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.auth_account
    ADD CONSTRAINT auth_account_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.auth_session
    ADD CONSTRAINT auth_session_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.auth_user
    ADD CONSTRAINT auth_user_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.auth_verification
    ADD CONSTRAINT auth_verification_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.ending_cursor
    ADD CONSTRAINT ending_cursor_pkey PRIMARY KEY (source);
ALTER TABLE ONLY public.execution_parameter
    ADD CONSTRAINT execution_parameter_pkey PRIMARY KEY ("executionId", name);
ALTER TABLE ONLY public.firing
    ADD CONSTRAINT firing_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.hourly_outcome
    ADD CONSTRAINT hourly_outcome_pkey PRIMARY KEY (hour, job, status);
ALTER TABLE ONLY public.idempotency_key
    ADD CONSTRAINT idempotency_key_pkey PRIMARY KEY ("callerId", key);
ALTER TABLE ONLY public.installation
    ADD CONSTRAINT installation_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.job_execution
    ADD CONSTRAINT job_execution_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.job_instance
    ADD CONSTRAINT job_instance_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.log_line
    ADD CONSTRAINT log_line_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.removed_instance
    ADD CONSTRAINT removed_instance_pkey PRIMARY KEY (job, key);
ALTER TABLE ONLY public.resource_lock
    ADD CONSTRAINT resource_lock_pkey PRIMARY KEY (resource);
ALTER TABLE ONLY public.schedule
    ADD CONSTRAINT schedule_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.skip_group
    ADD CONSTRAINT skip_group_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.skipped_record
    ADD CONSTRAINT skipped_record_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.step_execution
    ADD CONSTRAINT step_execution_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.upload_owner
    ADD CONSTRAINT upload_owner_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.worker
    ADD CONSTRAINT worker_pkey PRIMARY KEY (id);
CREATE INDEX "alert_delivery_messageId_idx" ON public.alert_delivery USING btree ("messageId");
CREATE INDEX "alert_delivery_receiver_state_alertId_idx" ON public.alert_delivery USING btree (receiver, state, "alertId");
CREATE INDEX "alert_instanceId_idx" ON public.alert USING btree ("instanceId");
CREATE INDEX alert_job_id_idx ON public.alert USING btree (job, id);
CREATE INDEX alert_job_kind_id_idx ON public.alert USING btree (job, kind, id);
CREATE UNIQUE INDEX alert_key_key ON public.alert USING btree (key);
CREATE UNIQUE INDEX api_token_hash_key ON public.api_token USING btree (hash);
CREATE UNIQUE INDEX api_token_name_key ON public.api_token USING btree (name);
CREATE INDEX audit_entry_action_id_idx ON public.audit_entry USING btree (action, id);
CREATE INDEX audit_entry_actor_id_idx ON public.audit_entry USING btree (actor, id);
CREATE INDEX audit_entry_at_idx ON public.audit_entry USING btree (at);
CREATE INDEX "audit_entry_executionId_id_idx" ON public.audit_entry USING btree ("executionId", id);
CREATE INDEX audit_entry_job_id_idx ON public.audit_entry USING btree (job, id);
CREATE INDEX audit_entry_via_id_idx ON public.audit_entry USING btree (via, id);
CREATE UNIQUE INDEX "auth_account_providerId_accountId_key" ON public.auth_account USING btree ("providerId", "accountId");
CREATE INDEX "auth_account_userId_idx" ON public.auth_account USING btree ("userId");
CREATE UNIQUE INDEX auth_session_token_key ON public.auth_session USING btree (token);
CREATE INDEX "auth_session_userId_idx" ON public.auth_session USING btree ("userId");
CREATE UNIQUE INDEX auth_user_email_key ON public.auth_user USING btree (email);
CREATE INDEX auth_verification_identifier_idx ON public.auth_verification USING btree (identifier);
CREATE INDEX execution_parameter_search_idx ON public.execution_parameter USING btree (value, "createdAt", "executionId", name, job, "startedBy");
CREATE INDEX "firing_instanceId_idx" ON public.firing USING btree ("instanceId");
CREATE UNIQUE INDEX firing_job_key_key ON public.firing USING btree (job, key);
CREATE INDEX "firing_outcome_scheduleId_id_idx" ON public.firing USING btree (outcome, "scheduleId", id);
CREATE INDEX "firing_scheduleId_id_idx" ON public.firing USING btree ("scheduleId", id);
CREATE INDEX firing_stamp_idx ON public.firing USING btree (stamp);
CREATE INDEX "firing_toWatch_id_idx" ON public.firing USING btree ("toWatch", id);
CREATE INDEX "idempotency_key_createdAt_idx" ON public.idempotency_key USING btree ("createdAt");
CREATE INDEX "job_execution_autoRestartDue_idx" ON public.job_execution USING btree ("autoRestartDue");
CREATE UNIQUE INDEX "job_execution_instanceId_attempt_key" ON public.job_execution USING btree ("instanceId", attempt);
CREATE INDEX "job_execution_job_createdAt_id_idx" ON public.job_execution USING btree (job, "createdAt", id);
CREATE INDEX "job_execution_job_status_createdAt_id_idx" ON public.job_execution USING btree (job, status, "createdAt", id);
CREATE INDEX "job_execution_startedBy_job_status_createdAt_id_idx" ON public.job_execution USING btree ("startedBy", job, status, "createdAt", id);
CREATE INDEX "job_execution_startedBy_status_createdAt_id_idx" ON public.job_execution USING btree ("startedBy", status, "createdAt", id);
CREATE INDEX "job_execution_status_createdAt_id_idx" ON public.job_execution USING btree (status, "createdAt", id);
CREATE INDEX job_execution_status_latest_job_cause_id_idx ON public.job_execution USING btree (status, latest, job, cause, id);
CREATE INDEX job_instance_job_id_idx ON public.job_instance USING btree (job, id);
CREATE UNIQUE INDEX job_instance_job_key_run_key ON public.job_instance USING btree (job, key, run);
CREATE INDEX "log_line_executionId_id_idx" ON public.log_line USING btree ("executionId", id);
CREATE INDEX "log_line_stepId_id_idx" ON public.log_line USING btree ("stepId", id);
CREATE INDEX "resource_lock_executionId_idx" ON public.resource_lock USING btree ("executionId");
CREATE UNIQUE INDEX schedule_job_name_key ON public.schedule USING btree (job, name);
CREATE INDEX schedule_kind_id_idx ON public.schedule USING btree (kind, id);
CREATE INDEX "schedule_nextAt_idx" ON public.schedule USING btree ("nextAt");
CREATE INDEX "skip_group_executionId_id_idx" ON public.skip_group USING btree ("executionId", id);
CREATE UNIQUE INDEX "skip_group_stepId_phase_cause_key" ON public.skip_group USING btree ("stepId", phase, cause);
CREATE INDEX "skipped_record_executionId_id_idx" ON public.skipped_record USING btree ("executionId", id);
CREATE INDEX "skipped_record_groupId_id_idx" ON public.skipped_record USING btree ("groupId", id);
CREATE INDEX "skipped_record_replayInstanceId_id_idx" ON public.skipped_record USING btree ("replayInstanceId", id);
CREATE INDEX "skipped_record_stepId_id_idx" ON public.skipped_record USING btree ("stepId", id);
CREATE INDEX "skipped_record_stepId_seq_idx" ON public.skipped_record USING btree ("stepId", seq);
CREATE INDEX "step_execution_checkpointId_idx" ON public.step_execution USING btree ("checkpointId");
CREATE UNIQUE INDEX "step_execution_executionId_ordinal_key" ON public.step_execution USING btree ("executionId", ordinal);
CREATE INDEX "step_execution_executionId_parentId_id_idx" ON public.step_execution USING btree ("executionId", "parentId", id);
CREATE INDEX "upload_owner_callerId_name_idx" ON public.upload_owner USING btree ("callerId", name);
ALTER TABLE ONLY public.alert_delivery
    ADD CONSTRAINT "alert_delivery_alertId_fkey" FOREIGN KEY ("alertId") REFERENCES public.alert(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public.auth_account
    ADD CONSTRAINT "auth_account_userId_fkey" FOREIGN KEY ("userId") REFERENCES public.auth_user(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public.auth_session
    ADD CONSTRAINT "auth_session_userId_fkey" FOREIGN KEY ("userId") REFERENCES public.auth_user(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public.execution_parameter
    ADD CONSTRAINT "execution_parameter_executionId_fkey" FOREIGN KEY ("executionId") REFERENCES public.job_execution(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public.firing
    ADD CONSTRAINT "firing_scheduleId_fkey" FOREIGN KEY ("scheduleId") REFERENCES public.schedule(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public.job_execution
    ADD CONSTRAINT "job_execution_instanceId_fkey" FOREIGN KEY ("instanceId") REFERENCES public.job_instance(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public.log_line
    ADD CONSTRAINT "log_line_executionId_fkey" FOREIGN KEY ("executionId") REFERENCES public.job_execution(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public.resource_lock
    ADD CONSTRAINT "resource_lock_executionId_fkey" FOREIGN KEY ("executionId") REFERENCES public.job_execution(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public.skip_group
    ADD CONSTRAINT "skip_group_stepId_fkey" FOREIGN KEY ("stepId") REFERENCES public.step_execution(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public.skipped_record
    ADD CONSTRAINT "skipped_record_groupId_fkey" FOREIGN KEY ("groupId") REFERENCES public.skip_group(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public.step_execution
    ADD CONSTRAINT "step_execution_executionId_fkey" FOREIGN KEY ("executionId") REFERENCES public.job_execution(id) ON UPDATE CASCADE ON DELETE CASCADE;
