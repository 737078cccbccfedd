SELECT pg_catalog.set_config('search_path', '', false);
CREATE TABLE public.batch_job_execution (
    job_execution_id bigint NOT NULL,
    version bigint,
    job_instance_id bigint NOT NULL,
    create_time timestamp without time zone NOT NULL,
    start_time timestamp without time zone,
    end_time timestamp without time zone,
    status character varying(10),
    exit_code character varying(2500),
    exit_message character varying(2500),
    last_updated timestamp without time zone,
    job_configuration_location character varying(2500)
);
CREATE TABLE public.batch_job_execution_context (
    job_execution_id bigint NOT NULL,
    short_context character varying(2500) NOT NULL,
    serialized_context text
);
CREATE TABLE public.batch_job_execution_params (
    job_execution_id bigint NOT NULL,
    type_cd character varying(6) NOT NULL,
    key_name character varying(100) NOT NULL,
    string_val character varying(250),
    date_val timestamp without time zone,
    long_val bigint,
    double_val double precision,
    identifying character(1) NOT NULL
);
CREATE SEQUENCE public.batch_job_execution_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
CREATE TABLE public.batch_job_instance (
    job_instance_id bigint NOT NULL,
    version bigint,
    job_name character varying(100) NOT NULL,
    job_key character varying(32) NOT NULL
);
CREATE SEQUENCE public.batch_job_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
CREATE TABLE public.batch_step_execution (
    step_execution_id bigint NOT NULL,
    version bigint NOT NULL,
    step_name character varying(100) NOT NULL,
    job_execution_id bigint NOT NULL,
    start_time timestamp without time zone NOT NULL,
    end_time timestamp without time zone,
    status character varying(10),
    commit_count bigint,
    read_count bigint,
    filter_count bigint,
    write_count bigint,
    read_skip_count bigint,
    write_skip_count bigint,
    process_skip_count bigint,
    rollback_count bigint,
    exit_code character varying(2500),
    exit_message character varying(2500),
    last_updated timestamp without time zone
);
CREATE TABLE public.batch_step_execution_context (
    step_execution_id bigint NOT NULL,
    short_context character varying(2500) NOT NULL,
    serialized_context text
);
CREATE SEQUENCE public.batch_step_execution_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
INSERT INTO public.batch_job_execution VALUES (1, 2, 1, '2027-01-02 16:42:39.391', '2027-01-02 16:42:39.799', '2027-01-02 16:42:40.637', 'COMPLETED', 'COMPLETED', '', '2027-01-02 16:42:40.637', NULL);
INSERT INTO public.batch_job_execution VALUES (2, 2, 2, '2027-01-02 16:42:40.721', '2027-01-02 16:42:40.774', '2027-01-02 16:42:41.298', 'FAILED', 'FAILED', 'org.springframework.retry.RetryException: Non-skippable exception in recoverer while processing; nested exception is java.lang.IllegalStateException: Cannot copy
	at org.springframework.batch.core.step.item.FaultTolerantChunkProcessor$2.recover(FaultTolerantChunkProcessor.java:299)
	at org.springframework.retry.support.RetryTemplate.handleRetryExhausted(RetryTemplate.java:539)
	at org.springframework.retry.support.RetryTemplate.doExecute(RetryTemplate.java:387)
	at org.springframework.retry.support.RetryTemplate.execute(RetryTemplate.java:255)
	at org.springframework.batch.core.step.item.BatchRetryTemplate.execute(BatchRetryTemplate.java:217)
	at org.springframework.batch.core.step.item.FaultTolerantChunkProcessor.transform(FaultTolerantChunkProcessor.java:308)
	at org.springframework.batch.core.step.item.SimpleChunkProcessor.process(SimpleChunkProcessor.java:210)
	at org.springframework.batch.core.step.item.ChunkOrientedTasklet.execute(ChunkOrientedTasklet.java:77)
	at org.springframework.batch.core.step.tasklet.TaskletStep$ChunkTransactionCallback.doInTransaction(TaskletStep.java:407)
	at org.springframework.batch.core.step.tasklet.TaskletStep$ChunkTransactionCallback.doInTransaction(TaskletStep.java:331)
	at org.springframework.transaction.support.TransactionTemplate.execute(TransactionTemplate.java:140)
	at org.springframework.batch.core.step.tasklet.TaskletStep$2.doInChunkContext(TaskletStep.java:273)
	at org.springframework.batch.core.scope.context.StepContextRepeatCallback.doInIteration(StepContextRepeatCallback.java:82)
	at org.springframework.batch.repeat.support.RepeatTemplate.getNextResult(RepeatTemplate.java:382)
	at org.springframework.batch.repeat.support.RepeatTemplate.executeInternal(RepeatTemplate.java:215)
	at org.springframework.batch.repeat.support.RepeatTemplate.iterate(RepeatTemplate.java:145)
	at org.springframework.batch.core.step.tasklet.TaskletStep.doExecute(TaskletStep.java:258)
	at org.springframework.batch.core.step.AbstractStep.execute(AbstractStep.java:208)
	at org.springframework.batch.core.job.SimpleStepHandler.handleStep(SimpleStepHandler.java:152)
	at org.springframework.batch.core.job.AbstractJob.handleStep(AbstractJob.java:413)
	at org.springframework.batch.core.job.SimpleJob.doExecute(SimpleJob.java:136)
	at org.springframework.batch.core.job.AbstractJob.execute(AbstractJob.java:320)
	at org.springframework.batch.core.launch.support.SimpleJobLauncher$1.run(SimpleJobLauncher.java:149)
	at org.springframework.core.task.S', '2027-01-02 16:42:41.299', NULL);
INSERT INTO public.batch_job_execution VALUES (3, 2, 2, '2027-01-02 16:42:41.727', '2027-01-02 16:42:41.777', '2027-01-02 16:42:42.207', 'COMPLETED', 'COMPLETED', '', '2027-01-02 16:42:42.208', NULL);
INSERT INTO public.batch_job_execution VALUES (4, 2, 3, '2027-01-02 16:42:42.367', '2027-01-02 16:42:42.45', '2027-01-02 16:42:42.746', 'FAILED', 'FAILED', 'org.springframework.retry.RetryException: Non-skippable exception in recoverer while processing; nested exception is java.lang.IllegalStateException: Cannot copy
	at org.springframework.batch.core.step.item.FaultTolerantChunkProcessor$2.recover(FaultTolerantChunkProcessor.java:299)
	at org.springframework.retry.support.RetryTemplate.handleRetryExhausted(RetryTemplate.java:539)
	at org.springframework.retry.support.RetryTemplate.doExecute(RetryTemplate.java:387)
	at org.springframework.retry.support.RetryTemplate.execute(RetryTemplate.java:255)
	at org.springframework.batch.core.step.item.BatchRetryTemplate.execute(BatchRetryTemplate.java:217)
	at org.springframework.batch.core.step.item.FaultTolerantChunkProcessor.transform(FaultTolerantChunkProcessor.java:308)
	at org.springframework.batch.core.step.item.SimpleChunkProcessor.process(SimpleChunkProcessor.java:210)
	at org.springframework.batch.core.step.item.ChunkOrientedTasklet.execute(ChunkOrientedTasklet.java:77)
	at org.springframework.batch.core.step.tasklet.TaskletStep$ChunkTransactionCallback.doInTransaction(TaskletStep.java:407)
	at org.springframework.batch.core.step.tasklet.TaskletStep$ChunkTransactionCallback.doInTransaction(TaskletStep.java:331)
	at org.springframework.transaction.support.TransactionTemplate.execute(TransactionTemplate.java:140)
	at org.springframework.batch.core.step.tasklet.TaskletStep$2.doInChunkContext(TaskletStep.java:273)
	at org.springframework.batch.core.scope.context.StepContextRepeatCallback.doInIteration(StepContextRepeatCallback.java:82)
	at org.springframework.batch.repeat.support.RepeatTemplate.getNextResult(RepeatTemplate.java:382)
	at org.springframework.batch.repeat.support.RepeatTemplate.executeInternal(RepeatTemplate.java:215)
	at org.springframework.batch.repeat.support.RepeatTemplate.iterate(RepeatTemplate.java:145)
	at org.springframework.batch.core.step.tasklet.TaskletStep.doExecute(TaskletStep.java:258)
	at org.springframework.batch.core.step.AbstractStep.execute(AbstractStep.java:208)
	at org.springframework.batch.core.job.SimpleStepHandler.handleStep(SimpleStepHandler.java:152)
	at org.springframework.batch.core.job.AbstractJob.handleStep(AbstractJob.java:413)
	at org.springframework.batch.core.job.SimpleJob.doExecute(SimpleJob.java:136)
	at org.springframework.batch.core.job.AbstractJob.execute(AbstractJob.java:320)
	at org.springframework.batch.core.launch.support.SimpleJobLauncher$1.run(SimpleJobLauncher.java:149)
	at org.springframework.core.task.S', '2027-01-02 16:42:42.746', NULL);
INSERT INTO public.batch_job_execution VALUES (5, 2, 4, '2027-01-02 16:42:42.833', '2027-01-02 16:42:42.901', '2027-01-02 16:42:43.248', 'FAILED', 'FAILED', 'org.springframework.retry.RetryException: Non-skippable exception in recoverer while processing; nested exception is java.lang.IllegalStateException: Cannot copy
	at org.springframework.batch.core.step.item.FaultTolerantChunkProcessor$2.recover(FaultTolerantChunkProcessor.java:299)
	at org.springframework.retry.support.RetryTemplate.handleRetryExhausted(RetryTemplate.java:539)
	at org.springframework.retry.support.RetryTemplate.doExecute(RetryTemplate.java:387)
	at org.springframework.retry.support.RetryTemplate.execute(RetryTemplate.java:255)
	at org.springframework.batch.core.step.item.BatchRetryTemplate.execute(BatchRetryTemplate.java:217)
	at org.springframework.batch.core.step.item.FaultTolerantChunkProcessor.transform(FaultTolerantChunkProcessor.java:308)
	at org.springframework.batch.core.step.item.SimpleChunkProcessor.process(SimpleChunkProcessor.java:210)
	at org.springframework.batch.core.step.item.ChunkOrientedTasklet.execute(ChunkOrientedTasklet.java:77)
	at org.springframework.batch.core.step.tasklet.TaskletStep$ChunkTransactionCallback.doInTransaction(TaskletStep.java:407)
	at org.springframework.batch.core.step.tasklet.TaskletStep$ChunkTransactionCallback.doInTransaction(TaskletStep.java:331)
	at org.springframework.transaction.support.TransactionTemplate.execute(TransactionTemplate.java:140)
	at org.springframework.batch.core.step.tasklet.TaskletStep$2.doInChunkContext(TaskletStep.java:273)
	at org.springframework.batch.core.scope.context.StepContextRepeatCallback.doInIteration(StepContextRepeatCallback.java:82)
	at org.springframework.batch.repeat.support.RepeatTemplate.getNextResult(RepeatTemplate.java:382)
	at org.springframework.batch.repeat.support.RepeatTemplate.executeInternal(RepeatTemplate.java:215)
	at org.springframework.batch.repeat.support.RepeatTemplate.iterate(RepeatTemplate.java:145)
	at org.springframework.batch.core.step.tasklet.TaskletStep.doExecute(TaskletStep.java:258)
	at org.springframework.batch.core.step.AbstractStep.execute(AbstractStep.java:208)
	at org.springframework.batch.core.job.SimpleStepHandler.handleStep(SimpleStepHandler.java:152)
	at org.springframework.batch.core.job.AbstractJob.handleStep(AbstractJob.java:413)
	at org.springframework.batch.core.job.SimpleJob.doExecute(SimpleJob.java:136)
	at org.springframework.batch.core.job.AbstractJob.execute(AbstractJob.java:320)
	at org.springframework.batch.core.launch.support.SimpleJobLauncher$1.run(SimpleJobLauncher.java:149)
	at org.springframework.core.task.S', '2027-01-02 16:42:43.248', NULL);
INSERT INTO public.batch_job_execution VALUES (6, 2, 5, '2027-01-02 16:42:43.33', '2027-01-02 16:42:43.36', '2027-01-02 16:42:44.139', 'COMPLETED', 'COMPLETED', '', '2027-01-02 16:42:44.14', NULL);
INSERT INTO public.batch_job_execution VALUES (7, 2, 6, '2027-01-02 16:42:44.199', '2027-01-02 16:42:44.212', '2027-01-02 16:42:44.701', 'FAILED', 'FAILED', 'org.springframework.batch.core.JobExecutionException: Partition handler returned an unsuccessful step
	at org.springframework.batch.core.partition.support.PartitionStep.doExecute(PartitionStep.java:112)
	at org.springframework.batch.core.step.AbstractStep.execute(AbstractStep.java:208)
	at org.springframework.batch.core.job.SimpleStepHandler.handleStep(SimpleStepHandler.java:152)
	at org.springframework.batch.core.job.AbstractJob.handleStep(AbstractJob.java:413)
	at org.springframework.batch.core.job.SimpleJob.doExecute(SimpleJob.java:136)
	at org.springframework.batch.core.job.AbstractJob.execute(AbstractJob.java:320)
	at org.springframework.batch.core.launch.support.SimpleJobLauncher$1.run(SimpleJobLauncher.java:149)
	at org.springframework.core.task.SyncTaskExecutor.execute(SyncTaskExecutor.java:50)
	at org.springframework.batch.core.launch.support.SimpleJobLauncher.run(SimpleJobLauncher.java:140)
	at Wiring.launch(Interop.java:167)
	at Interop.run(Interop.java:92)
	at Interop.main(Interop.java:45)
; org.springframework.retry.RetryException: Non-skippable exception in recoverer while processing; nested exception is java.lang.IllegalStateException: Cannot copy
	at org.springframework.batch.core.step.item.FaultTolerantChunkProcessor$2.recover(FaultTolerantChunkProcessor.java:299)
	at org.springframework.retry.support.RetryTemplate.handleRetryExhausted(RetryTemplate.java:539)
	at org.springframework.retry.support.RetryTemplate.doExecute(RetryTemplate.java:387)
	at org.springframework.retry.support.RetryTemplate.execute(RetryTemplate.java:255)
	at org.springframework.batch.core.step.item.BatchRetryTemplate.execute(BatchRetryTemplate.java:217)
	at org.springframework.batch.core.step.item.FaultTolerantChunkProcessor.transform(FaultTolerantChunkProcessor.java:308)
	at org.springframework.batch.core.step.item.SimpleChunkProcessor.process(SimpleChunkProcessor.java:210)
	at org.springframework.batch.core.step.item.ChunkOrientedTasklet.execute(ChunkOrientedTasklet.java:77)
	at org.springframework.batch.core.step.tasklet.TaskletStep$ChunkTransactionCallback.doInTransaction(TaskletStep.java:407)
	at org.springframework.batch.core.step.tasklet.TaskletStep$ChunkTransactionCallback.doInTransaction(TaskletStep.java:331)
	at org.springframework.transaction.support.TransactionTemplate.execute(TransactionTemplate.java:140)
	at org.springframework.batch.core.step.tasklet.TaskletStep$2.doInChunkContext(TaskletStep.java:273)
	at org.springframework.batch.core.scope.context.St', '2027-01-02 16:42:44.701', NULL);
INSERT INTO public.batch_job_execution_context VALUES (1, '{"@class":"java.util.HashMap","date":["java.util.Date",86400000],"big":["java.lang.Long",9007199254740993],"price":["java.math.BigDecimal",-12.05],"share":0.25,"text":"GrÃ¼Ãe \uD83D\uDE42","list":["java.util.ArrayList",["a","b"]],"map":{"@class":"java.util.HashMap","n":["java.lang.Long",7]},"long":"xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx ...', '{"@class":"java.util.HashMap","date":["java.util.Date",86400000],"big":["java.lang.Long",9007199254740993],"price":["java.math.BigDecimal",-12.05],"share":0.25,"text":"GrÃ¼Ãe \uD83D\uDE42","list":["java.util.ArrayList",["a","b"]],"map":{"@class":"java.util.HashMap","n":["java.lang.Long",7]},"long":"xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"}');
INSERT INTO public.batch_job_execution_context VALUES (2, '{"@class":"java.util.HashMap","date":["java.util.Date",86400000],"big":["java.lang.Long",9007199254740993],"price":["java.math.BigDecimal",-12.05],"share":0.25,"text":"GrÃ¼Ãe \uD83D\uDE42","list":["java.util.ArrayList",["a","b"]],"map":{"@class":"java.util.HashMap","n":["java.lang.Long",7]},"long":"x"}', NULL);
INSERT INTO public.batch_job_execution_context VALUES (3, '{"@class":"java.util.HashMap","date":["java.util.Date",86400000],"big":["java.lang.Long",9007199254740993],"price":["java.math.BigDecimal",-12.05],"share":0.25,"text":"GrÃ¼Ãe \uD83D\uDE42","list":["java.util.ArrayList",["a","b"]],"map":{"@class":"java.util.HashMap","n":["java.lang.Long",7]},"long":"x"}', NULL);
INSERT INTO public.batch_job_execution_context VALUES (4, '{"@class":"java.util.HashMap","date":["java.util.Date",86400000],"big":["java.lang.Long",9007199254740993],"price":["java.math.BigDecimal",-12.05],"share":0.25,"text":"GrÃ¼Ãe \uD83D\uDE42","list":["java.util.ArrayList",["a","b"]],"map":{"@class":"java.util.HashMap","n":["java.lang.Long",7]},"long":"x"}', NULL);
INSERT INTO public.batch_job_execution_context VALUES (5, '{"@class":"java.util.HashMap","date":["java.util.Date",86400000],"big":["java.lang.Long",9007199254740993],"price":["java.math.BigDecimal",-12.05],"share":0.25,"text":"GrÃ¼Ãe \uD83D\uDE42","list":["java.util.ArrayList",["a","b"]],"map":{"@class":"java.util.HashMap","n":["java.lang.Long",7]},"long":"x"}', NULL);
INSERT INTO public.batch_job_execution_context VALUES (6, '{"@class":"java.util.HashMap","date":["java.util.Date",86400000],"big":["java.lang.Long",9007199254740993],"price":["java.math.BigDecimal",-12.05],"share":0.25,"text":"GrÃ¼Ãe \uD83D\uDE42","list":["java.util.ArrayList",["a","b"]],"map":{"@class":"java.util.HashMap","n":["java.lang.Long",7]},"long":"x"}', NULL);
INSERT INTO public.batch_job_execution_context VALUES (7, '{"@class":"java.util.HashMap","date":["java.util.Date",86400000],"big":["java.lang.Long",9007199254740993],"price":["java.math.BigDecimal",-12.05],"share":0.25,"text":"GrÃ¼Ãe \uD83D\uDE42","list":["java.util.ArrayList",["a","b"]],"map":{"@class":"java.util.HashMap","n":["java.lang.Long",7]},"long":"x"}', NULL);
INSERT INTO public.batch_job_execution_params VALUES (1, 'DOUBLE', 'share', '', '1970-01-01 09:30:00', 0, 12500000, 'Y');
INSERT INTO public.batch_job_execution_params VALUES (1, 'LONG', 'pause', '', '1970-01-01 09:30:00', 0, 0, 'N');
INSERT INTO public.batch_job_execution_params VALUES (1, 'STRING', 'password', 'hunter22', '1970-01-01 09:30:00', 0, 0, 'N');
INSERT INTO public.batch_job_execution_params VALUES (1, 'STRING', 'label', 'whole', '1970-01-01 09:30:00', 0, 0, 'Y');
INSERT INTO public.batch_job_execution_params VALUES (1, 'LONG', 'failAt', '', '1970-01-01 09:30:00', 0, 0, 'N');
INSERT INTO public.batch_job_execution_params VALUES (1, 'LONG', 'count', '', '1970-01-01 09:30:00', 55, 0, 'Y');
INSERT INTO public.batch_job_execution_params VALUES (1, 'DATE', 'day', '', '2027-01-31 00:00:00', 0, 0, 'Y');
INSERT INTO public.batch_job_execution_params VALUES (2, 'DOUBLE', 'share', '', '1970-01-01 09:30:00', 0, 12500000, 'Y');
INSERT INTO public.batch_job_execution_params VALUES (2, 'LONG', 'pause', '', '1970-01-01 09:30:00', 0, 0, 'N');
INSERT INTO public.batch_job_execution_params VALUES (2, 'STRING', 'password', 'hunter22', '1970-01-01 09:30:00', 0, 0, 'N');
INSERT INTO public.batch_job_execution_params VALUES (2, 'STRING', 'label', 'mended', '1970-01-01 09:30:00', 0, 0, 'Y');
INSERT INTO public.batch_job_execution_params VALUES (2, 'LONG', 'failAt', '', '1970-01-01 09:30:00', 35, 0, 'N');
INSERT INTO public.batch_job_execution_params VALUES (2, 'LONG', 'count', '', '1970-01-01 09:30:00', 55, 0, 'Y');
INSERT INTO public.batch_job_execution_params VALUES (2, 'DATE', 'day', '', '2027-01-31 00:00:00', 0, 0, 'Y');
INSERT INTO public.batch_job_execution_params VALUES (3, 'DOUBLE', 'share', '', '1970-01-01 09:30:00', 0, 12500000, 'Y');
INSERT INTO public.batch_job_execution_params VALUES (3, 'LONG', 'pause', '', '1970-01-01 09:30:00', 0, 0, 'N');
INSERT INTO public.batch_job_execution_params VALUES (3, 'STRING', 'password', 'hunter22', '1970-01-01 09:30:00', 0, 0, 'N');
INSERT INTO public.batch_job_execution_params VALUES (3, 'STRING', 'label', 'mended', '1970-01-01 09:30:00', 0, 0, 'Y');
INSERT INTO public.batch_job_execution_params VALUES (3, 'LONG', 'failAt', '', '1970-01-01 09:30:00', 0, 0, 'N');
INSERT INTO public.batch_job_execution_params VALUES (3, 'LONG', 'count', '', '1970-01-01 09:30:00', 55, 0, 'Y');
INSERT INTO public.batch_job_execution_params VALUES (3, 'DATE', 'day', '', '2027-01-31 00:00:00', 0, 0, 'Y');
INSERT INTO public.batch_job_execution_params VALUES (4, 'DOUBLE', 'share', '', '1970-01-01 09:30:00', 0, 12500000, 'Y');
INSERT INTO public.batch_job_execution_params VALUES (4, 'LONG', 'pause', '', '1970-01-01 09:30:00', 0, 0, 'N');
INSERT INTO public.batch_job_execution_params VALUES (4, 'STRING', 'password', 'hunter22', '1970-01-01 09:30:00', 0, 0, 'N');
INSERT INTO public.batch_job_execution_params VALUES (4, 'STRING', 'label', 'early', '1970-01-01 09:30:00', 0, 0, 'Y');
INSERT INTO public.batch_job_execution_params VALUES (4, 'LONG', 'failAt', '', '1970-01-01 09:30:00', 25, 0, 'N');
INSERT INTO public.batch_job_execution_params VALUES (4, 'LONG', 'count', '', '1970-01-01 09:30:00', 55, 0, 'Y');
INSERT INTO public.batch_job_execution_params VALUES (4, 'DATE', 'day', '', '2027-01-31 00:00:00', 0, 0, 'Y');
INSERT INTO public.batch_job_execution_params VALUES (5, 'DOUBLE', 'share', '', '1970-01-01 09:30:00', 0, 12500000, 'Y');
INSERT INTO public.batch_job_execution_params VALUES (5, 'LONG', 'pause', '', '1970-01-01 09:30:00', 0, 0, 'N');
INSERT INTO public.batch_job_execution_params VALUES (5, 'STRING', 'password', 'hunter22', '1970-01-01 09:30:00', 0, 0, 'N');
INSERT INTO public.batch_job_execution_params VALUES (5, 'STRING', 'label', 'late', '1970-01-01 09:30:00', 0, 0, 'Y');
INSERT INTO public.batch_job_execution_params VALUES (5, 'LONG', 'failAt', '', '1970-01-01 09:30:00', 45, 0, 'N');
INSERT INTO public.batch_job_execution_params VALUES (5, 'LONG', 'count', '', '1970-01-01 09:30:00', 55, 0, 'Y');
INSERT INTO public.batch_job_execution_params VALUES (5, 'DATE', 'day', '', '2027-01-31 00:00:00', 0, 0, 'Y');
INSERT INTO public.batch_job_execution_params VALUES (6, 'DOUBLE', 'share', '', '1970-01-01 09:30:00', 0, 12500000, 'Y');
INSERT INTO public.batch_job_execution_params VALUES (6, 'LONG', 'pause', '', '1970-01-01 09:30:00', 0, 0, 'N');
INSERT INTO public.batch_job_execution_params VALUES (6, 'STRING', 'password', 'hunter22', '1970-01-01 09:30:00', 0, 0, 'N');
INSERT INTO public.batch_job_execution_params VALUES (6, 'STRING', 'label', 'parts', '1970-01-01 09:30:00', 0, 0, 'Y');
INSERT INTO public.batch_job_execution_params VALUES (6, 'LONG', 'failAt', '', '1970-01-01 09:30:00', 0, 0, 'N');
INSERT INTO public.batch_job_execution_params VALUES (6, 'LONG', 'count', '', '1970-01-01 09:30:00', 55, 0, 'Y');
INSERT INTO public.batch_job_execution_params VALUES (6, 'DATE', 'day', '', '2027-01-31 00:00:00', 0, 0, 'Y');
INSERT INTO public.batch_job_execution_params VALUES (7, 'DOUBLE', 'share', '', '1970-01-01 09:30:00', 0, 12500000, 'Y');
INSERT INTO public.batch_job_execution_params VALUES (7, 'LONG', 'pause', '', '1970-01-01 09:30:00', 0, 0, 'N');
INSERT INTO public.batch_job_execution_params VALUES (7, 'STRING', 'password', 'hunter22', '1970-01-01 09:30:00', 0, 0, 'N');
INSERT INTO public.batch_job_execution_params VALUES (7, 'STRING', 'label', 'broken', '1970-01-01 09:30:00', 0, 0, 'Y');
INSERT INTO public.batch_job_execution_params VALUES (7, 'LONG', 'failAt', '', '1970-01-01 09:30:00', 25, 0, 'N');
INSERT INTO public.batch_job_execution_params VALUES (7, 'LONG', 'count', '', '1970-01-01 09:30:00', 55, 0, 'Y');
INSERT INTO public.batch_job_execution_params VALUES (7, 'DATE', 'day', '', '2027-01-31 00:00:00', 0, 0, 'Y');
INSERT INTO public.batch_job_instance VALUES (1, 0, 'load', '55c8f6a3daf2ce03ede5680761a13646');
INSERT INTO public.batch_job_instance VALUES (2, 0, 'load', 'a6c37a05c7db21b04516cfee34c6a447');
INSERT INTO public.batch_job_instance VALUES (3, 0, 'load', 'c1674a35f4cb8108d486d5192c692bb0');
INSERT INTO public.batch_job_instance VALUES (4, 0, 'load', '0c2749b636c1ac3de26d78fbe8da712f');
INSERT INTO public.batch_job_instance VALUES (5, 0, 'spread', 'de8a063a7a5f5f3dcd053e4f84605508');
INSERT INTO public.batch_job_instance VALUES (6, 0, 'spread', 'cfaf6f01c9847fbbf900ddd24c57ee5d');
INSERT INTO public.batch_step_execution VALUES (1, 3, 'prepare', 1, '2027-01-02 16:42:40.044', '2027-01-02 16:42:40.168', 'COMPLETED', 1, 0, 0, 0, 0, 0, 0, 0, 'COMPLETED', '', '2027-01-02 16:42:40.169');
INSERT INTO public.batch_step_execution VALUES (8, 3, 'prepare', 5, '2027-01-02 16:42:42.972', '2027-01-02 16:42:43.002', 'COMPLETED', 1, 0, 0, 0, 0, 0, 0, 0, 'COMPLETED', '', '2027-01-02 16:42:43.007');
INSERT INTO public.batch_step_execution VALUES (16, 2, 'spread', 7, '2027-01-02 16:42:44.349', '2027-01-02 16:42:44.684', 'FAILED', 6, 90, 6, 51, 0, 0, 3, 9, 'FAILED', 'org.springframework.batch.core.JobExecutionException: Partition handler returned an unsuccessful step
	at org.springframework.batch.core.partition.support.PartitionStep.doExecute(PartitionStep.java:112)
	at org.springframework.batch.core.step.AbstractStep.execute(AbstractStep.java:208)
	at org.springframework.batch.core.job.SimpleStepHandler.handleStep(SimpleStepHandler.java:152)
	at org.springframework.batch.core.job.AbstractJob.handleStep(AbstractJob.java:413)
	at org.springframework.batch.core.job.SimpleJob.doExecute(SimpleJob.java:136)
	at org.springframework.batch.core.job.AbstractJob.execute(AbstractJob.java:320)
	at org.springframework.batch.core.launch.support.SimpleJobLauncher$1.run(SimpleJobLauncher.java:149)
	at org.springframework.core.task.SyncTaskExecutor.execute(SyncTaskExecutor.java:50)
	at org.springframework.batch.core.launch.support.SimpleJobLauncher.run(SimpleJobLauncher.java:140)
	at Wiring.launch(Interop.java:167)
	at Interop.run(Interop.java:92)
	at Interop.main(Interop.java:45)
; org.springframework.retry.RetryException: Non-skippable exception in recoverer while processing; nested exception is java.lang.IllegalStateException: Cannot copy
	at org.springframework.batch.core.step.item.FaultTolerantChunkProcessor$2.recover(FaultTolerantChunkProcessor.java:299)
	at org.springframework.retry.support.RetryTemplate.handleRetryExhausted(RetryTemplate.java:539)
	at org.springframework.retry.support.RetryTemplate.doExecute(RetryTemplate.java:387)
	at org.springframework.retry.support.RetryTemplate.execute(RetryTemplate.java:255)
	at org.springframework.batch.core.step.item.BatchRetryTemplate.execute(BatchRetryTemplate.java:217)
	at org.springframework.batch.core.step.item.FaultTolerantChunkProcessor.transform(FaultTolerantChunkProcessor.java:308)
	at org.springframework.batch.core.step.item.SimpleChunkProcessor.process(SimpleChunkProcessor.java:210)
	at org.springframework.batch.core.step.item.ChunkOrientedTasklet.execute(ChunkOrientedTasklet.java:77)
	at org.springframework.batch.core.step.tasklet.TaskletStep$ChunkTransactionCallback.doInTransaction(TaskletStep.java:407)
	at org.springframework.batch.core.step.tasklet.TaskletStep$ChunkTransactionCallback.doInTransaction(TaskletStep.java:331)
	at org.springframework.transaction.support.TransactionTemplate.execute(TransactionTemplate.java:140)
	at org.springframework.batch.core.step.tasklet.TaskletStep$2.doInChunkContext(TaskletStep.java:273)
	at org.springframework.batch.core.scope.context.St', '2027-01-02 16:42:44.684');
INSERT INTO public.batch_step_execution VALUES (14, 8, 'copy:part1', 6, '2027-01-02 16:42:43.575', '2027-01-02 16:42:43.743', 'COMPLETED', 6, 55, 5, 49, 0, 0, 1, 1, 'COMPLETED', '', '2027-01-02 16:42:43.743');
INSERT INTO public.batch_step_execution VALUES (2, 8, 'copy', 1, '2027-01-02 16:42:40.36', '2027-01-02 16:42:40.624', 'COMPLETED', 6, 55, 5, 49, 0, 0, 1, 1, 'COMPLETED', '', '2027-01-02 16:42:40.624');
INSERT INTO public.batch_step_execution VALUES (9, 6, 'copy', 5, '2027-01-02 16:42:43.052', '2027-01-02 16:42:43.229', 'FAILED', 4, 50, 4, 35, 0, 0, 1, 3, 'FAILED', 'org.springframework.retry.RetryException: Non-skippable exception in recoverer while processing; nested exception is java.lang.IllegalStateException: Cannot copy
	at org.springframework.batch.core.step.item.FaultTolerantChunkProcessor$2.recover(FaultTolerantChunkProcessor.java:299)
	at org.springframework.retry.support.RetryTemplate.handleRetryExhausted(RetryTemplate.java:539)
	at org.springframework.retry.support.RetryTemplate.doExecute(RetryTemplate.java:387)
	at org.springframework.retry.support.RetryTemplate.execute(RetryTemplate.java:255)
	at org.springframework.batch.core.step.item.BatchRetryTemplate.execute(BatchRetryTemplate.java:217)
	at org.springframework.batch.core.step.item.FaultTolerantChunkProcessor.transform(FaultTolerantChunkProcessor.java:308)
	at org.springframework.batch.core.step.item.SimpleChunkProcessor.process(SimpleChunkProcessor.java:210)
	at org.springframework.batch.core.step.item.ChunkOrientedTasklet.execute(ChunkOrientedTasklet.java:77)
	at org.springframework.batch.core.step.tasklet.TaskletStep$ChunkTransactionCallback.doInTransaction(TaskletStep.java:407)
	at org.springframework.batch.core.step.tasklet.TaskletStep$ChunkTransactionCallback.doInTransaction(TaskletStep.java:331)
	at org.springframework.transaction.support.TransactionTemplate.execute(TransactionTemplate.java:140)
	at org.springframework.batch.core.step.tasklet.TaskletStep$2.doInChunkContext(TaskletStep.java:273)
	at org.springframework.batch.core.scope.context.StepContextRepeatCallback.doInIteration(StepContextRepeatCallback.java:82)
	at org.springframework.batch.repeat.support.RepeatTemplate.getNextResult(RepeatTemplate.java:382)
	at org.springframework.batch.repeat.support.RepeatTemplate.executeInternal(RepeatTemplate.java:215)
	at org.springframework.batch.repeat.support.RepeatTemplate.iterate(RepeatTemplate.java:145)
	at org.springframework.batch.core.step.tasklet.TaskletStep.doExecute(TaskletStep.java:258)
	at org.springframework.batch.core.step.AbstractStep.execute(AbstractStep.java:208)
	at org.springframework.batch.core.job.SimpleStepHandler.handleStep(SimpleStepHandler.java:152)
	at org.springframework.batch.core.job.AbstractJob.handleStep(AbstractJob.java:413)
	at org.springframework.batch.core.job.SimpleJob.doExecute(SimpleJob.java:136)
	at org.springframework.batch.core.job.AbstractJob.execute(AbstractJob.java:320)
	at org.springframework.batch.core.launch.support.SimpleJobLauncher$1.run(SimpleJobLauncher.java:149)
	at org.springframework.core.task.S', '2027-01-02 16:42:43.23');
INSERT INTO public.batch_step_execution VALUES (3, 3, 'prepare', 2, '2027-01-02 16:42:40.822', '2027-01-02 16:42:40.862', 'COMPLETED', 1, 0, 0, 0, 0, 0, 0, 0, 'COMPLETED', '', '2027-01-02 16:42:40.862');
INSERT INTO public.batch_step_execution VALUES (13, 8, 'copy:part0', 6, '2027-01-02 16:42:43.958', '2027-01-02 16:42:44.124', 'COMPLETED', 6, 55, 5, 49, 0, 0, 1, 1, 'COMPLETED', '', '2027-01-02 16:42:44.125');
INSERT INTO public.batch_step_execution VALUES (10, 3, 'prepare', 6, '2027-01-02 16:42:43.406', '2027-01-02 16:42:43.443', 'COMPLETED', 1, 0, 0, 0, 0, 0, 0, 0, 'COMPLETED', '', '2027-01-02 16:42:43.443');
INSERT INTO public.batch_step_execution VALUES (4, 5, 'copy', 2, '2027-01-02 16:42:40.906', '2027-01-02 16:42:41.278', 'FAILED', 3, 40, 3, 26, 0, 0, 1, 3, 'FAILED', 'org.springframework.retry.RetryException: Non-skippable exception in recoverer while processing; nested exception is java.lang.IllegalStateException: Cannot copy
	at org.springframework.batch.core.step.item.FaultTolerantChunkProcessor$2.recover(FaultTolerantChunkProcessor.java:299)
	at org.springframework.retry.support.RetryTemplate.handleRetryExhausted(RetryTemplate.java:539)
	at org.springframework.retry.support.RetryTemplate.doExecute(RetryTemplate.java:387)
	at org.springframework.retry.support.RetryTemplate.execute(RetryTemplate.java:255)
	at org.springframework.batch.core.step.item.BatchRetryTemplate.execute(BatchRetryTemplate.java:217)
	at org.springframework.batch.core.step.item.FaultTolerantChunkProcessor.transform(FaultTolerantChunkProcessor.java:308)
	at org.springframework.batch.core.step.item.SimpleChunkProcessor.process(SimpleChunkProcessor.java:210)
	at org.springframework.batch.core.step.item.ChunkOrientedTasklet.execute(ChunkOrientedTasklet.java:77)
	at org.springframework.batch.core.step.tasklet.TaskletStep$ChunkTransactionCallback.doInTransaction(TaskletStep.java:407)
	at org.springframework.batch.core.step.tasklet.TaskletStep$ChunkTransactionCallback.doInTransaction(TaskletStep.java:331)
	at org.springframework.transaction.support.TransactionTemplate.execute(TransactionTemplate.java:140)
	at org.springframework.batch.core.step.tasklet.TaskletStep$2.doInChunkContext(TaskletStep.java:273)
	at org.springframework.batch.core.scope.context.StepContextRepeatCallback.doInIteration(StepContextRepeatCallback.java:82)
	at org.springframework.batch.repeat.support.RepeatTemplate.getNextResult(RepeatTemplate.java:382)
	at org.springframework.batch.repeat.support.RepeatTemplate.executeInternal(RepeatTemplate.java:215)
	at org.springframework.batch.repeat.support.RepeatTemplate.iterate(RepeatTemplate.java:145)
	at org.springframework.batch.core.step.tasklet.TaskletStep.doExecute(TaskletStep.java:258)
	at org.springframework.batch.core.step.AbstractStep.execute(AbstractStep.java:208)
	at org.springframework.batch.core.job.SimpleStepHandler.handleStep(SimpleStepHandler.java:152)
	at org.springframework.batch.core.job.AbstractJob.handleStep(AbstractJob.java:413)
	at org.springframework.batch.core.job.SimpleJob.doExecute(SimpleJob.java:136)
	at org.springframework.batch.core.job.AbstractJob.execute(AbstractJob.java:320)
	at org.springframework.batch.core.launch.support.SimpleJobLauncher$1.run(SimpleJobLauncher.java:149)
	at org.springframework.core.task.S', '2027-01-02 16:42:41.279');
INSERT INTO public.batch_step_execution VALUES (19, 4, 'copy:part2', 7, '2027-01-02 16:42:44.392', '2027-01-02 16:42:44.494', 'FAILED', 2, 30, 2, 17, 0, 0, 1, 3, 'FAILED', 'org.springframework.retry.RetryException: Non-skippable exception in recoverer while processing; nested exception is java.lang.IllegalStateException: Cannot copy
	at org.springframework.batch.core.step.item.FaultTolerantChunkProcessor$2.recover(FaultTolerantChunkProcessor.java:299)
	at org.springframework.retry.support.RetryTemplate.handleRetryExhausted(RetryTemplate.java:539)
	at org.springframework.retry.support.RetryTemplate.doExecute(RetryTemplate.java:387)
	at org.springframework.retry.support.RetryTemplate.execute(RetryTemplate.java:255)
	at org.springframework.batch.core.step.item.BatchRetryTemplate.execute(BatchRetryTemplate.java:217)
	at org.springframework.batch.core.step.item.FaultTolerantChunkProcessor.transform(FaultTolerantChunkProcessor.java:308)
	at org.springframework.batch.core.step.item.SimpleChunkProcessor.process(SimpleChunkProcessor.java:210)
	at org.springframework.batch.core.step.item.ChunkOrientedTasklet.execute(ChunkOrientedTasklet.java:77)
	at org.springframework.batch.core.step.tasklet.TaskletStep$ChunkTransactionCallback.doInTransaction(TaskletStep.java:407)
	at org.springframework.batch.core.step.tasklet.TaskletStep$ChunkTransactionCallback.doInTransaction(TaskletStep.java:331)
	at org.springframework.transaction.support.TransactionTemplate.execute(TransactionTemplate.java:140)
	at org.springframework.batch.core.step.tasklet.TaskletStep$2.doInChunkContext(TaskletStep.java:273)
	at org.springframework.batch.core.scope.context.StepContextRepeatCallback.doInIteration(StepContextRepeatCallback.java:82)
	at org.springframework.batch.repeat.support.RepeatTemplate.getNextResult(RepeatTemplate.java:382)
	at org.springframework.batch.repeat.support.RepeatTemplate.executeInternal(RepeatTemplate.java:215)
	at org.springframework.batch.repeat.support.RepeatTemplate.iterate(RepeatTemplate.java:145)
	at org.springframework.batch.core.step.tasklet.TaskletStep.doExecute(TaskletStep.java:258)
	at org.springframework.batch.core.step.AbstractStep.execute(AbstractStep.java:208)
	at org.springframework.batch.core.partition.support.TaskExecutorPartitionHandler$1.call(TaskExecutorPartitionHandler.java:138)
	at org.springframework.batch.core.partition.support.TaskExecutorPartitionHandler$1.call(TaskExecutorPartitionHandler.java:135)
	at java.base/java.util.concurrent.FutureTask.run(FutureTask.java:264)
	at org.springframework.core.task.SyncTaskExecutor.execute(SyncTaskExecutor.java:50)
	at org.springframework.batch.core.partition.support.TaskExecutor', '2027-01-02 16:42:44.494');
INSERT INTO public.batch_step_execution VALUES (5, 5, 'copy', 3, '2027-01-02 16:42:41.921', '2027-01-02 16:42:42.181', 'COMPLETED', 3, 25, 2, 23, 0, 0, 0, 0, 'COMPLETED', '', '2027-01-02 16:42:42.181');
INSERT INTO public.batch_step_execution VALUES (11, 2, 'spread', 6, '2027-01-02 16:42:43.476', '2027-01-02 16:42:44.129', 'COMPLETED', 18, 165, 15, 147, 0, 0, 3, 3, 'COMPLETED', '', '2027-01-02 16:42:44.129');
INSERT INTO public.batch_step_execution VALUES (6, 3, 'prepare', 4, '2027-01-02 16:42:42.495', '2027-01-02 16:42:42.554', 'COMPLETED', 1, 0, 0, 0, 0, 0, 0, 0, 'COMPLETED', '', '2027-01-02 16:42:42.554');
INSERT INTO public.batch_step_execution VALUES (17, 4, 'copy:part0', 7, '2027-01-02 16:42:44.501', '2027-01-02 16:42:44.6', 'FAILED', 2, 30, 2, 17, 0, 0, 1, 3, 'FAILED', 'org.springframework.retry.RetryException: Non-skippable exception in recoverer while processing; nested exception is java.lang.IllegalStateException: Cannot copy
	at org.springframework.batch.core.step.item.FaultTolerantChunkProcessor$2.recover(FaultTolerantChunkProcessor.java:299)
	at org.springframework.retry.support.RetryTemplate.handleRetryExhausted(RetryTemplate.java:539)
	at org.springframework.retry.support.RetryTemplate.doExecute(RetryTemplate.java:387)
	at org.springframework.retry.support.RetryTemplate.execute(RetryTemplate.java:255)
	at org.springframework.batch.core.step.item.BatchRetryTemplate.execute(BatchRetryTemplate.java:217)
	at org.springframework.batch.core.step.item.FaultTolerantChunkProcessor.transform(FaultTolerantChunkProcessor.java:308)
	at org.springframework.batch.core.step.item.SimpleChunkProcessor.process(SimpleChunkProcessor.java:210)
	at org.springframework.batch.core.step.item.ChunkOrientedTasklet.execute(ChunkOrientedTasklet.java:77)
	at org.springframework.batch.core.step.tasklet.TaskletStep$ChunkTransactionCallback.doInTransaction(TaskletStep.java:407)
	at org.springframework.batch.core.step.tasklet.TaskletStep$ChunkTransactionCallback.doInTransaction(TaskletStep.java:331)
	at org.springframework.transaction.support.TransactionTemplate.execute(TransactionTemplate.java:140)
	at org.springframework.batch.core.step.tasklet.TaskletStep$2.doInChunkContext(TaskletStep.java:273)
	at org.springframework.batch.core.scope.context.StepContextRepeatCallback.doInIteration(StepContextRepeatCallback.java:82)
	at org.springframework.batch.repeat.support.RepeatTemplate.getNextResult(RepeatTemplate.java:382)
	at org.springframework.batch.repeat.support.RepeatTemplate.executeInternal(RepeatTemplate.java:215)
	at org.springframework.batch.repeat.support.RepeatTemplate.iterate(RepeatTemplate.java:145)
	at org.springframework.batch.core.step.tasklet.TaskletStep.doExecute(TaskletStep.java:258)
	at org.springframework.batch.core.step.AbstractStep.execute(AbstractStep.java:208)
	at org.springframework.batch.core.partition.support.TaskExecutorPartitionHandler$1.call(TaskExecutorPartitionHandler.java:138)
	at org.springframework.batch.core.partition.support.TaskExecutorPartitionHandler$1.call(TaskExecutorPartitionHandler.java:135)
	at java.base/java.util.concurrent.FutureTask.run(FutureTask.java:264)
	at org.springframework.core.task.SyncTaskExecutor.execute(SyncTaskExecutor.java:50)
	at org.springframework.batch.core.partition.support.TaskExecutor', '2027-01-02 16:42:44.6');
INSERT INTO public.batch_step_execution VALUES (7, 4, 'copy', 4, '2027-01-02 16:42:42.604', '2027-01-02 16:42:42.727', 'FAILED', 2, 30, 2, 17, 0, 0, 1, 3, 'FAILED', 'org.springframework.retry.RetryException: Non-skippable exception in recoverer while processing; nested exception is java.lang.IllegalStateException: Cannot copy
	at org.springframework.batch.core.step.item.FaultTolerantChunkProcessor$2.recover(FaultTolerantChunkProcessor.java:299)
	at org.springframework.retry.support.RetryTemplate.handleRetryExhausted(RetryTemplate.java:539)
	at org.springframework.retry.support.RetryTemplate.doExecute(RetryTemplate.java:387)
	at org.springframework.retry.support.RetryTemplate.execute(RetryTemplate.java:255)
	at org.springframework.batch.core.step.item.BatchRetryTemplate.execute(BatchRetryTemplate.java:217)
	at org.springframework.batch.core.step.item.FaultTolerantChunkProcessor.transform(FaultTolerantChunkProcessor.java:308)
	at org.springframework.batch.core.step.item.SimpleChunkProcessor.process(SimpleChunkProcessor.java:210)
	at org.springframework.batch.core.step.item.ChunkOrientedTasklet.execute(ChunkOrientedTasklet.java:77)
	at org.springframework.batch.core.step.tasklet.TaskletStep$ChunkTransactionCallback.doInTransaction(TaskletStep.java:407)
	at org.springframework.batch.core.step.tasklet.TaskletStep$ChunkTransactionCallback.doInTransaction(TaskletStep.java:331)
	at org.springframework.transaction.support.TransactionTemplate.execute(TransactionTemplate.java:140)
	at org.springframework.batch.core.step.tasklet.TaskletStep$2.doInChunkContext(TaskletStep.java:273)
	at org.springframework.batch.core.scope.context.StepContextRepeatCallback.doInIteration(StepContextRepeatCallback.java:82)
	at org.springframework.batch.repeat.support.RepeatTemplate.getNextResult(RepeatTemplate.java:382)
	at org.springframework.batch.repeat.support.RepeatTemplate.executeInternal(RepeatTemplate.java:215)
	at org.springframework.batch.repeat.support.RepeatTemplate.iterate(RepeatTemplate.java:145)
	at org.springframework.batch.core.step.tasklet.TaskletStep.doExecute(TaskletStep.java:258)
	at org.springframework.batch.core.step.AbstractStep.execute(AbstractStep.java:208)
	at org.springframework.batch.core.job.SimpleStepHandler.handleStep(SimpleStepHandler.java:152)
	at org.springframework.batch.core.job.AbstractJob.handleStep(AbstractJob.java:413)
	at org.springframework.batch.core.job.SimpleJob.doExecute(SimpleJob.java:136)
	at org.springframework.batch.core.job.AbstractJob.execute(AbstractJob.java:320)
	at org.springframework.batch.core.launch.support.SimpleJobLauncher$1.run(SimpleJobLauncher.java:149)
	at org.springframework.core.task.S', '2027-01-02 16:42:42.727');
INSERT INTO public.batch_step_execution VALUES (15, 3, 'prepare', 7, '2027-01-02 16:42:44.254', '2027-01-02 16:42:44.319', 'COMPLETED', 1, 0, 0, 0, 0, 0, 0, 0, 'COMPLETED', '', '2027-01-02 16:42:44.319');
INSERT INTO public.batch_step_execution VALUES (12, 8, 'copy:part2', 6, '2027-01-02 16:42:43.756', '2027-01-02 16:42:43.957', 'COMPLETED', 6, 55, 5, 49, 0, 0, 1, 1, 'COMPLETED', '', '2027-01-02 16:42:43.957');
INSERT INTO public.batch_step_execution VALUES (18, 4, 'copy:part1', 7, '2027-01-02 16:42:44.609', '2027-01-02 16:42:44.669', 'FAILED', 2, 30, 2, 17, 0, 0, 1, 3, 'FAILED', 'org.springframework.retry.RetryException: Non-skippable exception in recoverer while processing; nested exception is java.lang.IllegalStateException: Cannot copy
	at org.springframework.batch.core.step.item.FaultTolerantChunkProcessor$2.recover(FaultTolerantChunkProcessor.java:299)
	at org.springframework.retry.support.RetryTemplate.handleRetryExhausted(RetryTemplate.java:539)
	at org.springframework.retry.support.RetryTemplate.doExecute(RetryTemplate.java:387)
	at org.springframework.retry.support.RetryTemplate.execute(RetryTemplate.java:255)
	at org.springframework.batch.core.step.item.BatchRetryTemplate.execute(BatchRetryTemplate.java:217)
	at org.springframework.batch.core.step.item.FaultTolerantChunkProcessor.transform(FaultTolerantChunkProcessor.java:308)
	at org.springframework.batch.core.step.item.SimpleChunkProcessor.process(SimpleChunkProcessor.java:210)
	at org.springframework.batch.core.step.item.ChunkOrientedTasklet.execute(ChunkOrientedTasklet.java:77)
	at org.springframework.batch.core.step.tasklet.TaskletStep$ChunkTransactionCallback.doInTransaction(TaskletStep.java:407)
	at org.springframework.batch.core.step.tasklet.TaskletStep$ChunkTransactionCallback.doInTransaction(TaskletStep.java:331)
	at org.springframework.transaction.support.TransactionTemplate.execute(TransactionTemplate.java:140)
	at org.springframework.batch.core.step.tasklet.TaskletStep$2.doInChunkContext(TaskletStep.java:273)
	at org.springframework.batch.core.scope.context.StepContextRepeatCallback.doInIteration(StepContextRepeatCallback.java:82)
	at org.springframework.batch.repeat.support.RepeatTemplate.getNextResult(RepeatTemplate.java:382)
	at org.springframework.batch.repeat.support.RepeatTemplate.executeInternal(RepeatTemplate.java:215)
	at org.springframework.batch.repeat.support.RepeatTemplate.iterate(RepeatTemplate.java:145)
	at org.springframework.batch.core.step.tasklet.TaskletStep.doExecute(TaskletStep.java:258)
	at org.springframework.batch.core.step.AbstractStep.execute(AbstractStep.java:208)
	at org.springframework.batch.core.partition.support.TaskExecutorPartitionHandler$1.call(TaskExecutorPartitionHandler.java:138)
	at org.springframework.batch.core.partition.support.TaskExecutorPartitionHandler$1.call(TaskExecutorPartitionHandler.java:135)
	at java.base/java.util.concurrent.FutureTask.run(FutureTask.java:264)
	at org.springframework.core.task.SyncTaskExecutor.execute(SyncTaskExecutor.java:50)
	at org.springframework.batch.core.partition.support.TaskExecutor', '2027-01-02 16:42:44.669');
INSERT INTO public.batch_step_execution_context VALUES (13, '{"@class":"java.util.HashMap","batch.taskletType":"org.springframework.batch.core.step.item.ChunkOrientedTasklet","numbers.read.count":56,"batch.stepType":"org.springframework.batch.core.step.tasklet.TaskletStep"}', NULL);
INSERT INTO public.batch_step_execution_context VALUES (14, '{"@class":"java.util.HashMap","batch.taskletType":"org.springframework.batch.core.step.item.ChunkOrientedTasklet","numbers.read.count":56,"batch.stepType":"org.springframework.batch.core.step.tasklet.TaskletStep"}', NULL);
INSERT INTO public.batch_step_execution_context VALUES (1, '{"@class":"java.util.HashMap","batch.taskletType":"Interop$$Lambda$83/0x00007f294412cbd0","batch.stepType":"org.springframework.batch.core.step.tasklet.TaskletStep"}', NULL);
INSERT INTO public.batch_step_execution_context VALUES (7, '{"@class":"java.util.HashMap","batch.taskletType":"org.springframework.batch.core.step.item.ChunkOrientedTasklet","numbers.read.count":20,"batch.stepType":"org.springframework.batch.core.step.tasklet.TaskletStep"}', NULL);
INSERT INTO public.batch_step_execution_context VALUES (11, '{"@class":"java.util.HashMap","SimpleStepExecutionSplitter.GRID_SIZE":["java.lang.Long",3],"batch.stepType":"org.springframework.batch.core.partition.support.PartitionStep"}', NULL);
INSERT INTO public.batch_step_execution_context VALUES (8, '{"@class":"java.util.HashMap","batch.taskletType":"Interop$$Lambda$83/0x00007f294412cbd0","batch.stepType":"org.springframework.batch.core.step.tasklet.TaskletStep"}', NULL);
INSERT INTO public.batch_step_execution_context VALUES (2, '{"@class":"java.util.HashMap","batch.taskletType":"org.springframework.batch.core.step.item.ChunkOrientedTasklet","numbers.read.count":56,"batch.stepType":"org.springframework.batch.core.step.tasklet.TaskletStep"}', NULL);
INSERT INTO public.batch_step_execution_context VALUES (15, '{"@class":"java.util.HashMap","batch.taskletType":"Interop$$Lambda$83/0x00007f294412cbd0","batch.stepType":"org.springframework.batch.core.step.tasklet.TaskletStep"}', NULL);
INSERT INTO public.batch_step_execution_context VALUES (3, '{"@class":"java.util.HashMap","batch.taskletType":"Interop$$Lambda$83/0x00007f294412cbd0","batch.stepType":"org.springframework.batch.core.step.tasklet.TaskletStep"}', NULL);
INSERT INTO public.batch_step_execution_context VALUES (9, '{"@class":"java.util.HashMap","batch.taskletType":"org.springframework.batch.core.step.item.ChunkOrientedTasklet","numbers.read.count":40,"batch.stepType":"org.springframework.batch.core.step.tasklet.TaskletStep"}', NULL);
INSERT INTO public.batch_step_execution_context VALUES (4, '{"@class":"java.util.HashMap","batch.taskletType":"org.springframework.batch.core.step.item.ChunkOrientedTasklet","numbers.read.count":30,"batch.stepType":"org.springframework.batch.core.step.tasklet.TaskletStep"}', NULL);
INSERT INTO public.batch_step_execution_context VALUES (12, '{"@class":"java.util.HashMap","batch.taskletType":"org.springframework.batch.core.step.item.ChunkOrientedTasklet","numbers.read.count":56,"batch.stepType":"org.springframework.batch.core.step.tasklet.TaskletStep"}', NULL);
INSERT INTO public.batch_step_execution_context VALUES (10, '{"@class":"java.util.HashMap","batch.taskletType":"Interop$$Lambda$83/0x00007f294412cbd0","batch.stepType":"org.springframework.batch.core.step.tasklet.TaskletStep"}', NULL);
INSERT INTO public.batch_step_execution_context VALUES (5, '{"@class":"java.util.HashMap","batch.taskletType":"org.springframework.batch.core.step.item.ChunkOrientedTasklet","numbers.read.count":56,"batch.stepType":"org.springframework.batch.core.step.tasklet.TaskletStep"}', NULL);
INSERT INTO public.batch_step_execution_context VALUES (18, '{"@class":"java.util.HashMap","batch.taskletType":"org.springframework.batch.core.step.item.ChunkOrientedTasklet","numbers.read.count":20,"batch.stepType":"org.springframework.batch.core.step.tasklet.TaskletStep"}', NULL);
INSERT INTO public.batch_step_execution_context VALUES (6, '{"@class":"java.util.HashMap","batch.taskletType":"Interop$$Lambda$83/0x00007f294412cbd0","batch.stepType":"org.springframework.batch.core.step.tasklet.TaskletStep"}', NULL);
INSERT INTO public.batch_step_execution_context VALUES (16, '{"@class":"java.util.HashMap","SimpleStepExecutionSplitter.GRID_SIZE":["java.lang.Long",3],"batch.stepType":"org.springframework.batch.core.partition.support.PartitionStep"}', NULL);
INSERT INTO public.batch_step_execution_context VALUES (19, '{"@class":"java.util.HashMap","batch.taskletType":"org.springframework.batch.core.step.item.ChunkOrientedTasklet","numbers.read.count":20,"batch.stepType":"org.springframework.batch.core.step.tasklet.TaskletStep"}', NULL);
INSERT INTO public.batch_step_execution_context VALUES (17, '{"@class":"java.util.HashMap","batch.taskletType":"org.springframework.batch.core.step.item.ChunkOrientedTasklet","numbers.read.count":20,"batch.stepType":"org.springframework.batch.core.step.tasklet.TaskletStep"}', NULL);
SELECT pg_catalog.setval('public.batch_job_execution_seq', 7, true);
SELECT pg_catalog.setval('public.batch_job_seq', 6, true);
SELECT pg_catalog.setval('public.batch_step_execution_seq', 19, true);
ALTER TABLE ONLY public.batch_job_execution_context
    ADD CONSTRAINT batch_job_execution_context_pkey PRIMARY KEY (job_execution_id);
ALTER TABLE ONLY public.batch_job_execution
    ADD CONSTRAINT batch_job_execution_pkey PRIMARY KEY (job_execution_id);
ALTER TABLE ONLY public.batch_job_instance
    ADD CONSTRAINT batch_job_instance_pkey PRIMARY KEY (job_instance_id);
ALTER TABLE ONLY public.batch_step_execution_context
    ADD CONSTRAINT batch_step_execution_context_pkey PRIMARY KEY (step_execution_id);
ALTER TABLE ONLY public.batch_step_execution
    ADD CONSTRAINT batch_step_execution_pkey PRIMARY KEY (step_execution_id);
ALTER TABLE ONLY public.batch_job_instance
    ADD CONSTRAINT job_inst_un UNIQUE (job_name, job_key);
ALTER TABLE ONLY public.batch_job_execution_context
    ADD CONSTRAINT job_exec_ctx_fk FOREIGN KEY (job_execution_id) REFERENCES public.batch_job_execution(job_execution_id);
ALTER TABLE ONLY public.batch_job_execution_params
    ADD CONSTRAINT job_exec_params_fk FOREIGN KEY (job_execution_id) REFERENCES public.batch_job_execution(job_execution_id);
ALTER TABLE ONLY public.batch_step_execution
    ADD CONSTRAINT job_exec_step_fk FOREIGN KEY (job_execution_id) REFERENCES public.batch_job_execution(job_execution_id);
ALTER TABLE ONLY public.batch_job_execution
    ADD CONSTRAINT job_inst_exec_fk FOREIGN KEY (job_instance_id) REFERENCES public.batch_job_instance(job_instance_id);
ALTER TABLE ONLY public.batch_step_execution_context
    ADD CONSTRAINT step_exec_ctx_fk FOREIGN KEY (step_execution_id) REFERENCES public.batch_step_execution(step_execution_id);
