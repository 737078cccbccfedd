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
INSERT INTO _prisma_migrations VALUES('b505d24b-1db3-4b0c-bf2b-3fc3a60953fa','d03eb0d2769d288e4a8e8163c1b800034da4a312bd9828c42a1a24d8bdd15932','2027-01-02 14:56:45','0001_initial',NULL,NULL,'2027-01-02 14:56:45',1);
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
INSERT INTO auth_user VALUES('7e392c62-f6d8-444a-a625-9d0e50a26185','ann@example.com','ann@example.com',0,NULL,1798901807197,1798901807197,NULL,'operator','["flow"]');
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
INSERT INTO auth_account VALUES('96c39045-4c69-49b0-99b0-ff74f283ebb8','7e392c62-f6d8-444a-a625-9d0e50a26185','credential','7e392c62-f6d8-444a-a625-9d0e50a26185','4e1804d455c4ae2a0182da42116c7e44:022b29a6f2aa19d76c4765c597e1fd72062a6b99d5bfd6352281613f93933e4ea824bdb155ebbd70ae93b0eccd9ca92c175cee157924b16400fa22d080220114',NULL,NULL,NULL,NULL,NULL,NULL,1798901807197,1798901807197);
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
INSERT INTO api_token VALUES('fcb0c6e9-7f05-474d-92eb-d58dbd76cb62','ann','9675745c2ac9f545240ffe299f1ded41cee7972a630d09e14daf206810c1851f','viewer','null','ann',1798901807215,32472144000000,NULL);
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
INSERT INTO audit_entry VALUES(1,1798901807194,'ann','library',NULL,'add-user','done',NULL,NULL,'ann@example.com as operator of flow');
INSERT INTO audit_entry VALUES(2,1798901807215,'ann','library',NULL,'create-token','done',NULL,NULL,'ann as viewer, until 2027-04-02');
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
INSERT INTO installation VALUES(1,'b8e59d57-5932-4cb0-9ed9-ca4b393823d7');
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
INSERT INTO job_execution VALUES(1,1,'by_lines',1,1,1,'FAILED','FAILED','ann','library',1798901805460,1798901805471,1798901805777,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',5,5,0,'In lines #: Broken on purpose.',NULL,'{}','[]','[]','[]','{"kind":"error","message":"In lines 6-9: Broken on purpose.","step":"move","phase":"process","record":{"number":2,"source":"in/rows.csv","line":7,"key":null,"content":"6,\"näme, \"\"6\"\"\""},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}],"partition":"lines 6-9"}',NULL,'{}','[]','{"start":"move","nodes":[{"name":"move","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":2},{},["Map"]]');
INSERT INTO job_execution VALUES(2,2,'by_keys',1,1,1,'FAILED','FAILED','ann','library',1798901805798,1798901805806,1798901805915,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',5,5,0,'In partition1: Broken on purpose.',NULL,'{}','[]','[]','[]','{"kind":"error","message":"In partition1: Broken on purpose.","step":"move","phase":"process","record":{"number":2,"source":"table source","line":null,"key":"at = 2027-01-05 10:00:00.123451, id = 9007199254740998, bytes = 0x00ff","content":"{\"n\":6,\"digits\":\"5\",\"name\":\"näme, \\\"6\\\"\",\"at\":\"2027-01-05 10:00:00.123451\",\"id\":\"9007199254740998\",\"bytes\":{\"type\":\"Buffer\",\"data\":[0,255]}}"},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}],"partition":"partition1"}',NULL,'{}','[]','{"start":"move","nodes":[{"name":"move","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":2},{},["Map"]]');
INSERT INTO job_execution VALUES(3,3,'by_values',1,1,1,'FAILED','FAILED','ann','library',1798901805926,1798901805931,1798901806010,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',6,6,0,'In even: Broken on purpose.',NULL,'{}','[]','[]','[]','{"kind":"error","message":"In even: Broken on purpose.","step":"move","phase":"process","record":{"number":3,"source":"input","line":null,"key":null,"content":"{\"n\":6,\"name\":\"näme, \\\"6\\\"\"}"},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}],"partition":"even"}',NULL,'{}','[]','{"start":"move","nodes":[{"name":"move","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":2},{},["Map"]]');
INSERT INTO job_execution VALUES(4,4,'staged',1,1,1,'FAILED','FAILED','ann','library',1798901806018,1798901806022,1798901806056,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',4,4,0,'Broken on purpose.',NULL,'{}','[]','[]','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/rows.csv","line":7,"key":null,"content":"6,\"näme, \"\"6\"\"\""},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}',NULL,'{}','[]','{"start":"move","nodes":[{"name":"move","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":2},{},["Map"]]');
INSERT INTO job_execution VALUES(5,5,'flow',1,1,1,'FAILED','FAILED','ann','library',1798901806066,1798901806075,1798901806141,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',3,3,1,'Broken on purpose.',NULL,'{"day":"2027-01-05","password":"••••••"}','["day"]','[]','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/flawed.csv","line":7,"key":null,"content":"6,\"näme, \"\"6\"\"\""},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at /batchyard/test/formats/jobs.ts:55:42"}]}','96gUsKYAgYuHh4cJgSsdmBcpYesi0fBp/2JQ4da7FplCKV3CEK10qugwgCl+lhZZAWD2aFE27XlrubSu8Q==','{}','[{"kind":"decided","step":"choose","visit":1,"exitCode":"LOAD"}]','{"start":"prepare","nodes":[{"name":"prepare","kind":"tasklet","flow":null,"start":null,"job":null,"transitions":[],"next":"choose","allowStartIfComplete":false},{"name":"choose","kind":"decide","flow":null,"start":null,"job":null,"transitions":[{"pattern":"ASKED_AGAIN","to":{"type":"fail"}},{"pattern":"LOAD","to":{"type":"step","name":"move"}}],"next":null,"allowStartIfComplete":false},{"name":"move","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":"check","allowStartIfComplete":false},{"name":"check","kind":"tasklet","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":23},{"kept":2},{"text":3,"numbers":4,"nothing":7,"date":9,"map":10,"bytes":15,"bare":21},"é\u0000\"\n😀",[5,-6,-3,-5,6],1.5,["BigInt","1180591620717411303424"],[8,-1],null,["Date","2027-01-05T10:00:00.123Z"],["Map",11,12],["BigInt","1"],["Set",13,14],"a",true,[16,19],["Buffer",17],[18],"YWI=",["Uint8Array",20],["ArrayBuffer","AP8="],["null","a",22],1,["Map",24,25],"kept",{"stepId":26,"checkpointId":27},11,"56732d9f-cab2-4b06-b46e-10e8ba2e69b0"]');
INSERT INTO job_execution VALUES(6,6,'csv',1,1,1,'FAILED','FAILED','ann','library',1798901806160,1798901806164,1798901806199,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',4,4,0,'Broken on purpose.',NULL,'{}','[]','[]','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/rows.csv","line":7,"key":null,"content":"6,\"näme, \"\"6\"\"\""},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}',NULL,'{}','[]','{"start":"move","nodes":[{"name":"move","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":2},{},["Map"]]');
INSERT INTO job_execution VALUES(7,7,'tsv.gz',1,1,1,'FAILED','FAILED','ann','library',1798901806208,1798901806212,1798901806246,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',4,4,0,'Broken on purpose.',NULL,'{}','[]','[]','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/rows.tsv.gz","line":7,"key":null,"content":"6\t\"näme, \"\"6\"\"\""},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}',NULL,'{}','[]','{"start":"move","nodes":[{"name":"move","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":2},{},["Map"]]');
INSERT INTO job_execution VALUES(8,8,'txt',1,1,1,'FAILED','FAILED','ann','library',1798901806254,1798901806258,1798901806281,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',4,4,0,'Broken on purpose.',NULL,'{}','[]','[]','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/rows.txt","line":6,"key":null,"content":"  6näme, \"6\"   "},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}',NULL,'{}','[]','{"start":"move","nodes":[{"name":"move","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":2},{},["Map"]]');
INSERT INTO job_execution VALUES(9,9,'jsonl',1,1,1,'FAILED','FAILED','ann','library',1798901806288,1798901806292,1798901806314,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',4,4,0,'Broken on purpose.',NULL,'{}','[]','[]','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/rows.jsonl","line":6,"key":null,"content":"{\"n\":6,\"name\":\"näme, \\\"6\\\"\"}"},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}',NULL,'{}','[]','{"start":"move","nodes":[{"name":"move","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":2},{},["Map"]]');
INSERT INTO job_execution VALUES(10,10,'json',1,1,1,'FAILED','FAILED','ann','library',1798901806322,1798901806325,1798901806364,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',4,4,0,'Broken on purpose.',NULL,'{}','[]','[]','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/rows.json","line":7,"key":null,"content":"{\"n\":6,\"name\":\"näme, \\\"6\\\"\"}"},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}',NULL,'{}','[]','{"start":"move","nodes":[{"name":"move","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":2},{},["Map"]]');
INSERT INTO job_execution VALUES(11,11,'xml',1,1,1,'FAILED','FAILED','ann','library',1798901806374,1798901806380,1798901806427,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',4,4,0,'Broken on purpose.',NULL,'{}','[]','[]','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/rows.xml","line":9,"key":null,"content":"<row><n>6</n><name>näme, &quot;6&quot;</name></row>"},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}',NULL,'{}','[]','{"start":"move","nodes":[{"name":"move","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":2},{},["Map"]]');
INSERT INTO job_execution VALUES(12,12,'xlsx',1,1,1,'FAILED','FAILED','ann','library',1798901806437,1798901806442,1798901806505,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',4,4,0,'Broken on purpose.',NULL,'{}','[]','[]','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/rows.xlsx","line":7,"key":null,"content":"[6,\"näme, \\\"6\\\"\"]"},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}',NULL,'{}','[]','{"start":"move","nodes":[{"name":"move","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":2},{},["Map"]]');
INSERT INTO job_execution VALUES(13,13,'many-files',1,1,1,'FAILED','FAILED','ann','library',1798901806517,1798901806526,1798901806578,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',4,4,0,'Broken on purpose.',NULL,'{}','[]','[]','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/part-00002.csv","line":4,"key":null,"content":"6,\"näme, \"\"6\"\"\""},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}',NULL,'{}','[]','{"start":"move","nodes":[{"name":"move","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":2},{},["Map"]]');
INSERT INTO job_execution VALUES(14,14,'pages',1,1,1,'FAILED','FAILED','ann','library',1798901806585,1798901806589,1798901806641,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',4,4,0,'Broken on purpose.',NULL,'{}','[]','[]','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"http://127.0.0.1:41479/rows","line":null,"key":"page 2, record 3","content":"{\"n\":6,\"name\":\"näme, \\\"6\\\"\"}"},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}',NULL,'{}','[]','{"start":"move","nodes":[{"name":"move","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":2},{},["Map"]]');
INSERT INTO job_execution VALUES(15,15,'finished',1,1,1,'FAILED','FAILED','ann','library',1798901806650,1798901806655,1798901806688,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',8,8,0,'Broken on purpose.',NULL,'{}','[]','[]','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"write","record":null,"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at /batchyard/test/formats/jobs.ts:55:42"}]}',NULL,'{}','[]','{"start":"move","nodes":[{"name":"move","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":2},{},["Map"]]');
INSERT INTO job_execution VALUES(16,16,'sent',1,1,1,'FAILED','FAILED','ann','library',1798901806697,1798901806702,1798901806756,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',4,4,0,'POST <url> answered #: {}',NULL,'{}','[]','[]','[]','{"kind":"error","message":"POST http://127.0.0.1:41479/rows answered 403: {}","step":"move","phase":"write","record":null,"errors":[{"name":"FatalError","message":"POST http://127.0.0.1:41479/rows answered 403: {}","stack":"FatalError: POST http://127.0.0.1:41479/rows answered 403: {}\n    at Object.write (/batchyard/engine/io/http/writer.ts:83:13)"}]}',NULL,'{}','[]','{"start":"move","nodes":[{"name":"move","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":2},{},["Map"]]');
INSERT INTO job_execution VALUES(17,17,'identity',1,1,1,'COMPLETED','COMPLETED','ann','library',1798901806767,1798901806773,1798901806788,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',0,0,0,NULL,NULL,'{"text":"März \"1\"","number":1.5,"id":"9007199254740993","flag":true,"at":"2027-01-05T08:00:00.000Z","list":["b","a"],"nested":{"z":1,"a":null},"url":"postgres://ann:••••••@db.example/shop"}','["text","number","id","flag","at","list","nested","url","absent"]','[]','[]',NULL,'8lzUZfQSGp7DQr1G6NfiuByxnU5t8ZnXZ3JvUqAlbkrbMov71Fb51LKaHuUIEsj9yNEwh5lZE34I/huLX7E3xUt4XGqhhEMxlJpapXEe1e9/zXI=','{}','[]','{"start":"nothing","nodes":[{"name":"nothing","kind":"tasklet","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":2},{},["Map"]]');
INSERT INTO job_execution VALUES(18,18,'copy-table',1,1,1,'COMPLETED','COMPLETED','ann','library',1798901806800,1798901806807,1798901806904,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',8,8,0,NULL,NULL,'{"from":"db","fromTable":"source","key":["n"],"to":"db","toTable":"risen","mode":"upsert","create":false,"round":false,"columns":["n","name"],"skipLimit":0,"chunkSize":5000,"incremental":"n","overlap":0,"partitions":1,"verify":"counts"}','["from","fromTable","where","key","to","toTable","mode","columns","incremental"]','[]','[]',NULL,NULL,'{}','[{"kind":"decided","step":"finish","visit":1,"exitCode":"MARK"}]','{"start":"prepare","nodes":[{"name":"prepare","kind":"tasklet","flow":null,"start":null,"job":null,"transitions":[],"next":"copy","allowStartIfComplete":false},{"name":"copy","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":"verify","allowStartIfComplete":false},{"name":"verify","kind":"tasklet","flow":null,"start":null,"job":null,"transitions":[],"next":"finish","allowStartIfComplete":false},{"name":"finish","kind":"decide","flow":null,"start":null,"job":null,"transitions":[{"pattern":"REPLACE","to":{"type":"step","name":"replace"}},{"pattern":"DONE","to":{"type":"end"}},{"pattern":"MARK","to":{"type":"step","name":"keep-mark"}}],"next":null,"allowStartIfComplete":false},{"name":"replace","kind":"sql","flow":null,"start":null,"job":null,"transitions":[{"pattern":"COMPLETED","to":{"type":"step","name":"tidy"}}],"next":null,"allowStartIfComplete":false},{"name":"keep-mark","kind":"sql","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false},{"name":"tidy","kind":"tasklet","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":5},{"mark":2},{"source":3,"value":4},"2e0afb15fc7096e3b5ba9de046826031469dd105ad687ecfbdf43700f3653a93","8",["Map",6,7],"mark",{"stepId":8,"checkpointId":9},25,"1db9b332-eb3b-4791-951c-025f77e68660"]');
INSERT INTO job_execution VALUES(19,19,'copy-table',1,1,1,'FAILED','FAILED','ann','library',1798901806919,1798901806928,1798901807007,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',4,4,0,'Table "batchyard_load_6c1aa50442a9_490063ba" refused a row with n = "…": UNIQUE constraint failed: batchyard_load_6c1aa50442a9_490063ba.n',NULL,'{"from":"db","fromTable":"source","key":["n"],"to":"db","toTable":"replaced","mode":"replace","create":false,"round":false,"columns":["digits as n","name"],"skipLimit":0,"chunkSize":2,"partitions":1,"verify":"counts"}','["from","fromTable","where","key","to","toTable","mode","columns","incremental"]','[]','[]','{"kind":"error","message":"Table \"batchyard_load_6c1aa50442a9_490063ba\" refused a row with n = ''5'': UNIQUE constraint failed: batchyard_load_6c1aa50442a9_490063ba.n","step":"copy","phase":"write","record":{"number":6,"source":"table source","line":null,"key":"n = 6","content":"{\"digits\":\"5\",\"name\":\"näme, \\\"6\\\"\",\"n\":6}"},"errors":[{"name":"DataError","message":"Table \"batchyard_load_6c1aa50442a9_490063ba\" refused a row with n = ''5'': UNIQUE constraint failed: batchyard_load_6c1aa50442a9_490063ba.n","stack":"DataError: Table \"batchyard_load_6c1aa50442a9_490063ba\" refused a row with n = ''5'': UNIQUE constraint failed: batchyard_load_6c1aa50442a9_490063ba.n\n    at TableChange.explain (/batchyard/engine/io/sql/table-change.ts:77:12)"},{"name":"SqliteError","message":"UNIQUE constraint failed: batchyard_load_6c1aa50442a9_490063ba.n","code":"SQLITE_CONSTRAINT_PRIMARYKEY","stack":"SqliteError: UNIQUE constraint failed: batchyard_load_6c1aa50442a9_490063ba.n\n    at SqliteConnection.executeAll (/batchyard/engine/io/sql/sqlite/connection.ts:112:30)"}]}',NULL,'{}','[]','{"start":"prepare","nodes":[{"name":"prepare","kind":"tasklet","flow":null,"start":null,"job":null,"transitions":[],"next":"copy","allowStartIfComplete":false},{"name":"copy","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":"verify","allowStartIfComplete":false},{"name":"verify","kind":"tasklet","flow":null,"start":null,"job":null,"transitions":[],"next":"finish","allowStartIfComplete":false},{"name":"finish","kind":"decide","flow":null,"start":null,"job":null,"transitions":[{"pattern":"REPLACE","to":{"type":"step","name":"replace"}},{"pattern":"DONE","to":{"type":"end"}},{"pattern":"MARK","to":{"type":"step","name":"keep-mark"}}],"next":null,"allowStartIfComplete":false},{"name":"replace","kind":"sql","flow":null,"start":null,"job":null,"transitions":[{"pattern":"COMPLETED","to":{"type":"step","name":"tidy"}}],"next":null,"allowStartIfComplete":false},{"name":"keep-mark","kind":"sql","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false},{"name":"tidy","kind":"tasklet","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":3},{"stagingId":2},"490063ba",["Map",4,5],"stagingId",{"stepId":6,"checkpointId":7},29,"3cb6a0a2-bc1c-417b-a35d-ae7ac14b57a9"]');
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
INSERT INTO execution_parameter VALUES(5,'day','2027-01-05','flow','ann',1798901806066);
INSERT INTO execution_parameter VALUES(17,'text','März "1"','identity','ann',1798901806767);
INSERT INTO execution_parameter VALUES(17,'number','1.5','identity','ann',1798901806767);
INSERT INTO execution_parameter VALUES(17,'id','9007199254740993','identity','ann',1798901806767);
INSERT INTO execution_parameter VALUES(17,'flag','true','identity','ann',1798901806767);
INSERT INTO execution_parameter VALUES(17,'at','2027-01-05T08:00:00.000Z','identity','ann',1798901806767);
INSERT INTO execution_parameter VALUES(17,'list','["b","a"]','identity','ann',1798901806767);
INSERT INTO execution_parameter VALUES(17,'nested','{"z":1,"a":null}','identity','ann',1798901806767);
INSERT INTO execution_parameter VALUES(17,'url','postgres://ann:••••••@db.example/shop','identity','ann',1798901806767);
INSERT INTO execution_parameter VALUES(18,'from','db','copy-table','ann',1798901806800);
INSERT INTO execution_parameter VALUES(18,'fromTable','source','copy-table','ann',1798901806800);
INSERT INTO execution_parameter VALUES(18,'key','["n"]','copy-table','ann',1798901806800);
INSERT INTO execution_parameter VALUES(18,'to','db','copy-table','ann',1798901806800);
INSERT INTO execution_parameter VALUES(18,'toTable','risen','copy-table','ann',1798901806800);
INSERT INTO execution_parameter VALUES(18,'mode','upsert','copy-table','ann',1798901806800);
INSERT INTO execution_parameter VALUES(18,'create','false','copy-table','ann',1798901806800);
INSERT INTO execution_parameter VALUES(18,'round','false','copy-table','ann',1798901806800);
INSERT INTO execution_parameter VALUES(18,'columns','["n","name"]','copy-table','ann',1798901806800);
INSERT INTO execution_parameter VALUES(18,'skipLimit','0','copy-table','ann',1798901806800);
INSERT INTO execution_parameter VALUES(18,'chunkSize','5000','copy-table','ann',1798901806800);
INSERT INTO execution_parameter VALUES(18,'incremental','n','copy-table','ann',1798901806800);
INSERT INTO execution_parameter VALUES(18,'overlap','0','copy-table','ann',1798901806800);
INSERT INTO execution_parameter VALUES(18,'partitions','1','copy-table','ann',1798901806800);
INSERT INTO execution_parameter VALUES(18,'verify','counts','copy-table','ann',1798901806800);
INSERT INTO execution_parameter VALUES(19,'from','db','copy-table','ann',1798901806919);
INSERT INTO execution_parameter VALUES(19,'fromTable','source','copy-table','ann',1798901806919);
INSERT INTO execution_parameter VALUES(19,'key','["n"]','copy-table','ann',1798901806919);
INSERT INTO execution_parameter VALUES(19,'to','db','copy-table','ann',1798901806919);
INSERT INTO execution_parameter VALUES(19,'toTable','replaced','copy-table','ann',1798901806919);
INSERT INTO execution_parameter VALUES(19,'mode','replace','copy-table','ann',1798901806919);
INSERT INTO execution_parameter VALUES(19,'create','false','copy-table','ann',1798901806919);
INSERT INTO execution_parameter VALUES(19,'round','false','copy-table','ann',1798901806919);
INSERT INTO execution_parameter VALUES(19,'columns','["digits as n","name"]','copy-table','ann',1798901806919);
INSERT INTO execution_parameter VALUES(19,'skipLimit','0','copy-table','ann',1798901806919);
INSERT INTO execution_parameter VALUES(19,'chunkSize','2','copy-table','ann',1798901806919);
INSERT INTO execution_parameter VALUES(19,'partitions','1','copy-table','ann',1798901806919);
INSERT INTO execution_parameter VALUES(19,'verify','counts','copy-table','ann',1798901806919);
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
INSERT INTO step_execution VALUES(1,1,1,NULL,'move','chunk',1,'FAILED','FAILED',1798901805491,1798901805769,5,5,0,5,1,0,0,0,0,'exactly-once',0,1,0.625,18.37486795222705993,NULL,3.3000000000000002664,0.5,7.0,NULL,2,NULL,NULL,0,'171f3606-7b3e-4081-9585-20e8aac44319',1,NULL,'[]','{"kind":"error","message":"In lines 6-9: Broken on purpose.","step":"move","phase":"process","record":{"number":2,"source":"in/rows.csv","line":7,"key":null,"content":"6,\"näme, \"\"6\"\"\""},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}],"partition":"lines 6-9"}',NULL,'1:[{"records":1,"skips":1,"phase":2,"state":3,"context":4,"stepId":5,"counters":6,"plan":7},0,"working",{},{},1,{"readCount":1,"writeCount":1,"filterCount":1,"commitCount":1,"rollbackCount":1,"readSkipCount":1,"processSkipCount":1,"writeSkipCount":1},[8,21],{"name":9,"position":10,"checkpointId":20},"lines 2-5",{"offset":11,"fingerprint":12,"line":13,"records":1,"range":14},7,725834318,2,{"from":13,"to":15,"file":16},6,{"stamp":17,"fingerprint":18,"endLine":19},"143,10473318,1798901803970711459,1798901804030711462",4062578413,10,"6b84b43c-0e93-43ac-903e-3aa6eb5f0532",{"name":22,"position":23,"checkpointId":27},"lines 6-9",{"offset":24,"fingerprint":25,"line":15,"records":1,"range":26},75,58102948,{"from":15,"to":19,"file":16},"55909354-91af-4313-9fbf-1ca2df568073"]','[{"atMs":269.1,"chunks":5,"records":5,"skips":0,"retries":0,"readMs":3.3,"processMs":0.5,"writeMs":7}]');
INSERT INTO step_execution VALUES(2,1,-1,1,'move:lines 2-5','chunk',1,'COMPLETED','COMPLETED',1798901805533,1798901805657,4,4,0,4,0,0,0,0,0,'exactly-once',1,1,1.0,34.909405728458921202,NULL,2.7000000000000001776,0.5,6.5,NULL,0,NULL,NULL,0,'6b84b43c-0e93-43ac-903e-3aa6eb5f0532',4,'line 6 of in/rows.csv','[]',NULL,'[{"name":1,"index":2,"count":3,"value":-1},"lines 2-5",0,2]','1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":8,"writer":-1},4,0,"working",{},{},2,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":1,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},{"offset":9,"fingerprint":10,"line":11,"records":1,"range":12},75,58102948,6,{"from":6,"to":11,"file":13},{"stamp":14,"fingerprint":15,"endLine":16},"143,10473318,1798901803970711459,1798901804030711462",4062578413,10]','[{"atMs":92.3,"chunks":1,"records":1,"skips":0,"retries":0,"readMs":2,"processMs":0.4,"writeMs":0.6},{"atMs":94.1,"chunks":1,"records":1,"skips":0,"retries":0,"readMs":0,"processMs":0,"writeMs":2},{"atMs":100.8,"chunks":1,"records":1,"skips":0,"retries":0,"readMs":0.7,"processMs":0.1,"writeMs":0.4},{"atMs":104.7,"chunks":1,"records":1,"skips":0,"retries":0,"readMs":0,"processMs":0,"writeMs":3.5}]');
INSERT INTO step_execution VALUES(3,1,-2,1,'move:lines 6-9','chunk',1,'FAILED','FAILED',1798901805682,1798901805752,1,1,0,1,1,0,0,0,0,'exactly-once',1,1,0.25,39.291372243316821766,NULL,0.59999999999999997779,0.0,0.5,NULL,0,NULL,NULL,0,'55909354-91af-4313-9fbf-1ca2df568073',1,'line 7 of in/rows.csv','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":2,"source":"in/rows.csv","line":7,"key":null,"content":"6,\"näme, \"\"6\"\"\""},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}','[{"name":1,"index":2,"count":3,"value":-1},"lines 6-9",1,2]','1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":8,"writer":-1},1,0,"working",{},{},3,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":1,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},{"offset":9,"fingerprint":10,"line":11,"records":1,"range":12},92,3847393428,7,{"from":13,"to":14,"file":15},6,10,{"stamp":16,"fingerprint":17,"endLine":14},"143,10473318,1798901803970711459,1798901804030711462",4062578413]','[{"atMs":24.2,"chunks":1,"records":1,"skips":0,"retries":0,"readMs":0.6,"processMs":0,"writeMs":0.3}]');
INSERT INTO step_execution VALUES(4,2,1,NULL,'move','chunk',1,'FAILED','FAILED',1798901805813,1798901805905,5,5,0,5,1,0,0,0,0,'exactly-once',0,1,0.625,57.250427096773847781,NULL,3.2999999999999998223,0.10000000000000000555,5.5,NULL,2,NULL,NULL,0,'111bd6c7-761b-4fae-b3a2-8ad8fcae1c08',1,NULL,'[]','{"kind":"error","message":"In partition1: Broken on purpose.","step":"move","phase":"process","record":{"number":2,"source":"table source","line":null,"key":"at = 2027-01-05 10:00:00.123451, id = 9007199254740998, bytes = 0x00ff","content":"{\"n\":6,\"digits\":\"5\",\"name\":\"näme, \\\"6\\\"\",\"at\":\"2027-01-05 10:00:00.123451\",\"id\":\"9007199254740998\",\"bytes\":{\"type\":\"Buffer\",\"data\":[0,255]}}"},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}],"partition":"partition1"}',NULL,'1:[{"records":1,"skips":1,"phase":2,"state":3,"context":4,"stepId":5,"counters":6,"plan":7},0,"working",{},{},4,{"readCount":1,"writeCount":1,"filterCount":1,"commitCount":1,"rollbackCount":1,"readSkipCount":1,"processSkipCount":1,"writeSkipCount":1},[8,17],{"position":9,"name":15,"checkpointId":16},{"rows":1,"share":5,"upTo":10},{"at":11,"id":12,"bytes":13},"2027-01-05 10:00:00.123451",["BigInt","9007199254740996"],["Uint8Array",14],["ArrayBuffer","AP8="],"partition0","903a94df-e91d-4262-9b11-82d4d3b23293",{"position":18,"name":19,"checkpointId":20},{"after":10,"rows":1,"share":5},"partition1","95496258-f6d6-42a7-a021-8634ee6063b1"]','[{"atMs":85.4,"chunks":5,"records":5,"skips":0,"retries":0,"readMs":3.3,"processMs":0.1,"writeMs":5.5}]');
INSERT INTO step_execution VALUES(5,2,-1,4,'move:partition0','chunk',1,'COMPLETED','COMPLETED',1798901805840,1798901805867,4,4,0,4,0,0,0,0,0,'exactly-once',1,1,1.0,186.80144141596375106,NULL,1.8000000000000000444,0.10000000000000000555,5.0,NULL,0,NULL,NULL,0,'903a94df-e91d-4262-9b11-82d4d3b23293',4,'the row after at = 2027-01-05 10:00:00.123451, id = 9007199254740996, bytes = 0x00ff in table source','[]',NULL,'[{"name":1,"index":2,"count":3,"value":-1},"partition0",0,2]','1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":8,"writer":-1},4,0,"working",{},{},5,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":1,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},{"rows":1,"share":1,"upTo":9,"after":14},{"at":10,"id":11,"bytes":12},"2027-01-05 10:00:00.123451",["BigInt","9007199254740996"],["Uint8Array",13],["ArrayBuffer","AP8="],{"at":10,"id":11,"bytes":15},["Uint8Array",16],["ArrayBuffer","AP8="]]','[{"atMs":14,"chunks":1,"records":1,"skips":0,"retries":0,"readMs":1.3,"processMs":0.1,"writeMs":0.3},{"atMs":15.8,"chunks":1,"records":1,"skips":0,"retries":0,"readMs":0.2,"processMs":0,"writeMs":1.7},{"atMs":17.4,"chunks":1,"records":1,"skips":0,"retries":0,"readMs":0,"processMs":0,"writeMs":1.4},{"atMs":20.8,"chunks":1,"records":1,"skips":0,"retries":0,"readMs":0.3,"processMs":0,"writeMs":0.4}]');
INSERT INTO step_execution VALUES(6,2,-2,4,'move:partition1','chunk',1,'FAILED','FAILED',1798901805874,1798901805893,1,1,0,1,1,0,0,0,0,'exactly-once',1,1,0.25,66.845496194448315919,NULL,1.5,0.0,0.5,NULL,0,NULL,NULL,0,'95496258-f6d6-42a7-a021-8634ee6063b1',1,'the row after at = 2027-01-05 10:00:00.123451, id = 9007199254740997, bytes = 0x00ff in table source','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":2,"source":"table source","line":null,"key":"at = 2027-01-05 10:00:00.123451, id = 9007199254740998, bytes = 0x00ff","content":"{\"n\":6,\"digits\":\"5\",\"name\":\"näme, \\\"6\\\"\",\"at\":\"2027-01-05 10:00:00.123451\",\"id\":\"9007199254740998\",\"bytes\":{\"type\":\"Buffer\",\"data\":[0,255]}}"},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}','[{"name":1,"index":2,"count":3,"value":-1},"partition1",1,2]','1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":8,"writer":-1},1,0,"working",{},{},6,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":1,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},{"after":9,"rows":1,"share":14},{"at":10,"id":11,"bytes":12},"2027-01-05 10:00:00.123451",["BigInt","9007199254740997"],["Uint8Array",13],["ArrayBuffer","AP8="],4]','[{"atMs":14.3,"chunks":1,"records":1,"skips":0,"retries":0,"readMs":1.5,"processMs":0,"writeMs":0.4}]');
INSERT INTO step_execution VALUES(7,3,1,NULL,'move','chunk',1,'FAILED','FAILED',1798901805937,1798901806005,6,6,0,3,1,0,0,0,0,'exactly-once',0,1,0.75,92.140369649041829799,NULL,1.2000000000000001776,0.2000000000000000111,2.7000000000000001776,NULL,2,NULL,NULL,0,'5d08e1b8-2045-4bdc-9f28-cfd9de5818d3',1,NULL,'[]','{"kind":"error","message":"In even: Broken on purpose.","step":"move","phase":"process","record":{"number":3,"source":"input","line":null,"key":null,"content":"{\"n\":6,\"name\":\"näme, \\\"6\\\"\"}"},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}],"partition":"even"}',NULL,'1:[{"records":1,"skips":1,"phase":2,"state":3,"context":4,"stepId":5,"counters":6,"plan":7},0,"working",{},{},7,{"readCount":1,"writeCount":1,"filterCount":1,"commitCount":1,"rollbackCount":1,"readSkipCount":1,"processSkipCount":1,"writeSkipCount":1},[8,12],{"name":9,"value":10,"checkpointId":11},"odd",["BigInt","1"],"f3075e88-b44c-4fa0-b8f4-f679b45c1115",{"name":13,"value":14,"checkpointId":15},"even",["BigInt","0"],"3ec5c7aa-1464-4a89-a75d-faf53d72039b"]','[{"atMs":63.2,"chunks":3,"records":6,"skips":0,"retries":0,"readMs":1.2,"processMs":0.2,"writeMs":2.7}]');
INSERT INTO step_execution VALUES(8,3,-1,7,'move:odd','chunk',1,'COMPLETED','COMPLETED',1798901805949,1798901805963,4,4,0,2,0,0,0,0,0,'exactly-once',1,1,1.0,358.81058954104992153,NULL,0.8000000000000000444,0.2000000000000000111,2.5,NULL,0,NULL,NULL,0,'f3075e88-b44c-4fa0-b8f4-f679b45c1115',2,'item 5','[]',NULL,'[{"name":1,"index":2,"count":3,"value":4},"odd",0,2,["BigInt","1"]]','1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":9,"writer":-1},4,0,"working",{},{},8,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":8,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},2,{"count":1,"hash":10},"UckZK4FyVMVqe2GT2qd7u4"]','[{"atMs":9.2,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.6,"processMs":0.2,"writeMs":0.2},{"atMs":10.8,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.2,"processMs":0,"writeMs":1.3}]');
INSERT INTO step_execution VALUES(9,3,-2,7,'move:even','chunk',1,'FAILED','FAILED',1798901805970,1798901805983,2,2,0,1,1,0,0,0,0,'exactly-once',1,1,0.5,203.33049246745389382,NULL,0.4000000000000000222,0.0,0.2000000000000000111,NULL,0,NULL,NULL,0,'3ec5c7aa-1464-4a89-a75d-faf53d72039b',1,'item 3','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":3,"source":"input","line":null,"key":null,"content":"{\"n\":6,\"name\":\"näme, \\\"6\\\"\"}"},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}','[{"name":1,"index":2,"count":3,"value":4},"even",1,2,["BigInt","0"]]','1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":9,"writer":-1},2,0,"working",{},{},9,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":8,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},1,{"count":1,"hash":10},"mqo8PkRF_P70VlmC5sLeKT"]','[{"atMs":9.5,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.4,"processMs":0,"writeMs":0.2}]');
INSERT INTO step_execution VALUES(10,4,1,NULL,'move','chunk',1,'FAILED','FAILED',1798901806027,1798901806050,4,4,0,2,1,0,0,0,0,'exactly-once',1,0,0.5244755244755244794,198.57642546350612633,NULL,0.69999999999999995559,0.10000000000000000555,5.2999999999999998223,NULL,0,NULL,NULL,0,'21df4cde-8663-4985-b784-226d82134bfc',2,'line 6 of in/rows.csv','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/rows.csv","line":7,"key":null,"content":"6,\"näme, \"\"6\"\"\""},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}',NULL,'1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":9,"writer":13},4,0,"working",{},{},10,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":8,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},2,{"offset":10,"fingerprint":11,"line":12,"records":1},75,58102948,6,{"1":8,"2":8}]','[{"atMs":16,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.5,"processMs":0.1,"writeMs":0},{"atMs":18.4,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.3,"processMs":0,"writeMs":3.2}]');
INSERT INTO step_execution VALUES(11,5,1,NULL,'prepare','tasklet',1,'COMPLETED','COMPLETED',1798901806081,1798901806092,0,0,0,1,0,0,0,0,0,'at-least-once',0,1,1.0,NULL,NULL,0.0,0.5,0.0,NULL,0,NULL,NULL,0,'56732d9f-cab2-4b06-b46e-10e8ba2e69b0',1,NULL,'[]',NULL,NULL,'1:[{"records":1,"skips":1,"phase":2,"state":3,"context":4,"stepId":26,"counters":27},0,"done",{},{"kept":5},{"text":6,"numbers":7,"nothing":10,"date":12,"map":13,"bytes":18,"bare":24},"é\u0000\"\n😀",[8,-6,-3,-5,9],1.5,["BigInt","1180591620717411303424"],[11,-1],null,["Date","2027-01-05T10:00:00.123Z"],["Map",14,15],["BigInt","1"],["Set",16,17],"a",true,[19,22],["Buffer",20],[21],"YWI=",["Uint8Array",23],["ArrayBuffer","AP8="],["null","a",25],1,11,{"readCount":1,"writeCount":1,"filterCount":1,"commitCount":25,"rollbackCount":1,"readSkipCount":1,"processSkipCount":1,"writeSkipCount":1}]','[{"atMs":5.2,"chunks":1,"records":0,"skips":0,"retries":0,"readMs":0,"processMs":0.5,"writeMs":0}]');
INSERT INTO step_execution VALUES(12,5,2,NULL,'move','chunk',1,'FAILED','FAILED',1798901806101,1798901806135,3,3,0,2,1,1,0,0,0,'exactly-once',1,1,0.53103448275862064065,141.15295284566909117,NULL,3.2000000000000001776,0.29999999999999998889,8.9000000000000003552,NULL,0,NULL,NULL,0,'80b81e54-17e3-44a8-9412-27306e457cf9',2,'line 6 of in/flawed.csv','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/flawed.csv","line":7,"key":null,"content":"6,\"näme, \"\"6\"\"\""},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at /batchyard/test/formats/jobs.ts:55:42"}]}',NULL,'1:[{"records":1,"skips":2,"phase":3,"state":4,"context":6,"stepId":7,"counters":8,"reader":12,"writer":-1},4,1,"working",{"sum":5},["BigInt","8"],{},12,{"readCount":9,"writeCount":9,"filterCount":10,"commitCount":11,"rollbackCount":10,"readSkipCount":2,"processSkipCount":10,"writeSkipCount":10},3,0,2,{"offset":13,"fingerprint":14,"line":15,"records":1},77,2626943910,6]','[{"atMs":24.9,"chunks":1,"records":2,"skips":1,"retries":0,"readMs":2.8,"processMs":0.2,"writeMs":8.5},{"atMs":27.5,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.4,"processMs":0,"writeMs":0.4}]');
INSERT INTO step_execution VALUES(13,6,1,NULL,'move','chunk',1,'FAILED','FAILED',1798901806169,1798901806194,4,4,0,2,1,0,0,0,0,'exactly-once',0,0,0.5244755244755244794,171.6488238429475075,NULL,0.29999999999999998889,0.10000000000000000555,1.1999999999999999555,NULL,0,NULL,NULL,0,'c23bcb52-57e0-437f-ab76-746111a213d5',2,'line 6 of in/rows.csv','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/rows.csv","line":7,"key":null,"content":"6,\"näme, \"\"6\"\"\""},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}',NULL,'1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":9,"writer":13},4,0,"working",{},{},13,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":8,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},2,{"offset":10,"fingerprint":11,"line":12,"records":1},75,58102948,6,{"path":14,"attempt":15,"bytes":10,"records":1,"columns":16},"/frozen-project/out/rows.csv",1,[17,18],"n","name"]','[{"atMs":20.6,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.2,"processMs":0,"writeMs":0},{"atMs":21.1,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.1,"processMs":0,"writeMs":0.9}]');
INSERT INTO step_execution VALUES(14,7,1,NULL,'move','chunk',1,'FAILED','FAILED',1798901806217,1798901806242,4,4,0,2,1,0,0,0,0,'exactly-once',0,0,0.5244755244755244794,180.62534028121260121,NULL,0.29999999999999998889,0.10000000000000000555,0.9000000000000000222,NULL,0,NULL,NULL,0,'a3a65b89-530e-4422-94e1-28a13bf8a32d',2,'line 6 of in/rows.tsv.gz','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/rows.tsv.gz","line":7,"key":null,"content":"6\t\"näme, \"\"6\"\"\""},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}',NULL,'1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":9,"writer":13},4,0,"working",{},{},14,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":8,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},2,{"offset":10,"fingerprint":11,"line":12,"records":1},75,2065529149,6,{"path":14,"attempt":15,"bytes":16,"records":1,"columns":17},"/frozen-project/out/rows.tsv.gz",1,71,[18,19],"n","name"]','[{"atMs":20.1,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.2,"processMs":0,"writeMs":0},{"atMs":20.4,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.1,"processMs":0,"writeMs":0.8}]');
INSERT INTO step_execution VALUES(15,8,1,NULL,'move','chunk',1,'FAILED','FAILED',1798901806262,1798901806276,4,4,0,2,1,0,0,0,0,'exactly-once',0,0,0.5,343.55090956391995859,NULL,0.4000000000000000222,0.0,0.5,NULL,0,NULL,NULL,0,'2bb3da47-8d21-4cdb-98c9-75a2ae2a2386',2,'line 5 of in/rows.txt','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/rows.txt","line":6,"key":null,"content":"  6näme, \"6\"   "},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}',NULL,'1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":9,"writer":13},4,0,"working",{},{},15,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":8,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},2,{"offset":10,"fingerprint":11,"line":12,"records":1},68,1018149858,5,{"path":14,"attempt":15,"bytes":10,"records":1},"/frozen-project/out/rows.txt",1]','[{"atMs":10.2,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.4,"processMs":0,"writeMs":0},{"atMs":10.5,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.1,"processMs":0,"writeMs":0.4}]');
INSERT INTO step_execution VALUES(16,9,1,NULL,'move','chunk',1,'FAILED','FAILED',1798901806297,1798901806309,4,4,0,2,1,0,0,0,0,'exactly-once',0,0,0.5,381.07367125803187945,NULL,0.69999999999999995559,0.0,0.29999999999999998889,NULL,0,NULL,NULL,0,'2b74ae1a-6987-4e80-b6aa-fa43db8cbb8d',2,'line 5 of in/rows.jsonl','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/rows.jsonl","line":6,"key":null,"content":"{\"n\":6,\"name\":\"näme, \\\"6\\\"\"}"},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}',NULL,'1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":9,"writer":13},4,0,"working",{},{},16,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":8,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},2,{"offset":10,"fingerprint":11,"line":12,"records":1},120,2458261230,5,{"path":14,"attempt":15,"bytes":10,"records":1},"/frozen-project/out/rows.jsonl",1]','[{"atMs":9,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.6,"processMs":0,"writeMs":0},{"atMs":9.1,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0,"processMs":0,"writeMs":0.3}]');
INSERT INTO step_execution VALUES(17,10,1,NULL,'move','chunk',1,'FAILED','FAILED',1798901806330,1798901806359,4,4,0,2,1,0,0,0,0,'exactly-once',0,0,0.49402390438247012482,272.2103205821111942,NULL,1.3000000000000000444,0.10000000000000000555,0.59999999999999997779,NULL,0,NULL,NULL,0,'b06d9eaa-cc5c-46a8-b4d2-29e839368a6f',2,'record 5 of in/rows.json','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/rows.json","line":7,"key":null,"content":"{\"n\":6,\"name\":\"näme, \\\"6\\\"\"}"},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}',NULL,'1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":9,"writer":13},4,0,"working",{},{},17,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":8,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},2,{"offset":10,"fingerprint":11,"line":12,"records":1},124,701355332,5,{"path":14,"attempt":15,"bytes":10,"records":1},"/frozen-project/out/rows.json",1]','[{"atMs":12.9,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":1.2,"processMs":0,"writeMs":0},{"atMs":13.1,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.1,"processMs":0,"writeMs":0.5}]');
INSERT INTO step_execution VALUES(18,11,1,NULL,'move','chunk',1,'FAILED','FAILED',1798901806386,1798901806421,4,4,0,2,1,0,0,0,0,'exactly-once',0,0,0.53638253638253641231,122.0149239503895302,NULL,3.8999999999999999111,0.10000000000000000555,0.69999999999999995559,NULL,0,NULL,NULL,0,'4c1c0543-1d71-44d6-95ce-e015c80fc557',2,'record 5 of in/rows.xml','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/rows.xml","line":9,"key":null,"content":"<row><n>6</n><name>näme, &quot;6&quot;</name></row>"},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}',NULL,'1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":9,"writer":14},4,0,"working",{},{},18,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":8,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},2,{"offset":10,"fingerprint":11,"line":12,"records":1,"state":13},258,792368003,7,"/a/b",{"path":15,"attempt":16,"bytes":17,"records":1},"/frozen-project/out/rows.xml",1,259]','[{"atMs":30.4,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":3.6,"processMs":0,"writeMs":0},{"atMs":31,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.3,"processMs":0,"writeMs":0.5}]');
INSERT INTO step_execution VALUES(19,12,1,NULL,'move','chunk',1,'FAILED','FAILED',1798901806448,1798901806499,4,4,0,2,1,0,0,0,0,'exactly-once',0,0,0.53939393939393942556,85.553725204898185552,NULL,0.9000000000000000222,0.10000000000000000555,1.0,NULL,0,NULL,NULL,0,'79d16694-0d06-4631-a669-fd85752edd66',2,'line 6 of in/rows.xlsx','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/rows.xlsx","line":7,"key":null,"content":"[6,\"näme, \\\"6\\\"\"]"},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}',NULL,'1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":9,"writer":13},4,0,"working",{},{},19,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":8,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},2,{"offset":10,"fingerprint":11,"line":12,"records":1},89,2356979700,6,{"path":14,"attempt":15,"bytes":16,"records":1,"columns":17},"/frozen-project/out/rows.xlsx",1,882,[18,19],"n","name"]','[{"atMs":44.1,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.8,"processMs":0.1,"writeMs":0},{"atMs":44.5,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.1,"processMs":0,"writeMs":0.8}]');
INSERT INTO step_execution VALUES(20,13,1,NULL,'move','chunk',1,'FAILED','FAILED',1798901806533,1798901806574,4,4,0,2,1,0,0,0,0,'exactly-once',0,0,0.4712643678160919336,110.96527807677129828,NULL,3.5,0.10000000000000000555,2.5,NULL,0,NULL,NULL,0,'82c2a6b8-1a9b-4a53-9a2c-4fdd843b342a',2,'line 3 of in/part-00002.csv, file 2 of 3','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/part-00002.csv","line":4,"key":null,"content":"6,\"näme, \"\"6\"\"\""},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}',NULL,'1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":9,"writer":17},4,0,"working",{},{},20,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":8,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},2,{"files":10,"index":11,"fingerprint":12,"inner":13},"GzIAAMTylvrlg38t3j6YpJhhmgFFBEpKNV9LlZir7H5eajgsj/sRlDnhaAY=",1,2204766089,{"offset":14,"fingerprint":15,"line":16,"records":11},24,4157449673,3,{"path":18,"attempt":11,"bytes":19,"records":1,"columns":20},"/frozen-project/out/split.csv",108,[21,22],"n","name"]','[{"atMs":25.2,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":1.9,"processMs":0,"writeMs":0},{"atMs":27.5,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":1.6,"processMs":0.1,"writeMs":2.1}]');
INSERT INTO step_execution VALUES(21,14,1,NULL,'move','chunk',1,'FAILED','FAILED',1798901806594,1798901806635,4,4,0,2,1,0,0,0,0,'exactly-once',0,0,NULL,102.86282940824744969,NULL,21.899999999999998578,0.10000000000000000555,1.3000000000000000444,NULL,0,NULL,NULL,0,'e8f49346-4c8b-4e6b-9d98-92df767fe182',2,'the record after number 1 on page 2 of http://127.0.0.1:41479/rows','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"http://127.0.0.1:41479/rows","line":null,"key":"page 2, record 3","content":"{\"n\":6,\"name\":\"näme, \\\"6\\\"\"}"},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}',NULL,'1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":9,"writer":17},4,0,"working",{},{},21,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":8,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},2,{"path":10,"query":11,"page":8,"taken":15,"last":16},"/rows",[12],[13,14],"page","2",1,"mqo8PkRF_P70VlmC",{"odd":18,"even":24},{"path":19,"attempt":15,"bytes":20,"records":8,"columns":21},"/frozen-project/out/routed-odd.csv",41,[22,23],"n","name",{"mapped":25},{"path":26,"attempt":15,"bytes":20,"records":8,"columns":27},"/frozen-project/out/routed-even.csv",[22,23]]','[{"atMs":31.8,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":18.6,"processMs":0,"writeMs":0},{"atMs":36.6,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":3.3,"processMs":0.1,"writeMs":0.9}]');
INSERT INTO step_execution VALUES(22,15,1,NULL,'move','chunk',1,'FAILED','FAILED',1798901806661,1798901806683,8,8,0,4,1,0,0,0,0,'exactly-once',0,0,1.0,414.52967980688214312,NULL,0.2000000000000000111,0.10000000000000000555,0.9000000000000000222,NULL,0,NULL,NULL,0,'c3e959f1-f6d0-4292-bd05-c64a86adccc0',5,'item 9','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"write","record":null,"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at /batchyard/test/formats/jobs.ts:55:42"}]}',NULL,'1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":9,"writer":11},8,0,"finished",{},{},22,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":8,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},4,{"count":1,"hash":10},"XmcMFiS4lMIBdFBkOqngAL",{"path":12,"attempt":13,"bytes":14,"records":1,"columns":15,"finished":18},"/frozen-project/out/finished.csv.gz",1,143,[16,17],"n","name",{"ready":19,"files":20},true,[21],[22,23],"finished.csv.gz","81@1798901806670.7117"]','[{"atMs":7.7,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.2,"processMs":0,"writeMs":0},{"atMs":7.9,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0,"processMs":0,"writeMs":0.4},{"atMs":8.2,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0,"processMs":0,"writeMs":0.1},{"atMs":8.3,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0,"processMs":0,"writeMs":0.3}]');
INSERT INTO step_execution VALUES(23,16,1,NULL,'move','chunk',1,'FAILED','FAILED',1798901806711,1798901806751,4,4,0,2,1,0,0,0,0,'at-least-once',0,1,0.5,108.71628167921114993,NULL,0.2000000000000000111,0.10000000000000000555,18.100000000000001421,NULL,0,NULL,NULL,0,'ca77b814-6efe-4840-8a60-e8505d8043f7',2,'item 5','[]','{"kind":"error","message":"POST http://127.0.0.1:41479/rows answered 403: {}","step":"move","phase":"write","record":null,"errors":[{"name":"FatalError","message":"POST http://127.0.0.1:41479/rows answered 403: {}","stack":"FatalError: POST http://127.0.0.1:41479/rows answered 403: {}\n    at Object.write (/batchyard/engine/io/http/writer.ts:83:13)"}]}',NULL,'1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":9,"writer":-1},4,0,"working",{},{},23,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":8,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},2,{"count":1,"hash":10},"mqo8PkRF_P70VlmC5sLeKT"]','[{"atMs":12.3,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.1,"processMs":0,"writeMs":0},{"atMs":19.8,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0,"processMs":0,"writeMs":10.7}]');
INSERT INTO step_execution VALUES(24,17,1,NULL,'nothing','tasklet',1,'COMPLETED','COMPLETED',1798901806779,1798901806785,0,0,0,1,0,0,0,0,0,'at-least-once',0,1,1.0,NULL,NULL,0.0,0.10000000000000000555,0.0,NULL,0,NULL,NULL,0,'513560a0-ce13-4e58-9296-638526ed7f3f',1,NULL,'[]',NULL,NULL,'1:[{"records":1,"skips":1,"phase":2,"state":3,"context":4,"stepId":5,"counters":6},0,"done",{},{},24,{"readCount":1,"writeCount":1,"filterCount":1,"commitCount":7,"rollbackCount":1,"readSkipCount":1,"processSkipCount":1,"writeSkipCount":1},1]','[{"atMs":3.1,"chunks":1,"records":0,"skips":0,"retries":0,"readMs":0,"processMs":0.1,"writeMs":0}]');
INSERT INTO step_execution VALUES(25,18,1,NULL,'prepare','tasklet',1,'COMPLETED','COMPLETED',1798901806814,1798901806834,0,0,0,1,0,0,0,0,0,'at-least-once',0,1,1.0,NULL,NULL,0.0,11.30000000000000071,0.0,NULL,0,NULL,NULL,0,'1db9b332-eb3b-4791-951c-025f77e68660',1,NULL,'[]',NULL,NULL,'1:[{"records":1,"skips":1,"phase":2,"state":3,"context":4,"stepId":8,"counters":9},0,"done",{},{"mark":5},{"source":6,"value":7},"2e0afb15fc7096e3b5ba9de046826031469dd105ad687ecfbdf43700f3653a93","8",25,{"readCount":1,"writeCount":1,"filterCount":1,"commitCount":10,"rollbackCount":1,"readSkipCount":1,"processSkipCount":1,"writeSkipCount":1},1]','[{"atMs":15.1,"chunks":1,"records":0,"skips":0,"retries":0,"readMs":0,"processMs":11.3,"writeMs":0}]');
INSERT INTO step_execution VALUES(26,18,2,NULL,'copy','chunk',1,'COMPLETED','COMPLETED',1798901806839,1798901806856,8,8,0,1,0,0,0,0,0,'exactly-once',1,1,1.0,549.24220709406608876,NULL,0.5,0.2000000000000000111,1.6000000000000000888,NULL,0,NULL,NULL,0,'74d75f2c-a306-478a-81bc-64060f985456',1,'the row after n = 8 in table source','[]',NULL,NULL,'1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":9,"writer":-1},8,0,"working",{},{},26,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":8,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},1,{"rows":1,"after":10},{"n":11},["BigInt","8"]]','[{"atMs":14.1,"chunks":1,"records":8,"skips":0,"retries":0,"readMs":0.5,"processMs":0.2,"writeMs":0.3}]');
INSERT INTO step_execution VALUES(27,18,3,NULL,'verify','tasklet',1,'COMPLETED','COMPLETED',1798901806864,1798901806876,0,0,0,1,0,0,0,0,0,'at-least-once',0,1,1.0,NULL,NULL,0.0,2.5,0.0,NULL,0,NULL,NULL,0,'4a3a2be5-795f-4e12-b5f0-246224d2fe96',1,NULL,'[]',NULL,NULL,'1:[{"records":1,"skips":1,"phase":2,"state":3,"context":4,"stepId":5,"counters":6},0,"done",{},{},27,{"readCount":1,"writeCount":1,"filterCount":1,"commitCount":7,"rollbackCount":1,"readSkipCount":1,"processSkipCount":1,"writeSkipCount":1},1]','[{"atMs":6.2,"chunks":1,"records":0,"skips":0,"retries":0,"readMs":0,"processMs":2.5,"writeMs":0}]');
INSERT INTO step_execution VALUES(28,18,4,NULL,'keep-mark','sql',1,'COMPLETED','COMPLETED',1798901806881,1798901806896,0,0,0,1,0,0,0,0,0,'exactly-once',1,1,1.0,NULL,NULL,0.0,0.0,1.1999999999999999555,NULL,0,NULL,NULL,0,'b2c54cb6-02fe-4ef6-9869-7dea4cf31110',1,NULL,'[]',NULL,NULL,'1:[{"records":1,"skips":1,"phase":2,"state":3,"context":4,"stepId":5,"counters":6},0,"done",{},{},28,{"readCount":1,"writeCount":1,"filterCount":1,"commitCount":7,"rollbackCount":1,"readSkipCount":1,"processSkipCount":1,"writeSkipCount":1},1]','[{"atMs":11.5,"chunks":1,"records":0,"skips":0,"retries":0,"readMs":0,"processMs":0,"writeMs":1.2}]');
INSERT INTO step_execution VALUES(29,19,1,NULL,'prepare','tasklet',1,'COMPLETED','COMPLETED',1798901806942,1798901806962,0,0,0,2,0,0,0,0,0,'at-least-once',0,1,1.0,NULL,NULL,0.0,7.9000000000000003552,0.0,NULL,0,NULL,NULL,0,'3cb6a0a2-bc1c-417b-a35d-ae7ac14b57a9',2,NULL,'[]',NULL,NULL,'1:[{"records":1,"skips":1,"phase":2,"state":3,"context":4,"stepId":6,"counters":7},0,"done",{},{"stagingId":5},"490063ba",29,{"readCount":1,"writeCount":1,"filterCount":1,"commitCount":8,"rollbackCount":1,"readSkipCount":1,"processSkipCount":1,"writeSkipCount":1},2]','[{"atMs":6.3,"chunks":1,"records":0,"skips":0,"retries":0,"readMs":0,"processMs":3.5,"writeMs":0},{"atMs":15.2,"chunks":1,"records":0,"skips":0,"retries":0,"readMs":0,"processMs":4.4,"writeMs":0}]');
INSERT INTO step_execution VALUES(30,19,2,NULL,'copy','chunk',1,'FAILED','FAILED',1798901806968,1798901807002,4,4,0,2,1,0,0,0,0,'exactly-once',1,1,0.5,129.87704118410283626,NULL,1.1999999999999999555,0.29999999999999998889,3.5,NULL,0,NULL,NULL,0,'03119f15-a5c5-4567-ab17-577e95bfae76',2,'the row after n = 4 in table source','[]','{"kind":"error","message":"Table \"batchyard_load_6c1aa50442a9_490063ba\" refused a row with n = ''5'': UNIQUE constraint failed: batchyard_load_6c1aa50442a9_490063ba.n","step":"copy","phase":"write","record":{"number":6,"source":"table source","line":null,"key":"n = 6","content":"{\"digits\":\"5\",\"name\":\"näme, \\\"6\\\"\",\"n\":6}"},"errors":[{"name":"DataError","message":"Table \"batchyard_load_6c1aa50442a9_490063ba\" refused a row with n = ''5'': UNIQUE constraint failed: batchyard_load_6c1aa50442a9_490063ba.n","stack":"DataError: Table \"batchyard_load_6c1aa50442a9_490063ba\" refused a row with n = ''5'': UNIQUE constraint failed: batchyard_load_6c1aa50442a9_490063ba.n\n    at TableChange.explain (/batchyard/engine/io/sql/table-change.ts:77:12)"},{"name":"SqliteError","message":"UNIQUE constraint failed: batchyard_load_6c1aa50442a9_490063ba.n","code":"SQLITE_CONSTRAINT_PRIMARYKEY","stack":"SqliteError: UNIQUE constraint failed: batchyard_load_6c1aa50442a9_490063ba.n\n    at SqliteConnection.executeAll (/batchyard/engine/io/sql/sqlite/connection.ts:112:30)"}]}',NULL,'1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":9,"writer":-1},4,0,"working",{},{},30,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":8,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},2,{"rows":1,"after":10},{"n":11},["BigInt","4"]]','[{"atMs":15.2,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.8,"processMs":0.2,"writeMs":0.3},{"atMs":17.3,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.3,"processMs":0.1,"writeMs":1.9}]');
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
INSERT INTO log_line VALUES(1,5,11,1798901806088,'info','log','Prepared');
INSERT INTO log_line VALUES(2,18,25,1798901806831,'info','log','This run takes all rows.');
INSERT INTO log_line VALUES(3,18,27,1798901806873,'info','log','8 rows were written and 0 skipped. "risen" has 8.');
INSERT INTO log_line VALUES(4,18,27,1798901806873,'info','log','All 8 rows of the source were read.');
INSERT INTO log_line VALUES(5,19,29,1798901806955,'info','log','digits: A value that is not a whole number is refused.');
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
INSERT INTO hourly_outcome VALUES(1798898400000,'by_lines','FAILED',1);
INSERT INTO hourly_outcome VALUES(1798898400000,'by_keys','FAILED',1);
INSERT INTO hourly_outcome VALUES(1798898400000,'by_values','FAILED',1);
INSERT INTO hourly_outcome VALUES(1798898400000,'staged','FAILED',1);
INSERT INTO hourly_outcome VALUES(1798898400000,'flow','FAILED',1);
INSERT INTO hourly_outcome VALUES(1798898400000,'csv','FAILED',1);
INSERT INTO hourly_outcome VALUES(1798898400000,'tsv.gz','FAILED',1);
INSERT INTO hourly_outcome VALUES(1798898400000,'txt','FAILED',1);
INSERT INTO hourly_outcome VALUES(1798898400000,'jsonl','FAILED',1);
INSERT INTO hourly_outcome VALUES(1798898400000,'json','FAILED',1);
INSERT INTO hourly_outcome VALUES(1798898400000,'xml','FAILED',1);
INSERT INTO hourly_outcome VALUES(1798898400000,'xlsx','FAILED',1);
INSERT INTO hourly_outcome VALUES(1798898400000,'many-files','FAILED',1);
INSERT INTO hourly_outcome VALUES(1798898400000,'pages','FAILED',1);
INSERT INTO hourly_outcome VALUES(1798898400000,'finished','FAILED',1);
INSERT INTO hourly_outcome VALUES(1798898400000,'sent','FAILED',1);
INSERT INTO hourly_outcome VALUES(1798898400000,'identity','COMPLETED',1);
INSERT INTO hourly_outcome VALUES(1798898400000,'copy-table','COMPLETED',1);
INSERT INTO hourly_outcome VALUES(1798898400000,'copy-table','FAILED',1);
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
INSERT INTO schedule VALUES(1,'scheduled','weekly','cron','ann',1798901807034,0,0,1799026200000,1,'{"kind":"cron","cron":"30 2 * * MON","timeZone":"Europe/Berlin","exclude":["12-24"],"missed":"latest","overlap":"wait"}','{"day":"{{date}}","password":"••••••"}','hVE7WvZE7D1D7FDXDWulV4xFOKE4ue5qsx4MuGFo4nxeTexcyueFBf6dqL4dJ9rMMQc9vbNtpSqhlvoBHg==');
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
