PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE _prisma_migrations (
    id VARCHAR(36) PRIMARY KEY NOT NULL,
    checksum VARCHAR(64) NOT NULL,
    finished_at DATETIME,
    migration_name VARCHAR(255) NOT NULL,
    logs TEXT,
    rolled_back_at DATETIME,
    started_at DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    applied_steps_count INTEGER NOT NULL DEFAULT 0
  );
INSERT INTO _prisma_migrations VALUES('941f6696-b205-41c0-961a-bbaff0808414','d03eb0d2769d288e4a8e8163c1b800034da4a312bd9828c42a1a24d8bdd15932','2027-01-02 11:50:16','0001_initial',NULL,NULL,'2027-01-02 11:50:16',1);
CREATE TABLE IF NOT EXISTS "auth_user" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "email" TEXT NOT NULL,
    "emailVerified" BOOLEAN NOT NULL,
    "image" TEXT,
    "createdAt" DATETIME NOT NULL,
    "updatedAt" DATETIME NOT NULL,
    "lastSignInAt" DATETIME,
    "role" TEXT NOT NULL,
    "jobs" TEXT NOT NULL
);
INSERT INTO auth_user VALUES('1d1671a0-1014-4282-a4f2-bafb6a974633','ann@example.com','ann@example.com',0,NULL,1798890618742,1798890618742,NULL,'operator','["flow"]');
CREATE TABLE IF NOT EXISTS "auth_session" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "token" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "expiresAt" DATETIME NOT NULL,
    "createdAt" DATETIME NOT NULL,
    "updatedAt" DATETIME NOT NULL,
    "ipAddress" TEXT,
    "userAgent" TEXT,
    CONSTRAINT "auth_session_userId_fkey" FOREIGN KEY ("userId") REFERENCES "auth_user" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE IF NOT EXISTS "auth_account" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "userId" TEXT NOT NULL,
    "providerId" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "password" TEXT,
    "scope" TEXT,
    "accessToken" TEXT,
    "refreshToken" TEXT,
    "idToken" TEXT,
    "accessTokenExpiresAt" DATETIME,
    "refreshTokenExpiresAt" DATETIME,
    "createdAt" DATETIME NOT NULL,
    "updatedAt" DATETIME NOT NULL,
    CONSTRAINT "auth_account_userId_fkey" FOREIGN KEY ("userId") REFERENCES "auth_user" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO auth_account VALUES('06f08e32-6030-405c-8564-c2d38dfaeff3','1d1671a0-1014-4282-a4f2-bafb6a974633','credential','1d1671a0-1014-4282-a4f2-bafb6a974633','966b49324d10703ed9dbc9466e876c48:75a22d6ccc2b745a8df98cc38e40e3736e0accc66c2563b61948a5f8e318b1b00283a4cf41a85e99b051b16565dd853ded1058c8f7dd80773918e60e7b10228a',NULL,NULL,NULL,NULL,NULL,NULL,1798890618742,1798890618742);
