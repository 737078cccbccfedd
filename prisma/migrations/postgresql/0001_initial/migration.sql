-- CreateTable
CREATE TABLE "auth_user" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "email" TEXT NOT NULL,
    "emailVerified" BOOLEAN NOT NULL,
    "image" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "updatedAt" TIMESTAMP(3) NOT NULL,
    "lastSignInAt" TIMESTAMP(3),
    "role" TEXT NOT NULL,
    "jobs" TEXT NOT NULL,

    CONSTRAINT "auth_user_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "auth_session" (
    "id" TEXT NOT NULL,
    "token" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "updatedAt" TIMESTAMP(3) NOT NULL,
    "ipAddress" TEXT,
    "userAgent" TEXT,

    CONSTRAINT "auth_session_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "auth_account" (
    "id" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "providerId" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "password" TEXT,
    "scope" TEXT,
    "accessToken" TEXT,
    "refreshToken" TEXT,
    "idToken" TEXT,
    "accessTokenExpiresAt" TIMESTAMP(3),
    "refreshTokenExpiresAt" TIMESTAMP(3),
    "createdAt" TIMESTAMP(3) NOT NULL,
    "updatedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "auth_account_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "auth_verification" (
    "id" TEXT NOT NULL,
    "identifier" TEXT NOT NULL,
    "value" TEXT NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "updatedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "auth_verification_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "api_token" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "role" TEXT NOT NULL,
    "jobs" TEXT NOT NULL,
    "createdBy" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,
    "lastUsedAt" TIMESTAMP(3),

    CONSTRAINT "api_token_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "audit_entry" (
    "id" SERIAL NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,
    "actor" TEXT NOT NULL,
    "via" TEXT NOT NULL,
    "address" TEXT,
    "action" TEXT NOT NULL,
    "outcome" TEXT NOT NULL,
    "job" TEXT,
    "executionId" INTEGER,
    "detail" TEXT,

    CONSTRAINT "audit_entry_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "idempotency_key" (
    "callerId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "request" TEXT NOT NULL,
    "executionId" INTEGER,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "idempotency_key_pkey" PRIMARY KEY ("callerId","key")
);

-- CreateTable
CREATE TABLE "upload_owner" (
    "name" TEXT NOT NULL,
    "callerId" TEXT NOT NULL,

    CONSTRAINT "upload_owner_pkey" PRIMARY KEY ("name")
);

-- CreateTable
CREATE TABLE "worker" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "owner" TEXT NOT NULL,
    "concurrency" INTEGER NOT NULL,
    "busy" INTEGER NOT NULL DEFAULT 0,
    "draining" BOOLEAN NOT NULL DEFAULT false,
    "startedAt" TIMESTAMP(3) NOT NULL,
    "seenAt" TIMESTAMP(3) NOT NULL,
    "leaseUntil" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "worker_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "installation" (
    "id" INTEGER NOT NULL,
    "token" TEXT NOT NULL,

    CONSTRAINT "installation_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "job_instance" (
    "id" SERIAL NOT NULL,
    "job" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "run" INTEGER NOT NULL,

    CONSTRAINT "job_instance_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "job_execution" (
    "id" SERIAL NOT NULL,
    "instanceId" INTEGER NOT NULL,
    "job" TEXT NOT NULL,
    "attempt" INTEGER NOT NULL,
    "round" INTEGER NOT NULL,
    "latest" BOOLEAN NOT NULL DEFAULT true,
    "status" TEXT NOT NULL,
    "exitCode" TEXT NOT NULL,
    "startedBy" TEXT NOT NULL,
    "startedVia" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "startedAt" TIMESTAMP(3),
    "endedAt" TIMESTAMP(3),
    "parentId" INTEGER,
    "replayOfId" INTEGER,
    "restartable" BOOLEAN NOT NULL,
    "owner" TEXT NOT NULL,
    "leaseUntil" TIMESTAMP(3),
    "leaseInGrace" BOOLEAN NOT NULL DEFAULT false,
    "forceStop" BOOLEAN NOT NULL DEFAULT false,
    "autoRestartsLeft" INTEGER NOT NULL DEFAULT 0,
    "autoRestartDue" BOOLEAN NOT NULL DEFAULT false,
    "waitsFor" TEXT,
    "remote" BOOLEAN NOT NULL DEFAULT false,
    "runLimit" INTEGER,
    "code" TEXT,
    "readCount" BIGINT NOT NULL DEFAULT 0,
    "writeCount" BIGINT NOT NULL DEFAULT 0,
    "skipCount" BIGINT NOT NULL DEFAULT 0,
    "cause" TEXT,
    "note" TEXT,
    "parameters" TEXT NOT NULL,
    "identifying" TEXT NOT NULL,
    "notices" TEXT NOT NULL DEFAULT '[]',
    "unusual" TEXT NOT NULL DEFAULT '[]',
    "failure" TEXT,
    "secrets" TEXT,
    "options" TEXT NOT NULL DEFAULT '{}',
    "turns" TEXT NOT NULL DEFAULT '[]',
    "graph" TEXT NOT NULL,
    "context" TEXT,

    CONSTRAINT "job_execution_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "execution_parameter" (
    "executionId" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "value" TEXT NOT NULL,
    "job" TEXT NOT NULL,
    "startedBy" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "execution_parameter_pkey" PRIMARY KEY ("executionId","name")
);