CREATE TABLE IF NOT EXISTS "auth_verification" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "identifier" TEXT NOT NULL,
    "value" TEXT NOT NULL,
    "expiresAt" DATETIME NOT NULL,
    "createdAt" DATETIME NOT NULL,
    "updatedAt" DATETIME NOT NULL
);
CREATE TABLE IF NOT EXISTS "api_token" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "role" TEXT NOT NULL,
    "jobs" TEXT NOT NULL,
    "createdBy" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL,
    "expiresAt" DATETIME NOT NULL,
    "lastUsedAt" DATETIME
);
INSERT INTO api_token VALUES('e7e0c2e0-a594-45e6-ba08-c2344f953141','ann','d6bd8b900c8a7e0f047ae9ad87c47559e67984e171551adde6d13f28802664b3','viewer','null','ann',1798890618753,32472144000000,NULL);
CREATE TABLE IF NOT EXISTS "audit_entry" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "at" DATETIME NOT NULL,
    "actor" TEXT NOT NULL,
    "via" TEXT NOT NULL,
    "address" TEXT,
    "action" TEXT NOT NULL,
    "outcome" TEXT NOT NULL,
    "job" TEXT,
    "executionId" INTEGER,
    "detail" TEXT
);
INSERT INTO audit_entry VALUES(1,1798890618739,'ann','library',NULL,'add-user','done',NULL,NULL,'ann@example.com as operator of flow');
INSERT INTO audit_entry VALUES(2,1798890618753,'ann','library',NULL,'create-token','done',NULL,NULL,'ann as viewer, until 2027-04-02');
CREATE TABLE IF NOT EXISTS "idempotency_key" (
    "callerId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "request" TEXT NOT NULL,
    "executionId" INTEGER,
    "createdAt" DATETIME NOT NULL,

    PRIMARY KEY ("callerId", "key")
);
CREATE TABLE IF NOT EXISTS "upload_owner" (
    "name" TEXT NOT NULL PRIMARY KEY,
    "callerId" TEXT NOT NULL
);
CREATE TABLE IF NOT EXISTS "worker" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "owner" TEXT NOT NULL,
    "concurrency" INTEGER NOT NULL,
    "busy" INTEGER NOT NULL DEFAULT 0,
    "draining" BOOLEAN NOT NULL DEFAULT false,
    "startedAt" DATETIME NOT NULL,
    "seenAt" DATETIME NOT NULL,
    "leaseUntil" DATETIME NOT NULL
);
CREATE TABLE IF NOT EXISTS "installation" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "token" TEXT NOT NULL
);
INSERT INTO installation VALUES(1,'1c26b0b2-d0aa-4b98-be86-48e85abd0872');
CREATE TABLE IF NOT EXISTS "job_instance" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "job" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "run" INTEGER NOT NULL
);
INSERT INTO job_instance VALUES(1,'by_lines','44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a',1);
INSERT INTO job_instance VALUES(2,'by_keys','44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a',1);
INSERT INTO job_instance VALUES(3,'by_values','44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a',1);
INSERT INTO job_instance VALUES(4,'staged','44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a',1);
INSERT INTO job_instance VALUES(5,'flow','eea6d9c2741dd922889f3af8135b429fa7e841fc7be2067fef1d98869d91a026',1);
INSERT INTO job_instance VALUES(6,'csv','44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a',1);
INSERT INTO job_instance VALUES(7,'tsv.gz','44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a',1);
INSERT INTO job_instance VALUES(8,'txt','44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a',1);
INSERT INTO job_instance VALUES(9,'jsonl','44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a',1);
INSERT INTO job_instance VALUES(10,'json','44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a',1);
INSERT INTO job_instance VALUES(11,'xml','44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a',1);
INSERT INTO job_instance VALUES(12,'xlsx','44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a',1);
INSERT INTO job_instance VALUES(13,'many-files','44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a',1);
INSERT INTO job_instance VALUES(14,'pages','44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a',1);
INSERT INTO job_instance VALUES(15,'finished','44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a',1);
INSERT INTO job_instance VALUES(16,'sent','44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a',1);
INSERT INTO job_instance VALUES(17,'identity','64bf581414f23bc3afaca8af6f97f5e906e5adea5c89e5bdd2c187f02bd993be',1);
INSERT INTO job_instance VALUES(18,'copy-table','b2b0a981087a4a47e8901b6a6514729caa490b0e5d089decb49a695bf84c9464',1);
INSERT INTO job_instance VALUES(19,'copy-table','12ce5b4c6274327c350abce3459db97039ed71b319be23fbfeec41dbebb609ba',1);
CREATE TABLE IF NOT EXISTS "job_execution" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "instanceId" INTEGER NOT NULL,
    "job" TEXT NOT NULL,
    "attempt" INTEGER NOT NULL,
    "round" INTEGER NOT NULL,
    "latest" BOOLEAN NOT NULL DEFAULT true,
    "status" TEXT NOT NULL,
    "exitCode" TEXT NOT NULL,
    "startedBy" TEXT NOT NULL,
    "startedVia" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL,
    "startedAt" DATETIME,
    "endedAt" DATETIME,
    "parentId" INTEGER,
    "replayOfId" INTEGER,
    "restartable" BOOLEAN NOT NULL,
    "owner" TEXT NOT NULL,
    "leaseUntil" DATETIME,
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
    CONSTRAINT "job_execution_instanceId_fkey" FOREIGN KEY ("instanceId") REFERENCES "job_instance" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO job_execution VALUES(1,1,'by_lines',1,1,1,'FAILED','FAILED','ann','library',1798890616743,1798890616753,1798890616920,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',5,5,0,'In lines #: Broken on purpose.',NULL,'{}','[]','[]','[]','{"kind":"error","message":"In lines 6-9: Broken on purpose.","step":"move","phase":"process","record":{"number":2,"source":"in/rows.csv","line":7,"key":null,"content":"6,\"näme, \"\"6\"\"\""},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}],"partition":"lines 6-9"}',NULL,'{}','[]','{"start":"move","nodes":[{"name":"move","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":2},{},["Map"]]');
INSERT INTO job_execution VALUES(2,2,'by_keys',1,1,1,'FAILED','FAILED','ann','library',1798890616933,1798890616939,1798890617045,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',5,5,0,'In partition1: Broken on purpose.',NULL,'{}','[]','[]','[]','{"kind":"error","message":"In partition1: Broken on purpose.","step":"move","phase":"process","record":{"number":2,"source":"table source","line":null,"key":"at = 2027-01-05 10:00:00.123451, id = 9007199254740998, bytes = 0x00ff","content":"{\"n\":6,\"digits\":\"5\",\"name\":\"näme, \\\"6\\\"\",\"at\":\"2027-01-05 10:00:00.123451\",\"id\":\"9007199254740998\",\"bytes\":{\"type\":\"Buffer\",\"data\":[0,255]}}"},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}],"partition":"partition1"}',NULL,'{}','[]','{"start":"move","nodes":[{"name":"move","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":2},{},["Map"]]');
INSERT INTO job_execution VALUES(3,3,'by_values',1,1,1,'FAILED','FAILED','ann','library',1798890617055,1798890617059,1798890617149,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',6,6,0,'In even: Broken on purpose.',NULL,'{}','[]','[]','[]','{"kind":"error","message":"In even: Broken on purpose.","step":"move","phase":"process","record":{"number":3,"source":"input","line":null,"key":null,"content":"{\"n\":6,\"name\":\"näme, \\\"6\\\"\"}"},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}],"partition":"even"}',NULL,'{}','[]','{"start":"move","nodes":[{"name":"move","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":2},{},["Map"]]');
INSERT INTO job_execution VALUES(4,4,'staged',1,1,1,'FAILED','FAILED','ann','library',1798890617159,1798890617163,1798890617198,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',4,4,0,'Broken on purpose.',NULL,'{}','[]','[]','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/rows.csv","line":7,"key":null,"content":"6,\"näme, \"\"6\"\"\""},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}',NULL,'{}','[]','{"start":"move","nodes":[{"name":"move","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":2},{},["Map"]]');
INSERT INTO job_execution VALUES(5,5,'flow',1,1,1,'FAILED','FAILED','ann','library',1798890617207,1798890617226,1798890617329,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',3,3,1,'Broken on purpose.',NULL,'{"day":"2027-01-05","password":"••••••"}','["day"]','[]','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/flawed.csv","line":7,"key":null,"content":"6,\"näme, \"\"6\"\"\""},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at /batchyard/test/formats/jobs.ts:55:42"}]}','8LX2aBmE09u6S5YFa1j/qcqwXafNtubQmadoozlxoUouxfjXzM7iLqQMMveA9mXS8ritBAE3w9GzCBwnRg==','{}','[{"kind":"decided","step":"choose","visit":1,"exitCode":"LOAD"}]','{"start":"prepare","nodes":[{"name":"prepare","kind":"tasklet","flow":null,"start":null,"job":null,"transitions":[],"next":"choose","allowStartIfComplete":false},{"name":"choose","kind":"decide","flow":null,"start":null,"job":null,"transitions":[{"pattern":"ASKED_AGAIN","to":{"type":"fail"}},{"pattern":"LOAD","to":{"type":"step","name":"move"}}],"next":null,"allowStartIfComplete":false},{"name":"move","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":"check","allowStartIfComplete":false},{"name":"check","kind":"tasklet","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":23},{"kept":2},{"text":3,"numbers":4,"nothing":7,"date":9,"map":10,"bytes":15,"bare":21},"é\u0000\"\n😀",[5,-6,-3,-5,6],1.5,["BigInt","1180591620717411303424"],[8,-1],null,["Date","2027-01-05T10:00:00.123Z"],["Map",11,12],["BigInt","1"],["Set",13,14],"a",true,[16,19],["Buffer",17],[18],"YWI=",["Uint8Array",20],["ArrayBuffer","AP8="],["null","a",22],1,["Map",24,25],"kept",{"stepId":26,"checkpointId":27},11,"d7f4baa7-7c43-49af-a53d-498b80fca180"]');
INSERT INTO job_execution VALUES(6,6,'csv',1,1,1,'FAILED','FAILED','ann','library',1798890617363,1798890617381,1798890617430,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',4,4,0,'Broken on purpose.',NULL,'{}','[]','[]','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/rows.csv","line":7,"key":null,"content":"6,\"näme, \"\"6\"\"\""},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}',NULL,'{}','[]','{"start":"move","nodes":[{"name":"move","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":2},{},["Map"]]');
INSERT INTO job_execution VALUES(7,7,'tsv.gz',1,1,1,'FAILED','FAILED','ann','library',1798890617471,1798890617487,1798890617633,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',4,4,0,'Broken on purpose.',NULL,'{}','[]','[]','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/rows.tsv.gz","line":7,"key":null,"content":"6\t\"näme, \"\"6\"\"\""},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}',NULL,'{}','[]','{"start":"move","nodes":[{"name":"move","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":2},{},["Map"]]');
INSERT INTO job_execution VALUES(8,8,'txt',1,1,1,'FAILED','FAILED','ann','library',1798890617642,1798890617646,1798890617681,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',4,4,0,'Broken on purpose.',NULL,'{}','[]','[]','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/rows.txt","line":6,"key":null,"content":"  6näme, \"6\"   "},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}',NULL,'{}','[]','{"start":"move","nodes":[{"name":"move","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":2},{},["Map"]]');
INSERT INTO job_execution VALUES(9,9,'jsonl',1,1,1,'FAILED','FAILED','ann','library',1798890617696,1798890617706,1798890617753,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',4,4,0,'Broken on purpose.',NULL,'{}','[]','[]','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/rows.jsonl","line":6,"key":null,"content":"{\"n\":6,\"name\":\"näme, \\\"6\\\"\"}"},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}',NULL,'{}','[]','{"start":"move","nodes":[{"name":"move","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":2},{},["Map"]]');
INSERT INTO job_execution VALUES(10,10,'json',1,1,1,'FAILED','FAILED','ann','library',1798890617776,1798890617799,1798890617890,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',4,4,0,'Broken on purpose.',NULL,'{}','[]','[]','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/rows.json","line":7,"key":null,"content":"{\"n\":6,\"name\":\"näme, \\\"6\\\"\"}"},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}',NULL,'{}','[]','{"start":"move","nodes":[{"name":"move","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":2},{},["Map"]]');
INSERT INTO job_execution VALUES(11,11,'xml',1,1,1,'FAILED','FAILED','ann','library',1798890617927,1798890617939,1798890618006,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',4,4,0,'Broken on purpose.',NULL,'{}','[]','[]','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/rows.xml","line":9,"key":null,"content":"<row><n>6</n><name>näme, &quot;6&quot;</name></row>"},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}',NULL,'{}','[]','{"start":"move","nodes":[{"name":"move","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":2},{},["Map"]]');
INSERT INTO job_execution VALUES(12,12,'xlsx',1,1,1,'FAILED','FAILED','ann','library',1798890618013,1798890618021,1798890618114,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',4,4,0,'Broken on purpose.',NULL,'{}','[]','[]','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/rows.xlsx","line":7,"key":null,"content":"[6,\"näme, \\\"6\\\"\"]"},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}',NULL,'{}','[]','{"start":"move","nodes":[{"name":"move","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":2},{},["Map"]]');
INSERT INTO job_execution VALUES(13,13,'many-files',1,1,1,'FAILED','FAILED','ann','library',1798890618141,1798890618155,1798890618215,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',4,4,0,'Broken on purpose.',NULL,'{}','[]','[]','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/part-00002.csv","line":4,"key":null,"content":"6,\"näme, \"\"6\"\"\""},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}',NULL,'{}','[]','{"start":"move","nodes":[{"name":"move","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":2},{},["Map"]]');
INSERT INTO job_execution VALUES(14,14,'pages',1,1,1,'FAILED','FAILED','ann','library',1798890618224,1798890618228,1798890618295,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',4,4,0,'Broken on purpose.',NULL,'{}','[]','[]','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"http://127.0.0.1:35033/rows","line":null,"key":"page 2, record 3","content":"{\"n\":6,\"name\":\"näme, \\\"6\\\"\"}"},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}',NULL,'{}','[]','{"start":"move","nodes":[{"name":"move","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":2},{},["Map"]]');
INSERT INTO job_execution VALUES(15,15,'finished',1,1,1,'FAILED','FAILED','ann','library',1798890618310,1798890618313,1798890618346,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',8,8,0,'Broken on purpose.',NULL,'{}','[]','[]','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"write","record":null,"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at /batchyard/test/formats/jobs.ts:55:42"}]}',NULL,'{}','[]','{"start":"move","nodes":[{"name":"move","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":2},{},["Map"]]');
INSERT INTO job_execution VALUES(16,16,'sent',1,1,1,'FAILED','FAILED','ann','library',1798890618351,1798890618354,1798890618397,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',4,4,0,'POST <url> answered #: {}',NULL,'{}','[]','[]','[]','{"kind":"error","message":"POST http://127.0.0.1:35033/rows answered 403: {}","step":"move","phase":"write","record":null,"errors":[{"name":"FatalError","message":"POST http://127.0.0.1:35033/rows answered 403: {}","stack":"FatalError: POST http://127.0.0.1:35033/rows answered 403: {}\n    at Object.write (/batchyard/engine/io/http/writer.ts:83:13)"}]}',NULL,'{}','[]','{"start":"move","nodes":[{"name":"move","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":2},{},["Map"]]');
INSERT INTO job_execution VALUES(17,17,'identity',1,1,1,'COMPLETED','COMPLETED','ann','library',1798890618406,1798890618411,1798890618420,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',0,0,0,NULL,NULL,'{"text":"März \"1\"","number":1.5,"id":"9007199254740993","flag":true,"at":"2027-01-05T08:00:00.000Z","list":["b","a"],"nested":{"z":1,"a":null},"url":"postgres://ann:••••••@db.example/shop"}','["text","number","id","flag","at","list","nested","url","absent"]','[]','[]',NULL,'uuys97QFlbPLdDC0WktI8ikyIh0iE53P+ZC7DKj7YpefyvKgpYB8ko3+v1d40wjCgZ4nvwGM3tntP+CxV7+j2qkdBwsyyjT9TMnehDDXZDjpqX4=','{}','[]','{"start":"nothing","nodes":[{"name":"nothing","kind":"tasklet","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":2},{},["Map"]]');
INSERT INTO job_execution VALUES(18,18,'copy-table',1,1,1,'COMPLETED','COMPLETED','ann','library',1798890618428,1798890618435,1798890618500,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',8,8,0,NULL,NULL,'{"from":"db","fromTable":"source","key":["n"],"to":"db","toTable":"risen","mode":"upsert","create":false,"round":false,"columns":["n","name"],"skipLimit":0,"chunkSize":5000,"incremental":"n","overlap":0,"partitions":1,"verify":"counts"}','["from","fromTable","where","key","to","toTable","mode","columns","incremental"]','[]','[]',NULL,NULL,'{}','[{"kind":"decided","step":"finish","visit":1,"exitCode":"MARK"}]','{"start":"prepare","nodes":[{"name":"prepare","kind":"tasklet","flow":null,"start":null,"job":null,"transitions":[],"next":"copy","allowStartIfComplete":false},{"name":"copy","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":"verify","allowStartIfComplete":false},{"name":"verify","kind":"tasklet","flow":null,"start":null,"job":null,"transitions":[],"next":"finish","allowStartIfComplete":false},{"name":"finish","kind":"decide","flow":null,"start":null,"job":null,"transitions":[{"pattern":"REPLACE","to":{"type":"step","name":"replace"}},{"pattern":"DONE","to":{"type":"end"}},{"pattern":"MARK","to":{"type":"step","name":"keep-mark"}}],"next":null,"allowStartIfComplete":false},{"name":"replace","kind":"sql","flow":null,"start":null,"job":null,"transitions":[{"pattern":"COMPLETED","to":{"type":"step","name":"tidy"}}],"next":null,"allowStartIfComplete":false},{"name":"keep-mark","kind":"sql","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false},{"name":"tidy","kind":"tasklet","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":3},{"mark":2},"8",["Map",4,5],"mark",{"stepId":6,"checkpointId":7},25,"63321477-dc49-421a-9335-8a7152a0d78f"]');
INSERT INTO job_execution VALUES(19,19,'copy-table',1,1,1,'FAILED','FAILED','ann','library',1798890618507,1798890618511,1798890618558,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',4,4,0,'Table "batchyard_load_6c1aa50442a9_b1c912f6" refused a row with n = "…": UNIQUE constraint failed: batchyard_load_6c1aa50442a9_b1c912f6.n',NULL,'{"from":"db","fromTable":"source","key":["n"],"to":"db","toTable":"replaced","mode":"replace","create":false,"round":false,"columns":["digits as n","name"],"skipLimit":0,"chunkSize":2,"partitions":1,"verify":"counts"}','["from","fromTable","where","key","to","toTable","mode","columns","incremental"]','[]','[]','{"kind":"error","message":"Table \"batchyard_load_6c1aa50442a9_b1c912f6\" refused a row with n = ''5'': UNIQUE constraint failed: batchyard_load_6c1aa50442a9_b1c912f6.n","step":"copy","phase":"write","record":{"number":6,"source":"table source","line":null,"key":"n = 6","content":"{\"digits\":\"5\",\"name\":\"näme, \\\"6\\\"\",\"n\":6}"},"errors":[{"name":"DataError","message":"Table \"batchyard_load_6c1aa50442a9_b1c912f6\" refused a row with n = ''5'': UNIQUE constraint failed: batchyard_load_6c1aa50442a9_b1c912f6.n","stack":"DataError: Table \"batchyard_load_6c1aa50442a9_b1c912f6\" refused a row with n = ''5'': UNIQUE constraint failed: batchyard_load_6c1aa50442a9_b1c912f6.n\n    at TableChange.explain (/batchyard/engine/io/sql/table-change.ts:77:12)"},{"name":"SqliteError","message":"UNIQUE constraint failed: batchyard_load_6c1aa50442a9_b1c912f6.n","code":"SQLITE_CONSTRAINT_PRIMARYKEY","stack":"SqliteError: UNIQUE constraint failed: batchyard_load_6c1aa50442a9_b1c912f6.n\n    at SqliteConnection.executeAll (/batchyard/engine/io/sql/sqlite/connection.ts:112:30)"}]}',NULL,'{}','[]','{"start":"prepare","nodes":[{"name":"prepare","kind":"tasklet","flow":null,"start":null,"job":null,"transitions":[],"next":"copy","allowStartIfComplete":false},{"name":"copy","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":"verify","allowStartIfComplete":false},{"name":"verify","kind":"tasklet","flow":null,"start":null,"job":null,"transitions":[],"next":"finish","allowStartIfComplete":false},{"name":"finish","kind":"decide","flow":null,"start":null,"job":null,"transitions":[{"pattern":"REPLACE","to":{"type":"step","name":"replace"}},{"pattern":"DONE","to":{"type":"end"}},{"pattern":"MARK","to":{"type":"step","name":"keep-mark"}}],"next":null,"allowStartIfComplete":false},{"name":"replace","kind":"sql","flow":null,"start":null,"job":null,"transitions":[{"pattern":"COMPLETED","to":{"type":"step","name":"tidy"}}],"next":null,"allowStartIfComplete":false},{"name":"keep-mark","kind":"sql","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false},{"name":"tidy","kind":"tasklet","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":3},{"stagingId":2},"b1c912f6",["Map",4,5],"stagingId",{"stepId":6,"checkpointId":7},29,"3e514ddd-7f0f-4461-b63e-ccfc77d601b5"]');
CREATE TABLE IF NOT EXISTS "execution_parameter" (
    "executionId" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "value" TEXT NOT NULL,
    "job" TEXT NOT NULL,
    "startedBy" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL,

    PRIMARY KEY ("executionId", "name"),
    CONSTRAINT "execution_parameter_executionId_fkey" FOREIGN KEY ("executionId") REFERENCES "job_execution" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO execution_parameter VALUES(5,'day','2027-01-05','flow','ann',1798890617207);
INSERT INTO execution_parameter VALUES(17,'text','März "1"','identity','ann',1798890618406);
INSERT INTO execution_parameter VALUES(17,'number','1.5','identity','ann',1798890618406);
INSERT INTO execution_parameter VALUES(17,'id','9007199254740993','identity','ann',1798890618406);
INSERT INTO execution_parameter VALUES(17,'flag','true','identity','ann',1798890618406);
INSERT INTO execution_parameter VALUES(17,'at','2027-01-05T08:00:00.000Z','identity','ann',1798890618406);
INSERT INTO execution_parameter VALUES(17,'list','["b","a"]','identity','ann',1798890618406);
INSERT INTO execution_parameter VALUES(17,'nested','{"z":1,"a":null}','identity','ann',1798890618406);
INSERT INTO execution_parameter VALUES(17,'url','postgres://ann:••••••@db.example/shop','identity','ann',1798890618406);
INSERT INTO execution_parameter VALUES(18,'from','db','copy-table','ann',1798890618428);
INSERT INTO execution_parameter VALUES(18,'fromTable','source','copy-table','ann',1798890618428);
INSERT INTO execution_parameter VALUES(18,'key','["n"]','copy-table','ann',1798890618428);
INSERT INTO execution_parameter VALUES(18,'to','db','copy-table','ann',1798890618428);
INSERT INTO execution_parameter VALUES(18,'toTable','risen','copy-table','ann',1798890618428);
INSERT INTO execution_parameter VALUES(18,'mode','upsert','copy-table','ann',1798890618428);
INSERT INTO execution_parameter VALUES(18,'create','false','copy-table','ann',1798890618428);
INSERT INTO execution_parameter VALUES(18,'round','false','copy-table','ann',1798890618428);
INSERT INTO execution_parameter VALUES(18,'columns','["n","name"]','copy-table','ann',1798890618428);
INSERT INTO execution_parameter VALUES(18,'skipLimit','0','copy-table','ann',1798890618428);
INSERT INTO execution_parameter VALUES(18,'chunkSize','5000','copy-table','ann',1798890618428);
INSERT INTO execution_parameter VALUES(18,'incremental','n','copy-table','ann',1798890618428);
INSERT INTO execution_parameter VALUES(18,'overlap','0','copy-table','ann',1798890618428);
INSERT INTO execution_parameter VALUES(18,'partitions','1','copy-table','ann',1798890618428);
INSERT INTO execution_parameter VALUES(18,'verify','counts','copy-table','ann',1798890618428);
INSERT INTO execution_parameter VALUES(19,'from','db','copy-table','ann',1798890618507);
INSERT INTO execution_parameter VALUES(19,'fromTable','source','copy-table','ann',1798890618507);
INSERT INTO execution_parameter VALUES(19,'key','["n"]','copy-table','ann',1798890618507);
INSERT INTO execution_parameter VALUES(19,'to','db','copy-table','ann',1798890618507);
INSERT INTO execution_parameter VALUES(19,'toTable','replaced','copy-table','ann',1798890618507);
INSERT INTO execution_parameter VALUES(19,'mode','replace','copy-table','ann',1798890618507);
INSERT INTO execution_parameter VALUES(19,'create','false','copy-table','ann',1798890618507);
INSERT INTO execution_parameter VALUES(19,'round','false','copy-table','ann',1798890618507);
INSERT INTO execution_parameter VALUES(19,'columns','["digits as n","name"]','copy-table','ann',1798890618507);
INSERT INTO execution_parameter VALUES(19,'skipLimit','0','copy-table','ann',1798890618507);
INSERT INTO execution_parameter VALUES(19,'chunkSize','2','copy-table','ann',1798890618507);
INSERT INTO execution_parameter VALUES(19,'partitions','1','copy-table','ann',1798890618507);
INSERT INTO execution_parameter VALUES(19,'verify','counts','copy-table','ann',1798890618507);
CREATE TABLE IF NOT EXISTS "step_execution" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "executionId" INTEGER NOT NULL,
    "ordinal" INTEGER NOT NULL,
    "parentId" INTEGER,
    "name" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "pass" INTEGER NOT NULL,
    "status" TEXT NOT NULL,
    "exitCode" TEXT NOT NULL,
    "startedAt" DATETIME NOT NULL,
    "endedAt" DATETIME,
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
    "progress" REAL,
    "recordsPerSecond" REAL,
    "secondsLeft" REAL,
    "readMs" REAL NOT NULL DEFAULT 0,
    "processMs" REAL NOT NULL DEFAULT 0,
    "writeMs" REAL NOT NULL DEFAULT 0,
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
    CONSTRAINT "step_execution_executionId_fkey" FOREIGN KEY ("executionId") REFERENCES "job_execution" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO step_execution VALUES(1,1,1,NULL,'move','chunk',1,'FAILED','FAILED',1798890616767,1798890616914,5,5,0,5,1,0,0,0,0,'exactly-once',0,1,0.625,35.141209397653518919,NULL,3.2000000000000001776,0.4000000000000000222,1.9000000000000001332,NULL,2,NULL,NULL,0,'10ad7ba0-6978-4632-abe7-48bfe63a5a4d',1,NULL,'[]','{"kind":"error","message":"In lines 6-9: Broken on purpose.","step":"move","phase":"process","record":{"number":2,"source":"in/rows.csv","line":7,"key":null,"content":"6,\"näme, \"\"6\"\"\""},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}],"partition":"lines 6-9"}',NULL,'1:[{"records":1,"skips":1,"phase":2,"state":3,"context":4,"stepId":5,"counters":6,"plan":7},0,"working",{},{},1,{"readCount":1,"writeCount":1,"filterCount":1,"commitCount":1,"rollbackCount":1,"readSkipCount":1,"processSkipCount":1,"writeSkipCount":1},[8,21],{"name":9,"position":10,"checkpointId":20},"lines 2-5",{"offset":11,"fingerprint":12,"line":13,"records":1,"range":14},7,725834318,2,{"from":13,"to":15,"file":16},6,{"stamp":17,"fingerprint":18,"endLine":19},"143,10001427,1798890613482232337,1798890613638232344",4062578413,10,"844152ff-ee13-4e90-9e06-80859054b4e3",{"name":22,"position":23,"checkpointId":27},"lines 6-9",{"offset":24,"fingerprint":25,"line":15,"records":1,"range":26},75,58102948,{"from":15,"to":19,"file":16},"425401a8-c210-4a86-bb75-f34342cb289c"]','[{"atMs":140.4,"chunks":5,"records":5,"skips":0,"retries":0,"readMs":3.2,"processMs":0.4,"writeMs":1.9}]');
INSERT INTO step_execution VALUES(2,1,-1,1,'move:lines 2-5','chunk',1,'COMPLETED','COMPLETED',1798890616806,1798890616867,4,4,0,4,0,0,0,0,0,'exactly-once',1,1,1.0,79.059629974842323464,NULL,2.7000000000000001776,0.4000000000000000222,1.6000000000000000888,NULL,0,NULL,NULL,0,'844152ff-ee13-4e90-9e06-80859054b4e3',4,'line 6 of in/rows.csv','[]',NULL,'[{"name":1,"index":2,"count":3,"value":-1},"lines 2-5",0,2]','1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":8,"writer":-1},4,0,"working",{},{},2,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":1,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},{"offset":9,"fingerprint":10,"line":11,"records":1,"range":12},75,58102948,6,{"from":6,"to":11,"file":13},{"stamp":14,"fingerprint":15,"endLine":16},"143,10001427,1798890613482232337,1798890613638232344",4062578413,10]','[{"atMs":29.7,"chunks":1,"records":1,"skips":0,"retries":0,"readMs":1.8,"processMs":0.3,"writeMs":0.5},{"atMs":32.7,"chunks":1,"records":1,"skips":0,"retries":0,"readMs":0,"processMs":0,"writeMs":0.3},{"atMs":47,"chunks":1,"records":1,"skips":0,"retries":0,"readMs":0.9,"processMs":0.1,"writeMs":0.4},{"atMs":49.9,"chunks":1,"records":1,"skips":0,"retries":0,"readMs":0,"processMs":0,"writeMs":0.4}]');
INSERT INTO step_execution VALUES(3,1,-2,1,'move:lines 6-9','chunk',1,'FAILED','FAILED',1798890616877,1798890616902,1,1,0,1,1,0,0,0,0,'exactly-once',1,1,0.25,45.567565444364902305,NULL,0.5,0.0,0.29999999999999998889,NULL,0,NULL,NULL,0,'425401a8-c210-4a86-bb75-f34342cb289c',1,'line 7 of in/rows.csv','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":2,"source":"in/rows.csv","line":7,"key":null,"content":"6,\"näme, \"\"6\"\"\""},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}','[{"name":1,"index":2,"count":3,"value":-1},"lines 6-9",1,2]','1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":8,"writer":-1},1,0,"working",{},{},3,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":1,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},{"offset":9,"fingerprint":10,"line":11,"records":1,"range":12},92,3847393428,7,{"from":13,"to":14,"file":15},6,10,{"stamp":16,"fingerprint":17,"endLine":14},"143,10001427,1798890613482232337,1798890613638232344",4062578413]','[{"atMs":20.8,"chunks":1,"records":1,"skips":0,"retries":0,"readMs":0.5,"processMs":0,"writeMs":0.2}]');
INSERT INTO step_execution VALUES(4,2,1,NULL,'move','chunk',1,'FAILED','FAILED',1798890616944,1798890617040,5,5,0,5,1,0,0,0,0,'exactly-once',0,1,0.625,53.770472650412621364,NULL,2.8999999999999999111,0.10000000000000000555,3.1999999999999997335,NULL,2,NULL,NULL,0,'74092b8f-5ced-4b68-a5fc-fd8518a4afbf',1,NULL,'[]','{"kind":"error","message":"In partition1: Broken on purpose.","step":"move","phase":"process","record":{"number":2,"source":"table source","line":null,"key":"at = 2027-01-05 10:00:00.123451, id = 9007199254740998, bytes = 0x00ff","content":"{\"n\":6,\"digits\":\"5\",\"name\":\"näme, \\\"6\\\"\",\"at\":\"2027-01-05 10:00:00.123451\",\"id\":\"9007199254740998\",\"bytes\":{\"type\":\"Buffer\",\"data\":[0,255]}}"},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}],"partition":"partition1"}',NULL,'1:[{"records":1,"skips":1,"phase":2,"state":3,"context":4,"stepId":5,"counters":6,"plan":7},0,"working",{},{},4,{"readCount":1,"writeCount":1,"filterCount":1,"commitCount":1,"rollbackCount":1,"readSkipCount":1,"processSkipCount":1,"writeSkipCount":1},[8,17],{"position":9,"name":15,"checkpointId":16},{"rows":1,"share":5,"upTo":10},{"at":11,"id":12,"bytes":13},"2027-01-05 10:00:00.123451",["BigInt","9007199254740996"],["Uint8Array",14],["ArrayBuffer","AP8="],"partition0","7c5c45cc-3ceb-46d0-b8a0-120aa98ee0f0",{"position":18,"name":19,"checkpointId":20},{"after":10,"rows":1,"share":5},"partition1","2c3eca16-ac51-453a-9906-490f5504ca7c"]','[{"atMs":91.3,"chunks":5,"records":5,"skips":0,"retries":0,"readMs":2.9,"processMs":0.1,"writeMs":3.2}]');
INSERT INTO step_execution VALUES(5,2,-1,4,'move:partition0','chunk',1,'COMPLETED','COMPLETED',1798890616963,1798890617002,4,4,0,4,0,0,0,0,0,'exactly-once',1,1,1.0,130.35148234402231537,NULL,1.5,0.10000000000000000555,2.8999999999999999111,NULL,0,NULL,NULL,0,'7c5c45cc-3ceb-46d0-b8a0-120aa98ee0f0',4,'the row after at = 2027-01-05 10:00:00.123451, id = 9007199254740996, bytes = 0x00ff in table source','[]',NULL,'[{"name":1,"index":2,"count":3,"value":-1},"partition0",0,2]','1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":8,"writer":-1},4,0,"working",{},{},5,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":1,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},{"rows":1,"share":1,"upTo":9,"after":14},{"at":10,"id":11,"bytes":12},"2027-01-05 10:00:00.123451",["BigInt","9007199254740996"],["Uint8Array",13],["ArrayBuffer","AP8="],{"at":10,"id":11,"bytes":15},["Uint8Array",16],["ArrayBuffer","AP8="]]','[{"atMs":18.5,"chunks":1,"records":1,"skips":0,"retries":0,"readMs":1.2,"processMs":0.1,"writeMs":0.5},{"atMs":21.6,"chunks":1,"records":1,"skips":0,"retries":0,"readMs":0,"processMs":0,"writeMs":0.5},{"atMs":27.2,"chunks":1,"records":1,"skips":0,"retries":0,"readMs":0.2,"processMs":0.1,"writeMs":0.4},{"atMs":30,"chunks":1,"records":1,"skips":0,"retries":0,"readMs":0.1,"processMs":0,"writeMs":0.4}]');
INSERT INTO step_execution VALUES(6,2,-2,4,'move:partition1','chunk',1,'FAILED','FAILED',1798890617009,1798890617031,1,1,0,1,1,0,0,0,0,'exactly-once',1,1,0.25,54.734429642065613565,NULL,1.3999999999999999111,0.0,0.29999999999999998889,NULL,0,NULL,NULL,0,'2c3eca16-ac51-453a-9906-490f5504ca7c',1,'the row after at = 2027-01-05 10:00:00.123451, id = 9007199254740997, bytes = 0x00ff in table source','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":2,"source":"table source","line":null,"key":"at = 2027-01-05 10:00:00.123451, id = 9007199254740998, bytes = 0x00ff","content":"{\"n\":6,\"digits\":\"5\",\"name\":\"näme, \\\"6\\\"\",\"at\":\"2027-01-05 10:00:00.123451\",\"id\":\"9007199254740998\",\"bytes\":{\"type\":\"Buffer\",\"data\":[0,255]}}"},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}','[{"name":1,"index":2,"count":3,"value":-1},"partition1",1,2]','1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":8,"writer":-1},1,0,"working",{},{},6,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":1,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},{"after":9,"rows":1,"share":14},{"at":10,"id":11,"bytes":12},"2027-01-05 10:00:00.123451",["BigInt","9007199254740997"],["Uint8Array",13],["ArrayBuffer","AP8="],4]','[{"atMs":17.8,"chunks":1,"records":1,"skips":0,"retries":0,"readMs":1.4,"processMs":0,"writeMs":0.3}]');
INSERT INTO step_execution VALUES(7,3,1,NULL,'move','chunk',1,'FAILED','FAILED',1798890617071,1798890617144,6,6,0,3,1,0,0,0,0,'exactly-once',0,1,0.75,86.63119523500682817,NULL,1.5,0.2000000000000000111,1.8000000000000000444,NULL,2,NULL,NULL,0,'dc27cacd-ebe2-4722-b5f3-14354822463a',1,NULL,'[]','{"kind":"error","message":"In even: Broken on purpose.","step":"move","phase":"process","record":{"number":3,"source":"input","line":null,"key":null,"content":"{\"n\":6,\"name\":\"näme, \\\"6\\\"\"}"},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}],"partition":"even"}',NULL,'1:[{"records":1,"skips":1,"phase":2,"state":3,"context":4,"stepId":5,"counters":6,"plan":7},0,"working",{},{},7,{"readCount":1,"writeCount":1,"filterCount":1,"commitCount":1,"rollbackCount":1,"readSkipCount":1,"processSkipCount":1,"writeSkipCount":1},[8,12],{"name":9,"value":10,"checkpointId":11},"odd",["BigInt","1"],"05757b0b-09e3-46c6-b1fb-229f994cb6cf",{"name":13,"value":14,"checkpointId":15},"even",["BigInt","0"],"16ca0350-4780-44a3-b54d-53ced833d917"]','[{"atMs":67.4,"chunks":3,"records":6,"skips":0,"retries":0,"readMs":1.5,"processMs":0.2,"writeMs":1.8}]');
INSERT INTO step_execution VALUES(8,3,-1,7,'move:odd','chunk',1,'COMPLETED','COMPLETED',1798890617084,1798890617108,4,4,0,2,0,0,0,0,0,'exactly-once',1,1,1.0,190.95551610095540695,NULL,1.0,0.2000000000000000111,1.5,NULL,0,NULL,NULL,0,'05757b0b-09e3-46c6-b1fb-229f994cb6cf',2,'item 5','[]',NULL,'[{"name":1,"index":2,"count":3,"value":4},"odd",0,2,["BigInt","1"]]','1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":9,"writer":-1},4,0,"working",{},{},8,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":8,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},2,{"count":1,"hash":10},"UckZK4FyVMVqe2GT2qd7u4"]','[{"atMs":17.7,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.7,"processMs":0.2,"writeMs":0.2},{"atMs":20.6,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.3,"processMs":0,"writeMs":0.3}]');
INSERT INTO step_execution VALUES(9,3,-2,7,'move:even','chunk',1,'FAILED','FAILED',1798890617116,1798890617133,2,2,0,1,1,0,0,0,0,'exactly-once',1,1,0.5,144.57173262643496513,NULL,0.5,0.0,0.29999999999999998889,NULL,0,NULL,NULL,0,'16ca0350-4780-44a3-b54d-53ced833d917',1,'item 3','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":3,"source":"input","line":null,"key":null,"content":"{\"n\":6,\"name\":\"näme, \\\"6\\\"\"}"},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}','[{"name":1,"index":2,"count":3,"value":4},"even",1,2,["BigInt","0"]]','1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":9,"writer":-1},2,0,"working",{},{},9,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":8,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},1,{"count":1,"hash":10},"mqo8PkRF_P70VlmC5sLeKT"]','[{"atMs":13.3,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.5,"processMs":0,"writeMs":0.2}]');
INSERT INTO step_execution VALUES(10,4,1,NULL,'move','chunk',1,'FAILED','FAILED',1798890617169,1798890617194,4,4,0,2,1,0,0,0,0,'exactly-once',1,0,0.5244755244755244794,174.11849573285479664,NULL,0.5,0.10000000000000000555,5.5999999999999996447,NULL,0,NULL,NULL,0,'7d9f828f-25c6-4368-8408-9d20794e0da3',2,'line 6 of in/rows.csv','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/rows.csv","line":7,"key":null,"content":"6,\"näme, \"\"6\"\"\""},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}',NULL,'1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":9,"writer":13},4,0,"working",{},{},10,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":8,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},2,{"offset":10,"fingerprint":11,"line":12,"records":1},75,58102948,6,{"1":8,"2":8}]','[{"atMs":18.5,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.3,"processMs":0,"writeMs":0},{"atMs":21.1,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.2,"processMs":0,"writeMs":3.3}]');
INSERT INTO step_execution VALUES(11,5,1,NULL,'prepare','tasklet',1,'COMPLETED','COMPLETED',1798890617232,1798890617245,0,0,0,1,0,0,0,0,0,'at-least-once',0,1,1.0,NULL,NULL,0.0,0.69999999999999995559,0.0,NULL,0,NULL,NULL,0,'d7f4baa7-7c43-49af-a53d-498b80fca180',1,NULL,'[]',NULL,NULL,'1:[{"records":1,"skips":1,"phase":2,"state":3,"context":4,"stepId":26,"counters":27},0,"done",{},{"kept":5},{"text":6,"numbers":7,"nothing":10,"date":12,"map":13,"bytes":18,"bare":24},"é\u0000\"\n😀",[8,-6,-3,-5,9],1.5,["BigInt","1180591620717411303424"],[11,-1],null,["Date","2027-01-05T10:00:00.123Z"],["Map",14,15],["BigInt","1"],["Set",16,17],"a",true,[19,22],["Buffer",20],[21],"YWI=",["Uint8Array",23],["ArrayBuffer","AP8="],["null","a",25],1,11,{"readCount":1,"writeCount":1,"filterCount":1,"commitCount":25,"rollbackCount":1,"readSkipCount":1,"processSkipCount":1,"writeSkipCount":1}]','[{"atMs":5.7,"chunks":1,"records":0,"skips":0,"retries":0,"readMs":0,"processMs":0.7,"writeMs":0}]');
INSERT INTO step_execution VALUES(12,5,2,NULL,'move','chunk',1,'FAILED','FAILED',1798890617256,1798890617323,3,3,0,2,1,1,0,0,0,'exactly-once',1,1,0.53103448275862064065,65.86194240271072431,NULL,6.0,0.29999999999999998889,9.3000000000000007105,NULL,0,NULL,NULL,0,'938673a4-cb10-4fbc-b124-94afc8923afc',2,'line 6 of in/flawed.csv','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/flawed.csv","line":7,"key":null,"content":"6,\"näme, \"\"6\"\"\""},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at /batchyard/test/formats/jobs.ts:55:42"}]}',NULL,'1:[{"records":1,"skips":2,"phase":3,"state":4,"context":6,"stepId":7,"counters":8,"reader":12,"writer":-1},4,1,"working",{"sum":5},["BigInt","8"],{},12,{"readCount":9,"writeCount":9,"filterCount":10,"commitCount":11,"rollbackCount":10,"readSkipCount":2,"processSkipCount":10,"writeSkipCount":10},3,0,2,{"offset":13,"fingerprint":14,"line":15,"records":1},77,2626943910,6]','[{"atMs":42.1,"chunks":1,"records":2,"skips":1,"retries":0,"readMs":5.4,"processMs":0.3,"writeMs":8.8},{"atMs":59.7,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.6,"processMs":0.1,"writeMs":0.5}]');
INSERT INTO step_execution VALUES(13,6,1,NULL,'move','chunk',1,'FAILED','FAILED',1798890617389,1798890617419,4,4,0,2,1,0,0,0,0,'exactly-once',0,0,0.5244755244755244794,162.41099775815982297,NULL,0.2000000000000000111,0.10000000000000000555,0.59999999999999997779,NULL,0,NULL,NULL,0,'8f813fe7-a12c-4851-ab98-5a9fa7313356',2,'line 6 of in/rows.csv','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/rows.csv","line":7,"key":null,"content":"6,\"näme, \"\"6\"\"\""},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}',NULL,'1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":9,"writer":13},4,0,"working",{},{},13,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":8,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},2,{"offset":10,"fingerprint":11,"line":12,"records":1},75,58102948,6,{"path":14,"attempt":15,"bytes":10,"records":1,"columns":16},"/frozen-project/out/rows.csv",1,[17,18],"n","name"]','[{"atMs":18,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.2,"processMs":0,"writeMs":0},{"atMs":18.3,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.1,"processMs":0,"writeMs":0.4}]');
INSERT INTO step_execution VALUES(14,7,1,NULL,'move','chunk',1,'FAILED','FAILED',1798890617506,1798890617621,4,4,0,2,1,0,0,0,0,'exactly-once',0,0,0.5244755244755244794,38.0880996598742243,NULL,0.29999999999999998889,0.10000000000000000555,0.69999999999999995559,NULL,0,NULL,NULL,0,'cf2bc6e2-aecc-4c9e-99cc-800ead37c91a',2,'line 6 of in/rows.tsv.gz','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/rows.tsv.gz","line":7,"key":null,"content":"6\t\"näme, \"\"6\"\"\""},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}',NULL,'1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":9,"writer":13},4,0,"working",{},{},14,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":8,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},2,{"offset":10,"fingerprint":11,"line":12,"records":1},75,2065529149,6,{"path":14,"attempt":15,"bytes":16,"records":1,"columns":17},"/frozen-project/out/rows.tsv.gz",1,71,[18,19],"n","name"]','[{"atMs":98.9,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.2,"processMs":0,"writeMs":0},{"atMs":99.3,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.1,"processMs":0,"writeMs":0.4}]');
INSERT INTO step_execution VALUES(15,8,1,NULL,'move','chunk',1,'FAILED','FAILED',1798890617650,1798890617672,4,4,0,2,1,0,0,0,0,'exactly-once',0,0,0.5,199.84315310129028375,NULL,0.29999999999999998889,0.0,0.59999999999999997779,NULL,0,NULL,NULL,0,'b6f380ff-a1a7-4cb6-9294-1c487d7b796d',2,'line 5 of in/rows.txt','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/rows.txt","line":6,"key":null,"content":"  6näme, \"6\"   "},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}',NULL,'1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":9,"writer":13},4,0,"working",{},{},15,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":8,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},2,{"offset":10,"fingerprint":11,"line":12,"records":1},68,1018149858,5,{"path":14,"attempt":15,"bytes":10,"records":1},"/frozen-project/out/rows.txt",1]','[{"atMs":17.3,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.2,"processMs":0,"writeMs":0},{"atMs":17.6,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.1,"processMs":0,"writeMs":0.4}]');
INSERT INTO step_execution VALUES(16,9,1,NULL,'move','chunk',1,'FAILED','FAILED',1798890617726,1798890617748,4,4,0,2,1,0,0,0,0,'exactly-once',0,0,0.5,256.42860091786059228,NULL,0.9000000000000000222,0.10000000000000000555,0.59999999999999997779,NULL,0,NULL,NULL,0,'b5589536-9e52-4b79-901a-c017c8f8df67',2,'line 5 of in/rows.jsonl','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/rows.jsonl","line":6,"key":null,"content":"{\"n\":6,\"name\":\"näme, \\\"6\\\"\"}"},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}',NULL,'1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":9,"writer":13},4,0,"working",{},{},16,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":8,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},2,{"offset":10,"fingerprint":11,"line":12,"records":1},120,2458261230,5,{"path":14,"attempt":15,"bytes":10,"records":1},"/frozen-project/out/rows.jsonl",1]','[{"atMs":13.8,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.9,"processMs":0,"writeMs":0},{"atMs":14.1,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.1,"processMs":0,"writeMs":0.4}]');
INSERT INTO step_execution VALUES(17,10,1,NULL,'move','chunk',1,'FAILED','FAILED',1798890617827,1798890617878,4,4,0,2,1,0,0,0,0,'exactly-once',0,0,0.49402390438247012482,100.03689610820806876,NULL,1.3000000000000000444,0.10000000000000000555,2.5,NULL,0,NULL,NULL,0,'a8105a93-bfa6-4c9c-bba2-0500eacd150b',2,'record 5 of in/rows.json','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/rows.json","line":7,"key":null,"content":"{\"n\":6,\"name\":\"näme, \\\"6\\\"\"}"},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}',NULL,'1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":9,"writer":13},4,0,"working",{},{},17,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":8,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},2,{"offset":10,"fingerprint":11,"line":12,"records":1},124,701355332,5,{"path":14,"attempt":15,"bytes":10,"records":1},"/frozen-project/out/rows.json",1]','[{"atMs":32.3,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":1.2,"processMs":0,"writeMs":0},{"atMs":32.7,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.1,"processMs":0,"writeMs":2.3}]');
INSERT INTO step_execution VALUES(18,11,1,NULL,'move','chunk',1,'FAILED','FAILED',1798890617959,1798890618002,4,4,0,2,1,0,0,0,0,'exactly-once',0,0,0.53638253638253641231,111.57394773982230163,NULL,2.5,0.0,0.5,NULL,0,NULL,NULL,0,'e2d8c5d3-29cf-437d-9be7-16aca38ffd1d',2,'record 5 of in/rows.xml','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/rows.xml","line":9,"key":null,"content":"<row><n>6</n><name>näme, &quot;6&quot;</name></row>"},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}',NULL,'1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":9,"writer":14},4,0,"working",{},{},18,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":8,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},2,{"offset":10,"fingerprint":11,"line":12,"records":1,"state":13},258,792368003,7,"/a/b",{"path":15,"attempt":16,"bytes":17,"records":1},"/frozen-project/out/rows.xml",1,259]','[{"atMs":34.2,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":2.3,"processMs":0,"writeMs":0},{"atMs":34.6,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.2,"processMs":0,"writeMs":0.4}]');
INSERT INTO step_execution VALUES(19,12,1,NULL,'move','chunk',1,'FAILED','FAILED',1798890618029,1798890618107,4,4,0,2,1,0,0,0,0,'exactly-once',0,0,0.53939393939393942556,53.752620255462559839,NULL,0.69999999999999995559,0.10000000000000000555,1.0,NULL,0,NULL,NULL,0,'bcc7a056-6f50-4b63-b1a0-8613c532f6b0',2,'line 6 of in/rows.xlsx','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/rows.xlsx","line":7,"key":null,"content":"[6,\"näme, \\\"6\\\"\"]"},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}',NULL,'1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":9,"writer":13},4,0,"working",{},{},19,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":8,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},2,{"offset":10,"fingerprint":11,"line":12,"records":1},89,2356979700,6,{"path":14,"attempt":15,"bytes":16,"records":1,"columns":17},"/frozen-project/out/rows.xlsx",1,882,[18,19],"n","name"]','[{"atMs":71.8,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.6,"processMs":0,"writeMs":0},{"atMs":72.4,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.1,"processMs":0,"writeMs":0.6}]');
INSERT INTO step_execution VALUES(20,13,1,NULL,'move','chunk',1,'FAILED','FAILED',1798890618180,1798890618212,4,4,0,2,1,0,0,0,0,'exactly-once',0,0,0.4712643678160919336,165.75745937574711774,NULL,2.2999999999999998223,0.10000000000000000555,1.6999999999999999555,NULL,0,NULL,NULL,0,'5662fe5e-89fe-44f7-97ff-5e71ff879c8d',2,'line 3 of in/part-00002.csv, file 2 of 3','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/part-00002.csv","line":4,"key":null,"content":"6,\"näme, \"\"6\"\"\""},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}',NULL,'1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":9,"writer":17},4,0,"working",{},{},20,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":8,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},2,{"files":10,"index":11,"fingerprint":12,"inner":13},"GzIAAMTylvrlg38t3j6YpJhhmgFFBEpKNV9LlZir7H5eajgsj/sRlDnhaAY=",1,2204766089,{"offset":14,"fingerprint":15,"line":16,"records":11},24,4157449673,3,{"path":18,"attempt":11,"bytes":19,"records":1,"columns":20},"/frozen-project/out/split.csv",108,[21,22],"n","name"]','[{"atMs":21.1,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":1.3,"processMs":0,"writeMs":0},{"atMs":22.6,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":1,"processMs":0,"writeMs":1.4}]');
INSERT INTO step_execution VALUES(21,14,1,NULL,'move','chunk',1,'FAILED','FAILED',1798890618231,1798890618282,4,4,0,2,1,0,0,0,0,'exactly-once',0,0,NULL,80.672838905235977335,NULL,26.30000000000000071,0.10000000000000000555,0.9000000000000000222,NULL,0,NULL,NULL,0,'2c4f9628-75c9-4d47-aca4-5b79b0ac7691',2,'the record after number 1 on page 2 of http://127.0.0.1:35033/rows','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"http://127.0.0.1:35033/rows","line":null,"key":"page 2, record 3","content":"{\"n\":6,\"name\":\"näme, \\\"6\\\"\"}"},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}',NULL,'1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":9,"writer":17},4,0,"working",{},{},21,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":8,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},2,{"path":10,"query":11,"page":8,"taken":15,"last":16},"/rows",[12],[13,14],"page","2",1,"mqo8PkRF_P70VlmC",{"odd":18,"even":24},{"path":19,"attempt":15,"bytes":20,"records":8,"columns":21},"/frozen-project/out/routed-odd.csv",41,[22,23],"n","name",{"mapped":25},{"path":26,"attempt":15,"bytes":20,"records":8,"columns":27},"/frozen-project/out/routed-even.csv",[22,23]]','[{"atMs":28.6,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":13.4,"processMs":0,"writeMs":0},{"atMs":42.4,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":12.9,"processMs":0,"writeMs":0.5}]');
INSERT INTO step_execution VALUES(22,15,1,NULL,'move','chunk',1,'FAILED','FAILED',1798890618317,1798890618342,8,8,0,4,1,0,0,0,0,'exactly-once',0,0,1.0,346.91353843526746914,NULL,0.2000000000000000111,0.10000000000000000555,0.9000000000000000222,NULL,0,NULL,NULL,0,'cbfc1191-82e8-4d7c-9839-8ffe7d416aa2',5,'item 9','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"write","record":null,"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at /batchyard/test/formats/jobs.ts:55:42"}]}',NULL,'1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":9,"writer":11},8,0,"finished",{},{},22,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":8,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},4,{"count":1,"hash":10},"XmcMFiS4lMIBdFBkOqngAL",{"path":12,"attempt":13,"bytes":14,"records":1,"columns":15,"finished":18},"/frozen-project/out/finished.csv.gz",1,143,[16,17],"n","name",{"ready":19,"files":20},true,[21],[22,23],"finished.csv.gz","81@1798890618334.2327"]','[{"atMs":7.6,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.2,"processMs":0,"writeMs":0},{"atMs":7.9,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0,"processMs":0,"writeMs":0.4},{"atMs":8.1,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0,"processMs":0,"writeMs":0.2},{"atMs":8.3,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0,"processMs":0,"writeMs":0.2}]');
INSERT INTO step_execution VALUES(23,16,1,NULL,'move','chunk',1,'FAILED','FAILED',1798890618361,1798890618394,4,4,0,2,1,0,0,0,0,'at-least-once',0,1,0.5,126.74917425289328321,NULL,0.10000000000000000555,0.10000000000000000555,25.69999999999999929,NULL,0,NULL,NULL,0,'55127e08-7684-4c55-adfd-6e5977373489',2,'item 5','[]','{"kind":"error","message":"POST http://127.0.0.1:35033/rows answered 403: {}","step":"move","phase":"write","record":null,"errors":[{"name":"FatalError","message":"POST http://127.0.0.1:35033/rows answered 403: {}","stack":"FatalError: POST http://127.0.0.1:35033/rows answered 403: {}\n    at Object.write (/batchyard/engine/io/http/writer.ts:83:13)"}]}',NULL,'1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":9,"writer":-1},4,0,"working",{},{},23,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":8,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},2,{"count":1,"hash":10},"mqo8PkRF_P70VlmC5sLeKT"]','[{"atMs":16.4,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.1,"processMs":0,"writeMs":0},{"atMs":24.4,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0,"processMs":0,"writeMs":18.8}]');
INSERT INTO step_execution VALUES(24,17,1,NULL,'nothing','tasklet',1,'COMPLETED','COMPLETED',1798890618414,1798890618417,0,0,0,1,0,0,0,0,0,'at-least-once',0,1,1.0,NULL,NULL,0.0,0.0,0.0,NULL,0,NULL,NULL,0,'64c8ec81-544a-47a2-acbb-b2c15611b8d1',1,NULL,'[]',NULL,NULL,'1:[{"records":1,"skips":1,"phase":2,"state":3,"context":4,"stepId":5,"counters":6},0,"done",{},{},24,{"readCount":1,"writeCount":1,"filterCount":1,"commitCount":7,"rollbackCount":1,"readSkipCount":1,"processSkipCount":1,"writeSkipCount":1},1]','[{"atMs":1.5,"chunks":1,"records":0,"skips":0,"retries":0,"readMs":0,"processMs":0,"writeMs":0}]');
INSERT INTO step_execution VALUES(25,18,1,NULL,'prepare','tasklet',1,'COMPLETED','COMPLETED',1798890618438,1798890618451,0,0,0,1,0,0,0,0,0,'at-least-once',0,1,1.0,NULL,NULL,0.0,8.0,0.0,NULL,0,NULL,NULL,0,'63321477-dc49-421a-9335-8a7152a0d78f',1,NULL,'[]',NULL,NULL,'1:[{"records":1,"skips":1,"phase":2,"state":3,"context":4,"stepId":6,"counters":7},0,"done",{},{"mark":5},"8",25,{"readCount":1,"writeCount":1,"filterCount":1,"commitCount":8,"rollbackCount":1,"readSkipCount":1,"processSkipCount":1,"writeSkipCount":1},1]','[{"atMs":10,"chunks":1,"records":0,"skips":0,"retries":0,"readMs":0,"processMs":8,"writeMs":0}]');
INSERT INTO step_execution VALUES(26,18,2,NULL,'copy','chunk',1,'COMPLETED','COMPLETED',1798890618454,1798890618467,8,8,0,1,0,0,0,0,0,'exactly-once',1,1,1.0,711.88298209907566161,NULL,0.29999999999999998889,0.10000000000000000555,1.0,NULL,0,NULL,NULL,0,'9338400d-32e0-4e51-9e89-27488cbfdaee',1,'the row after n = 8 in table source','[]',NULL,NULL,'1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":9,"writer":-1},8,0,"working",{},{},26,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":8,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},1,{"rows":1,"after":10},{"n":11},["BigInt","8"]]','[{"atMs":11,"chunks":1,"records":8,"skips":0,"retries":0,"readMs":0.3,"processMs":0.1,"writeMs":0.1}]');
INSERT INTO step_execution VALUES(27,18,3,NULL,'verify','tasklet',1,'COMPLETED','COMPLETED',1798890618473,1798890618478,0,0,0,1,0,0,0,0,0,'at-least-once',0,1,1.0,NULL,NULL,0.0,1.3999999999999999111,0.0,NULL,0,NULL,NULL,0,'8862de6f-8abe-46ee-afe6-a4852dad8fc1',1,NULL,'[]',NULL,NULL,'1:[{"records":1,"skips":1,"phase":2,"state":3,"context":4,"stepId":5,"counters":6},0,"done",{},{},27,{"readCount":1,"writeCount":1,"filterCount":1,"commitCount":7,"rollbackCount":1,"readSkipCount":1,"processSkipCount":1,"writeSkipCount":1},1]','[{"atMs":3.1,"chunks":1,"records":0,"skips":0,"retries":0,"readMs":0,"processMs":1.4,"writeMs":0}]');
INSERT INTO step_execution VALUES(28,18,4,NULL,'keep-mark','sql',1,'COMPLETED','COMPLETED',1798890618481,1798890618495,0,0,0,1,0,0,0,0,0,'exactly-once',1,1,1.0,NULL,NULL,0.0,0.0,0.69999999999999995559,NULL,0,NULL,NULL,0,'9604f876-cdd2-41ce-911c-75ed8a1b4ae0',1,NULL,'[]',NULL,NULL,'1:[{"records":1,"skips":1,"phase":2,"state":3,"context":4,"stepId":5,"counters":6},0,"done",{},{},28,{"readCount":1,"writeCount":1,"filterCount":1,"commitCount":7,"rollbackCount":1,"readSkipCount":1,"processSkipCount":1,"writeSkipCount":1},1]','[{"atMs":12.9,"chunks":1,"records":0,"skips":0,"retries":0,"readMs":0,"processMs":0,"writeMs":0.7}]');
INSERT INTO step_execution VALUES(29,19,1,NULL,'prepare','tasklet',1,'COMPLETED','COMPLETED',1798890618514,1798890618527,0,0,0,2,0,0,0,0,0,'at-least-once',0,1,1.0,NULL,NULL,0.0,6.2999999999999998223,0.0,NULL,0,NULL,NULL,0,'3e514ddd-7f0f-4461-b63e-ccfc77d601b5',2,NULL,'[]',NULL,NULL,'1:[{"records":1,"skips":1,"phase":2,"state":3,"context":4,"stepId":6,"counters":7},0,"done",{},{"stagingId":5},"b1c912f6",29,{"readCount":1,"writeCount":1,"filterCount":1,"commitCount":8,"rollbackCount":1,"readSkipCount":1,"processSkipCount":1,"writeSkipCount":1},2]','[{"atMs":4.6,"chunks":1,"records":0,"skips":0,"retries":0,"readMs":0,"processMs":3,"writeMs":0},{"atMs":10.2,"chunks":1,"records":0,"skips":0,"retries":0,"readMs":0,"processMs":3.4,"writeMs":0}]');
INSERT INTO step_execution VALUES(30,19,2,NULL,'copy','chunk',1,'FAILED','FAILED',1798890618530,1798890618554,4,4,0,2,1,0,0,0,0,'exactly-once',1,1,0.5,182.27607589136823662,NULL,0.69999999999999995559,0.2000000000000000111,0.5,NULL,0,NULL,NULL,0,'54860170-66bd-4c17-ae32-26256a2bffa9',2,'the row after n = 4 in table source','[]','{"kind":"error","message":"Table \"batchyard_load_6c1aa50442a9_b1c912f6\" refused a row with n = ''5'': UNIQUE constraint failed: batchyard_load_6c1aa50442a9_b1c912f6.n","step":"copy","phase":"write","record":{"number":6,"source":"table source","line":null,"key":"n = 6","content":"{\"digits\":\"5\",\"name\":\"näme, \\\"6\\\"\",\"n\":6}"},"errors":[{"name":"DataError","message":"Table \"batchyard_load_6c1aa50442a9_b1c912f6\" refused a row with n = ''5'': UNIQUE constraint failed: batchyard_load_6c1aa50442a9_b1c912f6.n","stack":"DataError: Table \"batchyard_load_6c1aa50442a9_b1c912f6\" refused a row with n = ''5'': UNIQUE constraint failed: batchyard_load_6c1aa50442a9_b1c912f6.n\n    at TableChange.explain (/batchyard/engine/io/sql/table-change.ts:77:12)"},{"name":"SqliteError","message":"UNIQUE constraint failed: batchyard_load_6c1aa50442a9_b1c912f6.n","code":"SQLITE_CONSTRAINT_PRIMARYKEY","stack":"SqliteError: UNIQUE constraint failed: batchyard_load_6c1aa50442a9_b1c912f6.n\n    at SqliteConnection.executeAll (/batchyard/engine/io/sql/sqlite/connection.ts:112:30)"}]}',NULL,'1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":9,"writer":-1},4,0,"working",{},{},30,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":8,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},2,{"rows":1,"after":10},{"n":11},["BigInt","4"]]','[{"atMs":11.2,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.5,"processMs":0.1,"writeMs":0.1},{"atMs":13.4,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.1,"processMs":0,"writeMs":0.2}]');
CREATE TABLE IF NOT EXISTS "log_line" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "executionId" INTEGER NOT NULL,
    "stepId" INTEGER,
    "at" DATETIME NOT NULL,
    "level" TEXT NOT NULL,
    "stream" TEXT NOT NULL,
    "message" TEXT NOT NULL,
    CONSTRAINT "log_line_executionId_fkey" FOREIGN KEY ("executionId") REFERENCES "job_execution" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO log_line VALUES(1,5,11,1798890617238,'info','log','Prepared');
INSERT INTO log_line VALUES(2,18,25,1798890618450,'info','log','This run takes all rows.');
INSERT INTO log_line VALUES(3,18,27,1798890618477,'info','log','8 rows were written and 0 skipped. "risen" has 8.');
INSERT INTO log_line VALUES(4,18,27,1798890618477,'info','log','All 8 rows of the source were read.');
INSERT INTO log_line VALUES(5,19,29,1798890618522,'info','log','digits: A value that is not a whole number is refused.');
CREATE TABLE IF NOT EXISTS "resource_lock" (
    "resource" TEXT NOT NULL PRIMARY KEY,
    "executionId" INTEGER NOT NULL,
    "stepId" INTEGER NOT NULL,
    "checkpointId" TEXT NOT NULL,
    CONSTRAINT "resource_lock_executionId_fkey" FOREIGN KEY ("executionId") REFERENCES "job_execution" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE IF NOT EXISTS "hourly_outcome" (
    "hour" DATETIME NOT NULL,
    "job" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "count" INTEGER NOT NULL,

    PRIMARY KEY ("hour", "job", "status")
);
INSERT INTO hourly_outcome VALUES(1798887600000,'by_lines','FAILED',1);
INSERT INTO hourly_outcome VALUES(1798887600000,'by_keys','FAILED',1);
INSERT INTO hourly_outcome VALUES(1798887600000,'by_values','FAILED',1);
INSERT INTO hourly_outcome VALUES(1798887600000,'staged','FAILED',1);
INSERT INTO hourly_outcome VALUES(1798887600000,'flow','FAILED',1);
INSERT INTO hourly_outcome VALUES(1798887600000,'csv','FAILED',1);
INSERT INTO hourly_outcome VALUES(1798887600000,'tsv.gz','FAILED',1);
INSERT INTO hourly_outcome VALUES(1798887600000,'txt','FAILED',1);
INSERT INTO hourly_outcome VALUES(1798887600000,'jsonl','FAILED',1);
INSERT INTO hourly_outcome VALUES(1798887600000,'json','FAILED',1);
INSERT INTO hourly_outcome VALUES(1798887600000,'xml','FAILED',1);
INSERT INTO hourly_outcome VALUES(1798887600000,'xlsx','FAILED',1);
INSERT INTO hourly_outcome VALUES(1798887600000,'many-files','FAILED',1);
INSERT INTO hourly_outcome VALUES(1798887600000,'pages','FAILED',1);
INSERT INTO hourly_outcome VALUES(1798887600000,'finished','FAILED',1);
INSERT INTO hourly_outcome VALUES(1798887600000,'sent','FAILED',1);
INSERT INTO hourly_outcome VALUES(1798887600000,'identity','COMPLETED',1);
INSERT INTO hourly_outcome VALUES(1798887600000,'copy-table','COMPLETED',1);
INSERT INTO hourly_outcome VALUES(1798887600000,'copy-table','FAILED',1);
CREATE TABLE IF NOT EXISTS "skip_group" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "executionId" INTEGER NOT NULL,
    "stepId" INTEGER NOT NULL,
    "phase" TEXT NOT NULL,
    "cause" TEXT NOT NULL,
    "count" INTEGER NOT NULL DEFAULT 0,
    "replayedCount" INTEGER NOT NULL DEFAULT 0,
    CONSTRAINT "skip_group_stepId_fkey" FOREIGN KEY ("stepId") REFERENCES "step_execution" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO skip_group VALUES(1,5,12,'read','Column n holds "…": expected a whole number',1,0);
CREATE TABLE IF NOT EXISTS "skipped_record" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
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
    CONSTRAINT "skipped_record_groupId_fkey" FOREIGN KEY ("groupId") REFERENCES "skip_group" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO skipped_record VALUES(1,5,12,1,1,2,'in/flawed.csv',3,NULL,NULL,'in/flawed.csv, line 3: column n holds "two": expected a whole number','"two,\"näme, \"\"2\"\"\""','[{"name":"DataError","message":"in/flawed.csv, line 3: column n holds \"two\": expected a whole number"}]','[{"n":1,"name":2},"two","näme, \"2\""]','[{"n":1,"name":2},"2","näme, \"2\""]');
CREATE TABLE IF NOT EXISTS "schedule" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "job" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "createdBy" TEXT,
    "createdAt" DATETIME NOT NULL,
    "paused" BOOLEAN NOT NULL DEFAULT false,
    "retired" BOOLEAN NOT NULL DEFAULT false,
    "nextAt" DATETIME,
    "maxConcurrentRuns" INTEGER,
    "rule" TEXT NOT NULL,
    "parameters" TEXT NOT NULL,
    "secrets" TEXT
);
INSERT INTO schedule VALUES(1,'scheduled','weekly','cron','ann',1798890618579,0,0,1799026200000,1,'{"kind":"cron","cron":"30 2 * * MON","timeZone":"Europe/Berlin","exclude":["12-24"],"missed":"latest","overlap":"wait"}','{"day":"{{date}}","password":"••••••"}','IyreHYWKsaBu3YgTos5AmrvTEyler+ARJLEHIBZQJ7UqvhyxE6IpChiLX7a2HPhHEEs6c29SyvZUW8hPeA==');
CREATE TABLE IF NOT EXISTS "firing" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "scheduleId" INTEGER NOT NULL,
    "job" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "dueAt" DATETIME NOT NULL,
    "outcome" TEXT NOT NULL,
    "reason" TEXT,
    "firedBy" TEXT,
    "settledAt" DATETIME,
    "executionId" INTEGER,
    "instanceId" INTEGER,
    "claimedUntil" DATETIME,
    "failures" INTEGER NOT NULL DEFAULT 0,
    "toWatch" TEXT,
    "stamp" TEXT,
    "cause" TEXT NOT NULL DEFAULT '{}',
    CONSTRAINT "firing_scheduleId_fkey" FOREIGN KEY ("scheduleId") REFERENCES "schedule" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE IF NOT EXISTS "ending_cursor" (
    "source" TEXT NOT NULL PRIMARY KEY,
    "state" TEXT NOT NULL
);
CREATE TABLE IF NOT EXISTS "alert" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "key" TEXT NOT NULL,
    "at" DATETIME NOT NULL,
    "kind" TEXT NOT NULL,
    "job" TEXT NOT NULL,
    "executionId" INTEGER,
    "instanceId" INTEGER,
    "path" TEXT NOT NULL,
    "message" TEXT NOT NULL,
    "error" TEXT
);
CREATE TABLE IF NOT EXISTS "alert_delivery" (
    "alertId" INTEGER NOT NULL,
    "receiver" TEXT NOT NULL,
    "state" TEXT NOT NULL,
    "messageId" TEXT,
    "tries" INTEGER NOT NULL DEFAULT 0,
    "answer" TEXT,

    PRIMARY KEY ("alertId", "receiver"),
    CONSTRAINT "alert_delivery_alertId_fkey" FOREIGN KEY ("alertId") REFERENCES "alert" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE IF NOT EXISTS "alert_receiver" (
    "name" TEXT NOT NULL PRIMARY KEY,
    "busyUntil" DATETIME NOT NULL,
    "triedAt" DATETIME,
    "ok" BOOLEAN,
    "answer" TEXT
);
CREATE TABLE IF NOT EXISTS "removed_instance" (
    "job" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "run" INTEGER NOT NULL,

    PRIMARY KEY ("job", "key")
);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('installation',1);
INSERT INTO sqlite_sequence VALUES('job_instance',19);
INSERT INTO sqlite_sequence VALUES('job_execution',19);
INSERT INTO sqlite_sequence VALUES('step_execution',30);
INSERT INTO sqlite_sequence VALUES('log_line',5);
INSERT INTO sqlite_sequence VALUES('skip_group',1);
INSERT INTO sqlite_sequence VALUES('skipped_record',1);
INSERT INTO sqlite_sequence VALUES('schedule',1);
INSERT INTO sqlite_sequence VALUES('audit_entry',2);
CREATE UNIQUE INDEX "auth_user_email_key" ON "auth_user"("email");
CREATE UNIQUE INDEX "auth_session_token_key" ON "auth_session"("token");
CREATE INDEX "auth_session_userId_idx" ON "auth_session"("userId");
CREATE INDEX "auth_account_userId_idx" ON "auth_account"("userId");
CREATE UNIQUE INDEX "auth_account_providerId_accountId_key" ON "auth_account"("providerId", "accountId");
CREATE INDEX "auth_verification_identifier_idx" ON "auth_verification"("identifier");
CREATE UNIQUE INDEX "api_token_name_key" ON "api_token"("name");
CREATE UNIQUE INDEX "api_token_hash_key" ON "api_token"("hash");
CREATE INDEX "audit_entry_actor_id_idx" ON "audit_entry"("actor", "id");
CREATE INDEX "audit_entry_action_id_idx" ON "audit_entry"("action", "id");
CREATE INDEX "audit_entry_job_id_idx" ON "audit_entry"("job", "id");
CREATE INDEX "audit_entry_executionId_id_idx" ON "audit_entry"("executionId", "id");
CREATE INDEX "audit_entry_via_id_idx" ON "audit_entry"("via", "id");
CREATE INDEX "audit_entry_at_idx" ON "audit_entry"("at");
CREATE INDEX "idempotency_key_createdAt_idx" ON "idempotency_key"("createdAt");
CREATE INDEX "upload_owner_callerId_name_idx" ON "upload_owner"("callerId", "name");
CREATE INDEX "job_instance_job_id_idx" ON "job_instance"("job", "id");
CREATE UNIQUE INDEX "job_instance_job_key_run_key" ON "job_instance"("job", "key", "run");
CREATE INDEX "job_execution_job_createdAt_id_idx" ON "job_execution"("job", "createdAt", "id");
CREATE INDEX "job_execution_status_createdAt_id_idx" ON "job_execution"("status", "createdAt", "id");
CREATE INDEX "job_execution_job_status_createdAt_id_idx" ON "job_execution"("job", "status", "createdAt", "id");
CREATE INDEX "job_execution_startedBy_status_createdAt_id_idx" ON "job_execution"("startedBy", "status", "createdAt", "id");
CREATE INDEX "job_execution_startedBy_job_status_createdAt_id_idx" ON "job_execution"("startedBy", "job", "status", "createdAt", "id");
CREATE INDEX "job_execution_status_latest_job_cause_id_idx" ON "job_execution"("status", "latest", "job", "cause", "id");
CREATE INDEX "job_execution_autoRestartDue_idx" ON "job_execution"("autoRestartDue");
CREATE UNIQUE INDEX "job_execution_instanceId_attempt_key" ON "job_execution"("instanceId", "attempt");
CREATE INDEX "execution_parameter_search_idx" ON "execution_parameter"("value", "createdAt", "executionId", "name", "job", "startedBy");
CREATE INDEX "step_execution_executionId_parentId_id_idx" ON "step_execution"("executionId", "parentId", "id");
CREATE INDEX "step_execution_checkpointId_idx" ON "step_execution"("checkpointId");
CREATE UNIQUE INDEX "step_execution_executionId_ordinal_key" ON "step_execution"("executionId", "ordinal");
CREATE INDEX "log_line_executionId_id_idx" ON "log_line"("executionId", "id");
CREATE INDEX "log_line_stepId_id_idx" ON "log_line"("stepId", "id");
CREATE INDEX "resource_lock_executionId_idx" ON "resource_lock"("executionId");
CREATE INDEX "skip_group_executionId_id_idx" ON "skip_group"("executionId", "id");
CREATE UNIQUE INDEX "skip_group_stepId_phase_cause_key" ON "skip_group"("stepId", "phase", "cause");
CREATE INDEX "skipped_record_executionId_id_idx" ON "skipped_record"("executionId", "id");
CREATE INDEX "skipped_record_groupId_id_idx" ON "skipped_record"("groupId", "id");
CREATE INDEX "skipped_record_stepId_id_idx" ON "skipped_record"("stepId", "id");
CREATE INDEX "skipped_record_stepId_seq_idx" ON "skipped_record"("stepId", "seq");
CREATE INDEX "skipped_record_replayInstanceId_id_idx" ON "skipped_record"("replayInstanceId", "id");
CREATE INDEX "schedule_nextAt_idx" ON "schedule"("nextAt");
CREATE INDEX "schedule_kind_id_idx" ON "schedule"("kind", "id");
CREATE UNIQUE INDEX "schedule_job_name_key" ON "schedule"("job", "name");
CREATE INDEX "firing_scheduleId_id_idx" ON "firing"("scheduleId", "id");
CREATE INDEX "firing_outcome_scheduleId_id_idx" ON "firing"("outcome", "scheduleId", "id");
CREATE INDEX "firing_instanceId_idx" ON "firing"("instanceId");
CREATE INDEX "firing_toWatch_id_idx" ON "firing"("toWatch", "id");
CREATE INDEX "firing_stamp_idx" ON "firing"("stamp");
CREATE UNIQUE INDEX "firing_job_key_key" ON "firing"("job", "key");
CREATE UNIQUE INDEX "alert_key_key" ON "alert"("key");
CREATE INDEX "alert_job_id_idx" ON "alert"("job", "id");
CREATE INDEX "alert_job_kind_id_idx" ON "alert"("job", "kind", "id");
CREATE INDEX "alert_instanceId_idx" ON "alert"("instanceId");
CREATE INDEX "alert_delivery_receiver_state_alertId_idx" ON "alert_delivery"("receiver", "state", "alertId");
CREATE INDEX "alert_delivery_messageId_idx" ON "alert_delivery"("messageId");
COMMIT;