-- CreateTable
CREATE TABLE "step_execution" (
    "id" SERIAL NOT NULL,
    "executionId" INTEGER NOT NULL,
    "ordinal" INTEGER NOT NULL,
    "parentId" INTEGER,
    "name" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "pass" INTEGER NOT NULL,
    "status" TEXT NOT NULL,
    "exitCode" TEXT NOT NULL,
    "startedAt" TIMESTAMP(3) NOT NULL,
    "endedAt" TIMESTAMP(3),
    "readCount" BIGINT NOT NULL DEFAULT 0,
    "writeCount" BIGINT NOT NULL DEFAULT 0,
    "filterCount" BIGINT NOT NULL DEFAULT 0,
    "commitCount" BIGINT NOT NULL DEFAULT 0,
    "rollbackCount" BIGINT NOT NULL DEFAULT 0,
    "readSkipCount" BIGINT NOT NULL DEFAULT 0,
    "processSkipCount" BIGINT NOT NULL DEFAULT 0,
    "writeSkipCount" BIGINT NOT NULL DEFAULT 0,
    "provisional" BOOLEAN NOT NULL DEFAULT false,
    "guarantee" TEXT,
    "inTarget" BOOLEAN NOT NULL DEFAULT false,
    "leavesWork" BOOLEAN NOT NULL DEFAULT true,
    "progress" DOUBLE PRECISION,
    "recordsPerSecond" DOUBLE PRECISION,
    "secondsLeft" DOUBLE PRECISION,
    "readMs" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "processMs" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "writeMs" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "childExecutionId" INTEGER,
    "partitionCount" INTEGER NOT NULL DEFAULT 0,
    "worker" TEXT,
    "waitsFor" TEXT,
    "replaced" BOOLEAN NOT NULL DEFAULT false,
    "checkpointId" TEXT NOT NULL,
    "checkpointSeq" BIGINT NOT NULL DEFAULT 0,
    "resumesAt" TEXT,
    "files" TEXT NOT NULL DEFAULT '[]',
    "failure" TEXT,
    "partition" TEXT,
    "checkpoint" TEXT,
    "samples" TEXT NOT NULL DEFAULT '[]',

    CONSTRAINT "step_execution_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "log_line" (
    "id" BIGSERIAL NOT NULL,
    "executionId" INTEGER NOT NULL,
    "stepId" INTEGER,
    "at" TIMESTAMP(3) NOT NULL,
    "level" TEXT NOT NULL,
    "stream" TEXT NOT NULL,
    "message" TEXT NOT NULL,

    CONSTRAINT "log_line_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "resource_lock" (
    "resource" TEXT NOT NULL,
    "executionId" INTEGER NOT NULL,
    "stepId" INTEGER NOT NULL,
    "checkpointId" TEXT NOT NULL,

    CONSTRAINT "resource_lock_pkey" PRIMARY KEY ("resource")
);

-- CreateTable
CREATE TABLE "hourly_outcome" (
    "hour" TIMESTAMP(3) NOT NULL,
    "job" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "count" INTEGER NOT NULL,

    CONSTRAINT "hourly_outcome_pkey" PRIMARY KEY ("hour","job","status")
);

-- CreateTable
CREATE TABLE "skip_group" (
    "id" SERIAL NOT NULL,
    "executionId" INTEGER NOT NULL,
    "stepId" INTEGER NOT NULL,
    "phase" TEXT NOT NULL,
    "cause" TEXT NOT NULL,
    "count" INTEGER NOT NULL DEFAULT 0,
    "replayedCount" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "skip_group_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "skipped_record" (
    "id" BIGSERIAL NOT NULL,
    "executionId" INTEGER NOT NULL,
    "stepId" INTEGER NOT NULL,
    "groupId" INTEGER NOT NULL,
    "seq" BIGINT NOT NULL,
    "number" BIGINT NOT NULL,
    "source" TEXT NOT NULL,
    "line" BIGINT,
    "key" TEXT,
    "replayInstanceId" INTEGER,
    "message" TEXT NOT NULL,
    "content" TEXT NOT NULL,
    "errors" TEXT NOT NULL,
    "record" TEXT NOT NULL,
    "correction" TEXT,

    CONSTRAINT "skipped_record_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "schedule" (
    "id" SERIAL NOT NULL,
    "job" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "createdBy" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "paused" BOOLEAN NOT NULL DEFAULT false,
    "retired" BOOLEAN NOT NULL DEFAULT false,
    "nextAt" TIMESTAMP(3),
    "maxConcurrentRuns" INTEGER,
    "rule" TEXT NOT NULL,
    "parameters" TEXT NOT NULL,
    "secrets" TEXT,

    CONSTRAINT "schedule_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "firing" (
    "id" SERIAL NOT NULL,
    "scheduleId" INTEGER NOT NULL,
    "job" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "dueAt" TIMESTAMP(3) NOT NULL,
    "outcome" TEXT NOT NULL,
    "reason" TEXT,
    "firedBy" TEXT,
    "settledAt" TIMESTAMP(3),
    "executionId" INTEGER,
    "instanceId" INTEGER,
    "claimedUntil" TIMESTAMP(3),
    "failures" INTEGER NOT NULL DEFAULT 0,
    "toWatch" TEXT,
    "stamp" TEXT,
    "cause" TEXT NOT NULL DEFAULT '{}',

    CONSTRAINT "firing_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ending_cursor" (
    "source" TEXT NOT NULL,
    "state" TEXT NOT NULL,

    CONSTRAINT "ending_cursor_pkey" PRIMARY KEY ("source")
);

-- CreateTable
CREATE TABLE "alert" (
    "id" SERIAL NOT NULL,
    "key" TEXT NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,
    "kind" TEXT NOT NULL,
    "job" TEXT NOT NULL,
    "executionId" INTEGER,
    "instanceId" INTEGER,
    "path" TEXT NOT NULL,
    "message" TEXT NOT NULL,
    "error" TEXT,

    CONSTRAINT "alert_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "alert_delivery" (
    "alertId" INTEGER NOT NULL,
    "receiver" TEXT NOT NULL,
    "state" TEXT NOT NULL,
    "messageId" TEXT,
    "tries" INTEGER NOT NULL DEFAULT 0,
    "answer" TEXT,

    CONSTRAINT "alert_delivery_pkey" PRIMARY KEY ("alertId","receiver")
);

-- CreateTable
CREATE TABLE "alert_receiver" (
    "name" TEXT NOT NULL,
    "busyUntil" TIMESTAMP(3) NOT NULL,
    "triedAt" TIMESTAMP(3),
    "ok" BOOLEAN,
    "answer" TEXT,

    CONSTRAINT "alert_receiver_pkey" PRIMARY KEY ("name")
);

-- CreateTable
CREATE TABLE "removed_instance" (
    "job" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "run" INTEGER NOT NULL,

    CONSTRAINT "removed_instance_pkey" PRIMARY KEY ("job","key")
);

-- CreateIndex
CREATE UNIQUE INDEX "auth_user_email_key" ON "auth_user"("email");

-- CreateIndex
CREATE UNIQUE INDEX "auth_session_token_key" ON "auth_session"("token");

-- CreateIndex
CREATE INDEX "auth_session_userId_idx" ON "auth_session"("userId");

-- CreateIndex
CREATE INDEX "auth_account_userId_idx" ON "auth_account"("userId");

-- CreateIndex
CREATE UNIQUE INDEX "auth_account_providerId_accountId_key" ON "auth_account"("providerId", "accountId");

-- CreateIndex
CREATE INDEX "auth_verification_identifier_idx" ON "auth_verification"("identifier");

-- CreateIndex
CREATE UNIQUE INDEX "api_token_name_key" ON "api_token"("name");

-- CreateIndex
CREATE UNIQUE INDEX "api_token_hash_key" ON "api_token"("hash");

-- CreateIndex
CREATE INDEX "audit_entry_actor_id_idx" ON "audit_entry"("actor", "id");

-- CreateIndex
CREATE INDEX "audit_entry_action_id_idx" ON "audit_entry"("action", "id");

-- CreateIndex
CREATE INDEX "audit_entry_job_id_idx" ON "audit_entry"("job", "id");

-- CreateIndex
CREATE INDEX "audit_entry_executionId_id_idx" ON "audit_entry"("executionId", "id");

-- CreateIndex
CREATE INDEX "audit_entry_via_id_idx" ON "audit_entry"("via", "id");

-- CreateIndex
CREATE INDEX "audit_entry_at_idx" ON "audit_entry"("at");

-- CreateIndex
CREATE INDEX "idempotency_key_createdAt_idx" ON "idempotency_key"("createdAt");

-- CreateIndex
CREATE INDEX "upload_owner_callerId_name_idx" ON "upload_owner"("callerId", "name");

-- CreateIndex
CREATE INDEX "job_instance_job_id_idx" ON "job_instance"("job", "id");

-- CreateIndex
CREATE UNIQUE INDEX "job_instance_job_key_run_key" ON "job_instance"("job", "key", "run");

-- CreateIndex
CREATE INDEX "job_execution_job_createdAt_id_idx" ON "job_execution"("job", "createdAt", "id");

-- CreateIndex
CREATE INDEX "job_execution_status_createdAt_id_idx" ON "job_execution"("status", "createdAt", "id");

-- CreateIndex
CREATE INDEX "job_execution_job_status_createdAt_id_idx" ON "job_execution"("job", "status", "createdAt", "id");

-- CreateIndex
CREATE INDEX "job_execution_startedBy_status_createdAt_id_idx" ON "job_execution"("startedBy", "status", "createdAt", "id");

-- CreateIndex
CREATE INDEX "job_execution_startedBy_job_status_createdAt_id_idx" ON "job_execution"("startedBy", "job", "status", "createdAt", "id");

-- CreateIndex
CREATE INDEX "job_execution_status_latest_job_cause_id_idx" ON "job_execution"("status", "latest", "job", "cause", "id");

-- CreateIndex
CREATE INDEX "job_execution_autoRestartDue_idx" ON "job_execution"("autoRestartDue");

-- CreateIndex
CREATE UNIQUE INDEX "job_execution_instanceId_attempt_key" ON "job_execution"("instanceId", "attempt");

-- CreateIndex
CREATE INDEX "execution_parameter_search_idx" ON "execution_parameter"("value", "createdAt", "executionId", "name", "job", "startedBy");

-- CreateIndex
CREATE INDEX "step_execution_executionId_parentId_id_idx" ON "step_execution"("executionId", "parentId", "id");

-- CreateIndex
CREATE INDEX "step_execution_checkpointId_idx" ON "step_execution"("checkpointId");

-- CreateIndex
CREATE UNIQUE INDEX "step_execution_executionId_ordinal_key" ON "step_execution"("executionId", "ordinal");

-- CreateIndex
CREATE INDEX "log_line_executionId_id_idx" ON "log_line"("executionId", "id");

-- CreateIndex
CREATE INDEX "log_line_stepId_id_idx" ON "log_line"("stepId", "id");

-- CreateIndex
CREATE INDEX "resource_lock_executionId_idx" ON "resource_lock"("executionId");

-- CreateIndex
CREATE INDEX "skip_group_executionId_id_idx" ON "skip_group"("executionId", "id");

-- CreateIndex
CREATE UNIQUE INDEX "skip_group_stepId_phase_cause_key" ON "skip_group"("stepId", "phase", "cause");

-- CreateIndex
CREATE INDEX "skipped_record_executionId_id_idx" ON "skipped_record"("executionId", "id");

-- CreateIndex
CREATE INDEX "skipped_record_groupId_id_idx" ON "skipped_record"("groupId", "id");

-- CreateIndex
CREATE INDEX "skipped_record_stepId_id_idx" ON "skipped_record"("stepId", "id");

-- CreateIndex
CREATE INDEX "skipped_record_stepId_seq_idx" ON "skipped_record"("stepId", "seq");

-- CreateIndex
CREATE INDEX "skipped_record_replayInstanceId_id_idx" ON "skipped_record"("replayInstanceId", "id");

-- CreateIndex
CREATE INDEX "schedule_nextAt_idx" ON "schedule"("nextAt");

-- CreateIndex
CREATE INDEX "schedule_kind_id_idx" ON "schedule"("kind", "id");

-- CreateIndex
CREATE UNIQUE INDEX "schedule_job_name_key" ON "schedule"("job", "name");

-- CreateIndex
CREATE INDEX "firing_scheduleId_id_idx" ON "firing"("scheduleId", "id");

-- CreateIndex
CREATE INDEX "firing_outcome_scheduleId_id_idx" ON "firing"("outcome", "scheduleId", "id");

-- CreateIndex
CREATE INDEX "firing_instanceId_idx" ON "firing"("instanceId");

-- CreateIndex
CREATE INDEX "firing_toWatch_id_idx" ON "firing"("toWatch", "id");

-- CreateIndex
CREATE INDEX "firing_stamp_idx" ON "firing"("stamp");

-- CreateIndex
CREATE UNIQUE INDEX "firing_job_key_key" ON "firing"("job", "key");

-- CreateIndex
CREATE UNIQUE INDEX "alert_key_key" ON "alert"("key");

-- CreateIndex
CREATE INDEX "alert_job_id_idx" ON "alert"("job", "id");

-- CreateIndex
CREATE INDEX "alert_job_kind_id_idx" ON "alert"("job", "kind", "id");

-- CreateIndex
CREATE INDEX "alert_instanceId_idx" ON "alert"("instanceId");

-- CreateIndex
CREATE INDEX "alert_delivery_receiver_state_alertId_idx" ON "alert_delivery"("receiver", "state", "alertId");

-- CreateIndex
CREATE INDEX "alert_delivery_messageId_idx" ON "alert_delivery"("messageId");

-- AddForeignKey
ALTER TABLE "auth_session" ADD CONSTRAINT "auth_session_userId_fkey" FOREIGN KEY ("userId") REFERENCES "auth_user"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "auth_account" ADD CONSTRAINT "auth_account_userId_fkey" FOREIGN KEY ("userId") REFERENCES "auth_user"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "job_execution" ADD CONSTRAINT "job_execution_instanceId_fkey" FOREIGN KEY ("instanceId") REFERENCES "job_instance"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "execution_parameter" ADD CONSTRAINT "execution_parameter_executionId_fkey" FOREIGN KEY ("executionId") REFERENCES "job_execution"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "step_execution" ADD CONSTRAINT "step_execution_executionId_fkey" FOREIGN KEY ("executionId") REFERENCES "job_execution"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "log_line" ADD CONSTRAINT "log_line_executionId_fkey" FOREIGN KEY ("executionId") REFERENCES "job_execution"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "resource_lock" ADD CONSTRAINT "resource_lock_executionId_fkey" FOREIGN KEY ("executionId") REFERENCES "job_execution"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "skip_group" ADD CONSTRAINT "skip_group_stepId_fkey" FOREIGN KEY ("stepId") REFERENCES "step_execution"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "skipped_record" ADD CONSTRAINT "skipped_record_groupId_fkey" FOREIGN KEY ("groupId") REFERENCES "skip_group"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "firing" ADD CONSTRAINT "firing_scheduleId_fkey" FOREIGN KEY ("scheduleId") REFERENCES "schedule"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "alert_delivery" ADD CONSTRAINT "alert_delivery_alertId_fkey" FOREIGN KEY ("alertId") REFERENCES "alert"("id") ON DELETE CASCADE ON UPDATE CASCADE;
