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
INSERT INTO _prisma_migrations VALUES('be0b9cb4-23e5-4be5-b2b9-898055a8d53b','d03eb0d2769d288e4a8e8163c1b800034da4a312bd9828c42a1a24d8bdd15932','2027-01-02 15:53:17','0001_initial',NULL,NULL,'2027-01-02 15:53:17',1);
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
INSERT INTO auth_user VALUES('270f7a8f-63ec-43ee-b3a2-a001d3085d7d','ann@example.com','ann@example.com',0,NULL,1798905199391,1798905199391,NULL,'operator','["flow"]');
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
INSERT INTO auth_account VALUES('9f30c8bd-9e66-4e16-ac70-eae084fa9eb8','270f7a8f-63ec-43ee-b3a2-a001d3085d7d','credential','270f7a8f-63ec-43ee-b3a2-a001d3085d7d','a5550f4ab29bc3a26b6bb74870ac653d:10033e95f94c451de8c113c6403c38223b0c176f1e7104db753dab8882c1745a0f1e7089dfec4aa54f35fd3c21be767131bdd2b548487970f4cf7ae36ac20385',NULL,NULL,NULL,NULL,NULL,NULL,1798905199391,1798905199391);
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
INSERT INTO api_token VALUES('a6292a6e-a9fe-44f7-a1c6-ea8db0cd1ba6','ann','fb4082048f92a967f141e2df5d5c9af1f43e425b0d19038f60e828069b051573','viewer','null','ann',1798905199404,32472144000000,NULL);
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
INSERT INTO audit_entry VALUES(1,1798905199388,'ann','library',NULL,'add-user','done',NULL,NULL,'ann@example.com as operator of flow');
INSERT INTO audit_entry VALUES(2,1798905199404,'ann','library',NULL,'create-token','done',NULL,NULL,'ann as viewer, until 2027-04-02');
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
INSERT INTO installation VALUES(1,'4710add6-1cc6-4f90-aafa-16f0c61eb294');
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
INSERT INTO job_execution VALUES(1,1,'by_lines',1,1,1,'FAILED','FAILED','ann','library',1798905197661,1798905197680,1798905197844,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',5,5,0,'In lines #: Broken on purpose.',NULL,'{}','[]','[]','[]','{"kind":"error","message":"In lines 6-9: Broken on purpose.","step":"move","phase":"process","record":{"number":2,"source":"in/rows.csv","line":7,"key":null,"content":"6,\"näme, \"\"6\"\"\""},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}],"partition":"lines 6-9"}',NULL,'{}','[]','{"start":"move","nodes":[{"name":"move","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":2},{},["Map"]]');
INSERT INTO job_execution VALUES(2,2,'by_keys',1,1,1,'FAILED','FAILED','ann','library',1798905197877,1798905197888,1798905198007,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',5,5,0,'In partition1: Broken on purpose.',NULL,'{}','[]','[]','[]','{"kind":"error","message":"In partition1: Broken on purpose.","step":"move","phase":"process","record":{"number":2,"source":"table source","line":null,"key":"at = 2027-01-05 10:00:00.123451, id = 9007199254740998, bytes = 0x00ff","content":"{\"n\":6,\"digits\":\"5\",\"name\":\"näme, \\\"6\\\"\",\"at\":\"2027-01-05 10:00:00.123451\",\"id\":\"9007199254740998\",\"bytes\":{\"type\":\"Buffer\",\"data\":[0,255]}}"},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}],"partition":"partition1"}',NULL,'{}','[]','{"start":"move","nodes":[{"name":"move","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":2},{},["Map"]]');
INSERT INTO job_execution VALUES(3,3,'by_values',1,1,1,'FAILED','FAILED','ann','library',1798905198020,1798905198025,1798905198126,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',6,6,0,'In even: Broken on purpose.',NULL,'{}','[]','[]','[]','{"kind":"error","message":"In even: Broken on purpose.","step":"move","phase":"process","record":{"number":3,"source":"input","line":null,"key":null,"content":"{\"n\":6,\"name\":\"näme, \\\"6\\\"\"}"},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}],"partition":"even"}',NULL,'{}','[]','{"start":"move","nodes":[{"name":"move","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":2},{},["Map"]]');
INSERT INTO job_execution VALUES(4,4,'staged',1,1,1,'FAILED','FAILED','ann','library',1798905198145,1798905198150,1798905198196,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',4,4,0,'Broken on purpose.',NULL,'{}','[]','[]','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/rows.csv","line":7,"key":null,"content":"6,\"näme, \"\"6\"\"\""},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}',NULL,'{}','[]','{"start":"move","nodes":[{"name":"move","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":2},{},["Map"]]');
INSERT INTO job_execution VALUES(5,5,'flow',1,1,1,'FAILED','FAILED','ann','library',1798905198210,1798905198220,1798905198286,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',3,3,1,'Broken on purpose.',NULL,'{"day":"2027-01-05","password":"••••••"}','["day"]','[]','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/flawed.csv","line":7,"key":null,"content":"6,\"näme, \"\"6\"\"\""},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at /batchyard/test/formats/jobs.ts:55:42"}]}','YkTMv8jZPyxO8SlYXqjer+anvj8uluOvnpMYGGpCCahRxwn/tOnnvStwJtmdfmwAVmB2Y0al1531WWIv5A==','{}','[{"kind":"decided","step":"choose","visit":1,"exitCode":"LOAD"}]','{"start":"prepare","nodes":[{"name":"prepare","kind":"tasklet","flow":null,"start":null,"job":null,"transitions":[],"next":"choose","allowStartIfComplete":false},{"name":"choose","kind":"decide","flow":null,"start":null,"job":null,"transitions":[{"pattern":"ASKED_AGAIN","to":{"type":"fail"}},{"pattern":"LOAD","to":{"type":"step","name":"move"}}],"next":null,"allowStartIfComplete":false},{"name":"move","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":"check","allowStartIfComplete":false},{"name":"check","kind":"tasklet","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":23},{"kept":2},{"text":3,"numbers":4,"nothing":7,"date":9,"map":10,"bytes":15,"bare":21},"é\u0000\"\n😀",[5,-6,-3,-5,6],1.5,["BigInt","1180591620717411303424"],[8,-1],null,["Date","2027-01-05T10:00:00.123Z"],["Map",11,12],["BigInt","1"],["Set",13,14],"a",true,[16,19],["Buffer",17],[18],"YWI=",["Uint8Array",20],["ArrayBuffer","AP8="],["null","a",22],1,["Map",24,25],"kept",{"stepId":26,"checkpointId":27},11,"bbcda363-c9a9-461b-9731-68a32c6f06a1"]');
INSERT INTO job_execution VALUES(6,6,'csv',1,1,1,'FAILED','FAILED','ann','library',1798905198305,1798905198311,1798905198344,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',4,4,0,'Broken on purpose.',NULL,'{}','[]','[]','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/rows.csv","line":7,"key":null,"content":"6,\"näme, \"\"6\"\"\""},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}',NULL,'{}','[]','{"start":"move","nodes":[{"name":"move","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":2},{},["Map"]]');
INSERT INTO job_execution VALUES(7,7,'tsv.gz',1,1,1,'FAILED','FAILED','ann','library',1798905198352,1798905198356,1798905198399,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',4,4,0,'Broken on purpose.',NULL,'{}','[]','[]','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/rows.tsv.gz","line":7,"key":null,"content":"6\t\"näme, \"\"6\"\"\""},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}',NULL,'{}','[]','{"start":"move","nodes":[{"name":"move","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":2},{},["Map"]]');
INSERT INTO job_execution VALUES(8,8,'txt',1,1,1,'FAILED','FAILED','ann','library',1798905198410,1798905198415,1798905198447,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',4,4,0,'Broken on purpose.',NULL,'{}','[]','[]','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/rows.txt","line":6,"key":null,"content":"  6näme, \"6\"   "},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}',NULL,'{}','[]','{"start":"move","nodes":[{"name":"move","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":2},{},["Map"]]');
INSERT INTO job_execution VALUES(9,9,'jsonl',1,1,1,'FAILED','FAILED','ann','library',1798905198459,1798905198464,1798905198499,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',4,4,0,'Broken on purpose.',NULL,'{}','[]','[]','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/rows.jsonl","line":6,"key":null,"content":"{\"n\":6,\"name\":\"näme, \\\"6\\\"\"}"},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}',NULL,'{}','[]','{"start":"move","nodes":[{"name":"move","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":2},{},["Map"]]');
INSERT INTO job_execution VALUES(10,10,'json',1,1,1,'FAILED','FAILED','ann','library',1798905198511,1798905198517,1798905198563,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',4,4,0,'Broken on purpose.',NULL,'{}','[]','[]','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/rows.json","line":7,"key":null,"content":"{\"n\":6,\"name\":\"näme, \\\"6\\\"\"}"},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}',NULL,'{}','[]','{"start":"move","nodes":[{"name":"move","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":2},{},["Map"]]');
INSERT INTO job_execution VALUES(11,11,'xml',1,1,1,'FAILED','FAILED','ann','library',1798905198575,1798905198581,1798905198628,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',4,4,0,'Broken on purpose.',NULL,'{}','[]','[]','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/rows.xml","line":9,"key":null,"content":"<row><n>6</n><name>näme, &quot;6&quot;</name></row>"},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}',NULL,'{}','[]','{"start":"move","nodes":[{"name":"move","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":2},{},["Map"]]');
INSERT INTO job_execution VALUES(12,12,'xlsx',1,1,1,'FAILED','FAILED','ann','library',1798905198640,1798905198644,1798905198702,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',4,4,0,'Broken on purpose.',NULL,'{}','[]','[]','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/rows.xlsx","line":7,"key":null,"content":"[6,\"näme, \\\"6\\\"\"]"},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}',NULL,'{}','[]','{"start":"move","nodes":[{"name":"move","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":2},{},["Map"]]');
INSERT INTO job_execution VALUES(13,13,'many-files',1,1,1,'FAILED','FAILED','ann','library',1798905198713,1798905198717,1798905198755,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',4,4,0,'Broken on purpose.',NULL,'{}','[]','[]','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/part-00002.csv","line":4,"key":null,"content":"6,\"näme, \"\"6\"\"\""},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}',NULL,'{}','[]','{"start":"move","nodes":[{"name":"move","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":2},{},["Map"]]');
INSERT INTO job_execution VALUES(14,14,'pages',1,1,1,'FAILED','FAILED','ann','library',1798905198763,1798905198768,1798905198842,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',4,4,0,'Broken on purpose.',NULL,'{}','[]','[]','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"http://127.0.0.1:36771/rows","line":null,"key":"page 2, record 3","content":"{\"n\":6,\"name\":\"näme, \\\"6\\\"\"}"},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}',NULL,'{}','[]','{"start":"move","nodes":[{"name":"move","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":2},{},["Map"]]');
INSERT INTO job_execution VALUES(15,15,'finished',1,1,1,'FAILED','FAILED','ann','library',1798905198852,1798905198857,1798905198900,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',8,8,0,'Broken on purpose.',NULL,'{}','[]','[]','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"write","record":null,"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at /batchyard/test/formats/jobs.ts:55:42"}]}',NULL,'{}','[]','{"start":"move","nodes":[{"name":"move","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":2},{},["Map"]]');
INSERT INTO job_execution VALUES(16,16,'sent',1,1,1,'FAILED','FAILED','ann','library',1798905198908,1798905198912,1798905198953,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',4,4,0,'POST <url> answered #: {}',NULL,'{}','[]','[]','[]','{"kind":"error","message":"POST http://127.0.0.1:36771/rows answered 403: {}","step":"move","phase":"write","record":null,"errors":[{"name":"FatalError","message":"POST http://127.0.0.1:36771/rows answered 403: {}","stack":"FatalError: POST http://127.0.0.1:36771/rows answered 403: {}\n    at Object.write (/batchyard/engine/io/http/writer.ts:83:13)"}]}',NULL,'{}','[]','{"start":"move","nodes":[{"name":"move","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":2},{},["Map"]]');
INSERT INTO job_execution VALUES(17,17,'identity',1,1,1,'COMPLETED','COMPLETED','ann','library',1798905198966,1798905198974,1798905198987,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',0,0,0,NULL,NULL,'{"text":"März \"1\"","number":1.5,"id":"9007199254740993","flag":true,"at":"2027-01-05T08:00:00.000Z","list":["b","a"],"nested":{"z":1,"a":null},"url":"postgres://ann:••••••@db.example/shop"}','["text","number","id","flag","at","list","nested","url","absent"]','[]','[]',NULL,'6MFp11tMZuq9N5XHZPzX6hdCR2Er8mqYmAw0+kJRv2PJCdWpJKhS3CI06veVd8OZc+z5P5K0xvCpPLElbepepJjpzIfANI3hZBwwIE9JZ2wzfRc=','{}','[]','{"start":"nothing","nodes":[{"name":"nothing","kind":"tasklet","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":2},{},["Map"]]');
INSERT INTO job_execution VALUES(18,18,'copy-table',1,1,1,'COMPLETED','COMPLETED','ann','library',1798905199001,1798905199021,1798905199116,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',8,8,0,NULL,NULL,'{"from":"db","fromTable":"source","key":["n"],"to":"db","toTable":"risen","mode":"upsert","create":false,"round":false,"columns":["n","name"],"skipLimit":0,"chunkSize":5000,"incremental":"n","overlap":0,"partitions":1,"verify":"counts"}','["from","fromTable","where","key","to","toTable","mode","columns","incremental"]','[]','[]',NULL,NULL,'{}','[{"kind":"decided","step":"finish","visit":1,"exitCode":"MARK"}]','{"start":"prepare","nodes":[{"name":"prepare","kind":"tasklet","flow":null,"start":null,"job":null,"transitions":[],"next":"copy","allowStartIfComplete":false},{"name":"copy","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":"verify","allowStartIfComplete":false},{"name":"verify","kind":"tasklet","flow":null,"start":null,"job":null,"transitions":[],"next":"finish","allowStartIfComplete":false},{"name":"finish","kind":"decide","flow":null,"start":null,"job":null,"transitions":[{"pattern":"REPLACE","to":{"type":"step","name":"replace"}},{"pattern":"DONE","to":{"type":"end"}},{"pattern":"MARK","to":{"type":"step","name":"keep-mark"}}],"next":null,"allowStartIfComplete":false},{"name":"replace","kind":"sql","flow":null,"start":null,"job":null,"transitions":[{"pattern":"COMPLETED","to":{"type":"step","name":"tidy"}}],"next":null,"allowStartIfComplete":false},{"name":"keep-mark","kind":"sql","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false},{"name":"tidy","kind":"tasklet","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":5},{"mark":2},{"source":3,"value":4},"2e0afb15fc7096e3b5ba9de046826031469dd105ad687ecfbdf43700f3653a93","8",["Map",6,7],"mark",{"stepId":8,"checkpointId":9},25,"d85bc66e-c605-4573-95c9-9c1aa410b11f"]');
INSERT INTO job_execution VALUES(19,19,'copy-table',1,1,1,'FAILED','FAILED','ann','library',1798905199128,1798905199135,1798905199194,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',4,4,0,'Table "batchyard_load_6c1aa50442a9_850584f6" refused a row with n = "…": UNIQUE constraint failed: batchyard_load_6c1aa50442a9_850584f6.n',NULL,'{"from":"db","fromTable":"source","key":["n"],"to":"db","toTable":"replaced","mode":"replace","create":false,"round":false,"columns":["digits as n","name"],"skipLimit":0,"chunkSize":2,"partitions":1,"verify":"counts"}','["from","fromTable","where","key","to","toTable","mode","columns","incremental"]','[]','[]','{"kind":"error","message":"Table \"batchyard_load_6c1aa50442a9_850584f6\" refused a row with n = ''5'': UNIQUE constraint failed: batchyard_load_6c1aa50442a9_850584f6.n","step":"copy","phase":"write","record":{"number":6,"source":"table source","line":null,"key":"n = 6","content":"{\"digits\":\"5\",\"name\":\"näme, \\\"6\\\"\",\"n\":6}"},"errors":[{"name":"DataError","message":"Table \"batchyard_load_6c1aa50442a9_850584f6\" refused a row with n = ''5'': UNIQUE constraint failed: batchyard_load_6c1aa50442a9_850584f6.n","stack":"DataError: Table \"batchyard_load_6c1aa50442a9_850584f6\" refused a row with n = ''5'': UNIQUE constraint failed: batchyard_load_6c1aa50442a9_850584f6.n\n    at TableChange.explain (/batchyard/engine/io/sql/table-change.ts:77:12)"},{"name":"SqliteError","message":"UNIQUE constraint failed: batchyard_load_6c1aa50442a9_850584f6.n","code":"SQLITE_CONSTRAINT_PRIMARYKEY","stack":"SqliteError: UNIQUE constraint failed: batchyard_load_6c1aa50442a9_850584f6.n\n    at SqliteConnection.executeAll (/batchyard/engine/io/sql/sqlite/connection.ts:112:30)"}]}',NULL,'{}','[]','{"start":"prepare","nodes":[{"name":"prepare","kind":"tasklet","flow":null,"start":null,"job":null,"transitions":[],"next":"copy","allowStartIfComplete":false},{"name":"copy","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":"verify","allowStartIfComplete":false},{"name":"verify","kind":"tasklet","flow":null,"start":null,"job":null,"transitions":[],"next":"finish","allowStartIfComplete":false},{"name":"finish","kind":"decide","flow":null,"start":null,"job":null,"transitions":[{"pattern":"REPLACE","to":{"type":"step","name":"replace"}},{"pattern":"DONE","to":{"type":"end"}},{"pattern":"MARK","to":{"type":"step","name":"keep-mark"}}],"next":null,"allowStartIfComplete":false},{"name":"replace","kind":"sql","flow":null,"start":null,"job":null,"transitions":[{"pattern":"COMPLETED","to":{"type":"step","name":"tidy"}}],"next":null,"allowStartIfComplete":false},{"name":"keep-mark","kind":"sql","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false},{"name":"tidy","kind":"tasklet","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":3},{"stagingId":2},"850584f6",["Map",4,5],"stagingId",{"stepId":6,"checkpointId":7},29,"10a7cc7b-a722-45d5-8e52-6b25fa91882f"]');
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
INSERT INTO execution_parameter VALUES(5,'day','2027-01-05','flow','ann',1798905198210);
INSERT INTO execution_parameter VALUES(17,'text','März "1"','identity','ann',1798905198966);
INSERT INTO execution_parameter VALUES(17,'number','1.5','identity','ann',1798905198966);
INSERT INTO execution_parameter VALUES(17,'id','9007199254740993','identity','ann',1798905198966);
INSERT INTO execution_parameter VALUES(17,'flag','true','identity','ann',1798905198966);
INSERT INTO execution_parameter VALUES(17,'at','2027-01-05T08:00:00.000Z','identity','ann',1798905198966);
INSERT INTO execution_parameter VALUES(17,'list','["b","a"]','identity','ann',1798905198966);
INSERT INTO execution_parameter VALUES(17,'nested','{"z":1,"a":null}','identity','ann',1798905198966);
INSERT INTO execution_parameter VALUES(17,'url','postgres://ann:••••••@db.example/shop','identity','ann',1798905198966);
INSERT INTO execution_parameter VALUES(18,'from','db','copy-table','ann',1798905199001);
INSERT INTO execution_parameter VALUES(18,'fromTable','source','copy-table','ann',1798905199001);
INSERT INTO execution_parameter VALUES(18,'key','["n"]','copy-table','ann',1798905199001);
INSERT INTO execution_parameter VALUES(18,'to','db','copy-table','ann',1798905199001);
INSERT INTO execution_parameter VALUES(18,'toTable','risen','copy-table','ann',1798905199001);
INSERT INTO execution_parameter VALUES(18,'mode','upsert','copy-table','ann',1798905199001);
INSERT INTO execution_parameter VALUES(18,'create','false','copy-table','ann',1798905199001);
INSERT INTO execution_parameter VALUES(18,'round','false','copy-table','ann',1798905199001);
INSERT INTO execution_parameter VALUES(18,'columns','["n","name"]','copy-table','ann',1798905199001);
INSERT INTO execution_parameter VALUES(18,'skipLimit','0','copy-table','ann',1798905199001);
INSERT INTO execution_parameter VALUES(18,'chunkSize','5000','copy-table','ann',1798905199001);
INSERT INTO execution_parameter VALUES(18,'incremental','n','copy-table','ann',1798905199001);
INSERT INTO execution_parameter VALUES(18,'overlap','0','copy-table','ann',1798905199001);
INSERT INTO execution_parameter VALUES(18,'partitions','1','copy-table','ann',1798905199001);
INSERT INTO execution_parameter VALUES(18,'verify','counts','copy-table','ann',1798905199001);
INSERT INTO execution_parameter VALUES(19,'from','db','copy-table','ann',1798905199128);
INSERT INTO execution_parameter VALUES(19,'fromTable','source','copy-table','ann',1798905199128);
INSERT INTO execution_parameter VALUES(19,'key','["n"]','copy-table','ann',1798905199128);
INSERT INTO execution_parameter VALUES(19,'to','db','copy-table','ann',1798905199128);
INSERT INTO execution_parameter VALUES(19,'toTable','replaced','copy-table','ann',1798905199128);
INSERT INTO execution_parameter VALUES(19,'mode','replace','copy-table','ann',1798905199128);
INSERT INTO execution_parameter VALUES(19,'create','false','copy-table','ann',1798905199128);
INSERT INTO execution_parameter VALUES(19,'round','false','copy-table','ann',1798905199128);
INSERT INTO execution_parameter VALUES(19,'columns','["digits as n","name"]','copy-table','ann',1798905199128);
INSERT INTO execution_parameter VALUES(19,'skipLimit','0','copy-table','ann',1798905199128);
INSERT INTO execution_parameter VALUES(19,'chunkSize','2','copy-table','ann',1798905199128);
INSERT INTO execution_parameter VALUES(19,'partitions','1','copy-table','ann',1798905199128);
INSERT INTO execution_parameter VALUES(19,'verify','counts','copy-table','ann',1798905199128);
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
INSERT INTO step_execution VALUES(1,1,1,NULL,'move','chunk',1,'FAILED','FAILED',1798905197693,1798905197837,5,5,0,5,1,0,0,0,0,'exactly-once',0,1,0.625,36.575687569891520921,NULL,3.1000000000000000888,0.29999999999999998889,4.9000000000000003552,NULL,2,NULL,NULL,0,'f8a3f8a6-79d3-4a8f-bb1f-b955959b5bfe',1,NULL,'[]','{"kind":"error","message":"In lines 6-9: Broken on purpose.","step":"move","phase":"process","record":{"number":2,"source":"in/rows.csv","line":7,"key":null,"content":"6,\"näme, \"\"6\"\"\""},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}],"partition":"lines 6-9"}',NULL,'1:[{"records":1,"skips":1,"phase":2,"state":3,"context":4,"stepId":5,"counters":6,"plan":7},0,"working",{},{},1,{"readCount":1,"writeCount":1,"filterCount":1,"commitCount":1,"rollbackCount":1,"readSkipCount":1,"processSkipCount":1,"writeSkipCount":1},[8,21],{"name":9,"position":10,"checkpointId":20},"lines 2-5",{"offset":11,"fingerprint":12,"line":13,"records":1,"range":14},7,725834318,2,{"from":13,"to":15,"file":16},6,{"stamp":17,"fingerprint":18,"endLine":19},"143,10892575,1798905195518856668,1798905195626856673",4062578413,10,"28c878a3-adbb-4a2c-9326-c7891127bbbf",{"name":22,"position":23,"checkpointId":27},"lines 6-9",{"offset":24,"fingerprint":25,"line":15,"records":1,"range":26},75,58102948,{"from":15,"to":19,"file":16},"f07da177-3cb4-4a4a-b220-93c8934a4293"]','[{"atMs":134.3,"chunks":5,"records":5,"skips":0,"retries":0,"readMs":3.1,"processMs":0.3,"writeMs":4.9}]');
INSERT INTO step_execution VALUES(2,1,-1,1,'move:lines 2-5','chunk',1,'COMPLETED','COMPLETED',1798905197737,1798905197793,4,4,0,4,0,0,0,0,0,'exactly-once',1,1,1.0,101.9246092713718923,NULL,2.6000000000000000888,0.29999999999999998889,4.4000000000000003552,NULL,0,NULL,NULL,0,'28c878a3-adbb-4a2c-9326-c7891127bbbf',4,'line 6 of in/rows.csv','[]',NULL,'[{"name":1,"index":2,"count":3,"value":-1},"lines 2-5",0,2]','1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":8,"writer":-1},4,0,"working",{},{},2,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":1,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},{"offset":9,"fingerprint":10,"line":11,"records":1,"range":12},75,58102948,6,{"from":6,"to":11,"file":13},{"stamp":14,"fingerprint":15,"endLine":16},"143,10892575,1798905195518856668,1798905195626856673",4062578413,10]','[{"atMs":30.9,"chunks":1,"records":1,"skips":0,"retries":0,"readMs":1.9,"processMs":0.3,"writeMs":0.5},{"atMs":33.6,"chunks":1,"records":1,"skips":0,"retries":0,"readMs":0,"processMs":0,"writeMs":1.5},{"atMs":36.5,"chunks":1,"records":1,"skips":0,"retries":0,"readMs":0.5,"processMs":0.1,"writeMs":0.2},{"atMs":38.6,"chunks":1,"records":1,"skips":0,"retries":0,"readMs":0.1,"processMs":0,"writeMs":1.2}]');
INSERT INTO step_execution VALUES(3,1,-2,1,'move:lines 6-9','chunk',1,'FAILED','FAILED',1798905197802,1798905197823,1,1,0,1,1,0,0,0,0,'exactly-once',1,1,0.25,59.164399881292894177,NULL,0.5,0.0,0.5,NULL,0,NULL,NULL,0,'f07da177-3cb4-4a4a-b220-93c8934a4293',1,'line 7 of in/rows.csv','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":2,"source":"in/rows.csv","line":7,"key":null,"content":"6,\"näme, \"\"6\"\"\""},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}','[{"name":1,"index":2,"count":3,"value":-1},"lines 6-9",1,2]','1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":8,"writer":-1},1,0,"working",{},{},3,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":1,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},{"offset":9,"fingerprint":10,"line":11,"records":1,"range":12},92,3847393428,7,{"from":13,"to":14,"file":15},6,10,{"stamp":16,"fingerprint":17,"endLine":14},"143,10892575,1798905195518856668,1798905195626856673",4062578413]','[{"atMs":15.8,"chunks":1,"records":1,"skips":0,"retries":0,"readMs":0.5,"processMs":0,"writeMs":0.3}]');
INSERT INTO step_execution VALUES(4,2,1,NULL,'move','chunk',1,'FAILED','FAILED',1798905197896,1798905198002,5,5,0,5,1,0,0,0,0,'exactly-once',0,1,0.625,49.531358065040244297,NULL,2.9000000000000003552,0.10000000000000000555,6.2000000000000001776,NULL,2,NULL,NULL,0,'c1033ecc-cf05-4ae1-868c-71c853436fc7',1,NULL,'[]','{"kind":"error","message":"In partition1: Broken on purpose.","step":"move","phase":"process","record":{"number":2,"source":"table source","line":null,"key":"at = 2027-01-05 10:00:00.123451, id = 9007199254740998, bytes = 0x00ff","content":"{\"n\":6,\"digits\":\"5\",\"name\":\"näme, \\\"6\\\"\",\"at\":\"2027-01-05 10:00:00.123451\",\"id\":\"9007199254740998\",\"bytes\":{\"type\":\"Buffer\",\"data\":[0,255]}}"},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}],"partition":"partition1"}',NULL,'1:[{"records":1,"skips":1,"phase":2,"state":3,"context":4,"stepId":5,"counters":6,"plan":7},0,"working",{},{},4,{"readCount":1,"writeCount":1,"filterCount":1,"commitCount":1,"rollbackCount":1,"readSkipCount":1,"processSkipCount":1,"writeSkipCount":1},[8,17],{"position":9,"name":15,"checkpointId":16},{"rows":1,"share":5,"upTo":10},{"at":11,"id":12,"bytes":13},"2027-01-05 10:00:00.123451",["BigInt","9007199254740996"],["Uint8Array",14],["ArrayBuffer","AP8="],"partition0","32d11489-6147-438f-a806-4ad7543b9deb",{"position":18,"name":19,"checkpointId":20},{"after":10,"rows":1,"share":5},"partition1","93b53ceb-3f0b-41ca-a14c-5475300e74d0"]','[{"atMs":99.1,"chunks":5,"records":5,"skips":0,"retries":0,"readMs":2.9,"processMs":0.1,"writeMs":6.2}]');
INSERT INTO step_execution VALUES(5,2,-1,4,'move:partition0','chunk',1,'COMPLETED','COMPLETED',1798905197930,1798905197967,4,4,0,4,0,0,0,0,0,'exactly-once',1,1,1.0,130.75842962002403169,NULL,1.6000000000000000888,0.10000000000000000555,5.7999999999999998223,NULL,0,NULL,NULL,0,'32d11489-6147-438f-a806-4ad7543b9deb',4,'the row after at = 2027-01-05 10:00:00.123451, id = 9007199254740996, bytes = 0x00ff in table source','[]',NULL,'[{"name":1,"index":2,"count":3,"value":-1},"partition0",0,2]','1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":8,"writer":-1},4,0,"working",{},{},5,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":1,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},{"rows":1,"share":1,"upTo":9,"after":14},{"at":10,"id":11,"bytes":12},"2027-01-05 10:00:00.123451",["BigInt","9007199254740996"],["Uint8Array",13],["ArrayBuffer","AP8="],{"at":10,"id":11,"bytes":15},["Uint8Array",16],["ArrayBuffer","AP8="]]','[{"atMs":17.6,"chunks":1,"records":1,"skips":0,"retries":0,"readMs":1.1,"processMs":0.1,"writeMs":0.3},{"atMs":20.5,"chunks":1,"records":1,"skips":0,"retries":0,"readMs":0.2,"processMs":0,"writeMs":1.9},{"atMs":22.9,"chunks":1,"records":1,"skips":0,"retries":0,"readMs":0,"processMs":0,"writeMs":1.8},{"atMs":29.9,"chunks":1,"records":1,"skips":0,"retries":0,"readMs":0.3,"processMs":0,"writeMs":0.4}]');
INSERT INTO step_execution VALUES(6,2,-2,4,'move:partition1','chunk',1,'FAILED','FAILED',1798905197974,1798905197992,1,1,0,1,1,0,0,0,0,'exactly-once',1,1,0.25,67.241265695791099686,NULL,1.3000000000000000444,0.0,0.4000000000000000222,NULL,0,NULL,NULL,0,'93b53ceb-3f0b-41ca-a14c-5475300e74d0',1,'the row after at = 2027-01-05 10:00:00.123451, id = 9007199254740997, bytes = 0x00ff in table source','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":2,"source":"table source","line":null,"key":"at = 2027-01-05 10:00:00.123451, id = 9007199254740998, bytes = 0x00ff","content":"{\"n\":6,\"digits\":\"5\",\"name\":\"näme, \\\"6\\\"\",\"at\":\"2027-01-05 10:00:00.123451\",\"id\":\"9007199254740998\",\"bytes\":{\"type\":\"Buffer\",\"data\":[0,255]}}"},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}','[{"name":1,"index":2,"count":3,"value":-1},"partition1",1,2]','1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":8,"writer":-1},1,0,"working",{},{},6,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":1,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},{"after":9,"rows":1,"share":14},{"at":10,"id":11,"bytes":12},"2027-01-05 10:00:00.123451",["BigInt","9007199254740997"],["Uint8Array",13],["ArrayBuffer","AP8="],4]','[{"atMs":14.4,"chunks":1,"records":1,"skips":0,"retries":0,"readMs":1.3,"processMs":0,"writeMs":0.3}]');
INSERT INTO step_execution VALUES(7,3,1,NULL,'move','chunk',1,'FAILED','FAILED',1798905198029,1798905198119,6,6,0,3,1,0,0,0,0,'exactly-once',0,1,0.75,68.994579820306526584,NULL,1.7000000000000001776,0.3000000000000000444,2.8999999999999999111,NULL,2,NULL,NULL,0,'c95af8e7-ae7a-45c8-af9f-2933430ce1d0',1,NULL,'[]','{"kind":"error","message":"In even: Broken on purpose.","step":"move","phase":"process","record":{"number":3,"source":"input","line":null,"key":null,"content":"{\"n\":6,\"name\":\"näme, \\\"6\\\"\"}"},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}],"partition":"even"}',NULL,'1:[{"records":1,"skips":1,"phase":2,"state":3,"context":4,"stepId":5,"counters":6,"plan":7},0,"working",{},{},7,{"readCount":1,"writeCount":1,"filterCount":1,"commitCount":1,"rollbackCount":1,"readSkipCount":1,"processSkipCount":1,"writeSkipCount":1},[8,12],{"name":9,"value":10,"checkpointId":11},"odd",["BigInt","1"],"a886e9ec-6693-4477-a7ae-3e8a92eaf3ea",{"name":13,"value":14,"checkpointId":15},"even",["BigInt","0"],"7ce4d53e-6450-4091-9d89-3b85ca30c390"]','[{"atMs":83.2,"chunks":3,"records":6,"skips":0,"retries":0,"readMs":1.7,"processMs":0.3,"writeMs":2.9}]');
INSERT INTO step_execution VALUES(8,3,-1,7,'move:odd','chunk',1,'COMPLETED','COMPLETED',1798905198042,1798905198058,4,4,0,2,0,0,0,0,0,'exactly-once',1,1,1.0,301.66692848843064211,NULL,1.1000000000000000888,0.2000000000000000111,2.6000000000000000888,NULL,0,NULL,NULL,0,'a886e9ec-6693-4477-a7ae-3e8a92eaf3ea',2,'item 5','[]',NULL,'[{"name":1,"index":2,"count":3,"value":4},"odd",0,2,["BigInt","1"]]','1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":9,"writer":-1},4,0,"working",{},{},8,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":8,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},2,{"count":1,"hash":10},"UckZK4FyVMVqe2GT2qd7u4"]','[{"atMs":10.7,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.9,"processMs":0.2,"writeMs":0.2},{"atMs":13,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.2,"processMs":0,"writeMs":1.3}]');
INSERT INTO step_execution VALUES(9,3,-2,7,'move:even','chunk',1,'FAILED','FAILED',1798905198069,1798905198091,2,2,0,1,1,0,0,0,0,'exactly-once',1,1,0.5,119.97167948534207937,NULL,0.59999999999999997779,0.10000000000000000555,0.29999999999999998889,NULL,0,NULL,NULL,0,'7ce4d53e-6450-4091-9d89-3b85ca30c390',1,'item 3','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":3,"source":"input","line":null,"key":null,"content":"{\"n\":6,\"name\":\"näme, \\\"6\\\"\"}"},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}','[{"name":1,"index":2,"count":3,"value":4},"even",1,2,["BigInt","0"]]','1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":9,"writer":-1},2,0,"working",{},{},9,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":8,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},1,{"count":1,"hash":10},"mqo8PkRF_P70VlmC5sLeKT"]','[{"atMs":16.1,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.6,"processMs":0.1,"writeMs":0.2}]');
INSERT INTO step_execution VALUES(10,4,1,NULL,'move','chunk',1,'FAILED','FAILED',1798905198158,1798905198188,4,4,0,2,1,0,0,0,0,'exactly-once',1,0,0.5244755244755244794,146.38232193395714375,NULL,0.8000000000000000444,0.10000000000000000555,9.8000000000000007105,NULL,0,NULL,NULL,0,'32ea4b0c-fe55-4174-bc86-2c597090bac1',2,'line 6 of in/rows.csv','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/rows.csv","line":7,"key":null,"content":"6,\"näme, \"\"6\"\"\""},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}',NULL,'1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":9,"writer":13},4,0,"working",{},{},10,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":8,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},2,{"offset":10,"fingerprint":11,"line":12,"records":1},75,58102948,6,{"1":8,"2":8}]','[{"atMs":19.1,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.5,"processMs":0,"writeMs":0},{"atMs":25.7,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.2,"processMs":0,"writeMs":4.4}]');
INSERT INTO step_execution VALUES(11,5,1,NULL,'prepare','tasklet',1,'COMPLETED','COMPLETED',1798905198225,1798905198236,0,0,0,1,0,0,0,0,0,'at-least-once',0,1,1.0,NULL,NULL,0.0,0.4000000000000000222,0.0,NULL,0,NULL,NULL,0,'bbcda363-c9a9-461b-9731-68a32c6f06a1',1,NULL,'[]',NULL,NULL,'1:[{"records":1,"skips":1,"phase":2,"state":3,"context":4,"stepId":26,"counters":27},0,"done",{},{"kept":5},{"text":6,"numbers":7,"nothing":10,"date":12,"map":13,"bytes":18,"bare":24},"é\u0000\"\n😀",[8,-6,-3,-5,9],1.5,["BigInt","1180591620717411303424"],[11,-1],null,["Date","2027-01-05T10:00:00.123Z"],["Map",14,15],["BigInt","1"],["Set",16,17],"a",true,[19,22],["Buffer",20],[21],"YWI=",["Uint8Array",23],["ArrayBuffer","AP8="],["null","a",25],1,11,{"readCount":1,"writeCount":1,"filterCount":1,"commitCount":25,"rollbackCount":1,"readSkipCount":1,"processSkipCount":1,"writeSkipCount":1}]','[{"atMs":4.9,"chunks":1,"records":0,"skips":0,"retries":0,"readMs":0,"processMs":0.4,"writeMs":0}]');
INSERT INTO step_execution VALUES(12,5,2,NULL,'move','chunk',1,'FAILED','FAILED',1798905198243,1798905198280,3,3,0,2,1,1,0,0,0,'exactly-once',1,1,0.53103448275862064065,123.68265985496618952,NULL,3.6000000000000000888,0.69999999999999995559,9.9000000000000003552,NULL,0,NULL,NULL,0,'50527759-bd65-4e64-b395-29243fbc83f3',2,'line 6 of in/flawed.csv','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/flawed.csv","line":7,"key":null,"content":"6,\"näme, \"\"6\"\"\""},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at /batchyard/test/formats/jobs.ts:55:42"}]}',NULL,'1:[{"records":1,"skips":2,"phase":3,"state":4,"context":6,"stepId":7,"counters":8,"reader":12,"writer":-1},4,1,"working",{"sum":5},["BigInt","8"],{},12,{"readCount":9,"writeCount":9,"filterCount":10,"commitCount":11,"rollbackCount":10,"readSkipCount":2,"processSkipCount":10,"writeSkipCount":10},3,0,2,{"offset":13,"fingerprint":14,"line":15,"records":1},77,2626943910,6]','[{"atMs":27.3,"chunks":1,"records":2,"skips":1,"retries":0,"readMs":3.1,"processMs":0.5,"writeMs":9.2},{"atMs":31.4,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.5,"processMs":0.2,"writeMs":0.7}]');
INSERT INTO step_execution VALUES(13,6,1,NULL,'move','chunk',1,'FAILED','FAILED',1798905198316,1798905198339,4,4,0,2,1,0,0,0,0,'exactly-once',0,0,0.5244755244755244794,196.72254341002357591,NULL,0.2000000000000000111,0.10000000000000000555,0.59999999999999997779,NULL,0,NULL,NULL,0,'d8ae69c7-916f-4408-bd9f-5950b42d15b6',2,'line 6 of in/rows.csv','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/rows.csv","line":7,"key":null,"content":"6,\"näme, \"\"6\"\"\""},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}',NULL,'1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":9,"writer":13},4,0,"working",{},{},13,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":8,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},2,{"offset":10,"fingerprint":11,"line":12,"records":1},75,58102948,6,{"path":14,"attempt":15,"bytes":10,"records":1,"columns":16},"/frozen-project/out/rows.csv",1,[17,18],"n","name"]','[{"atMs":17.8,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.2,"processMs":0,"writeMs":0},{"atMs":18.2,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.1,"processMs":0,"writeMs":0.4}]');
INSERT INTO step_execution VALUES(14,7,1,NULL,'move','chunk',1,'FAILED','FAILED',1798905198360,1798905198390,4,4,0,2,1,0,0,0,0,'exactly-once',0,0,0.5244755244755244794,140.52197378990965148,NULL,0.29999999999999998889,0.10000000000000000555,0.69999999999999995559,NULL,0,NULL,NULL,0,'36de201c-ef8f-46ef-810d-7c29cf04c061',2,'line 6 of in/rows.tsv.gz','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/rows.tsv.gz","line":7,"key":null,"content":"6\t\"näme, \"\"6\"\"\""},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}',NULL,'1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":9,"writer":13},4,0,"working",{},{},14,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":8,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},2,{"offset":10,"fingerprint":11,"line":12,"records":1},75,2065529149,6,{"path":14,"attempt":15,"bytes":16,"records":1,"columns":17},"/frozen-project/out/rows.tsv.gz",1,71,[18,19],"n","name"]','[{"atMs":25.8,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.2,"processMs":0,"writeMs":0},{"atMs":26.2,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.1,"processMs":0,"writeMs":0.5}]');
INSERT INTO step_execution VALUES(15,8,1,NULL,'move','chunk',1,'FAILED','FAILED',1798905198422,1798905198441,4,4,0,2,1,0,0,0,0,'exactly-once',0,0,0.5,250.76271045652691782,NULL,0.59999999999999997779,0.10000000000000000555,0.59999999999999997779,NULL,0,NULL,NULL,0,'3e8d2d71-8e12-4878-80b4-4156fd4ffd16',2,'line 5 of in/rows.txt','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/rows.txt","line":6,"key":null,"content":"  6näme, \"6\"   "},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}',NULL,'1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":9,"writer":13},4,0,"working",{},{},15,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":8,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},2,{"offset":10,"fingerprint":11,"line":12,"records":1},68,1018149858,5,{"path":14,"attempt":15,"bytes":10,"records":1},"/frozen-project/out/rows.txt",1]','[{"atMs":13.9,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.5,"processMs":0,"writeMs":0},{"atMs":14.1,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.1,"processMs":0,"writeMs":0.5}]');
INSERT INTO step_execution VALUES(16,9,1,NULL,'move','chunk',1,'FAILED','FAILED',1798905198472,1798905198494,4,4,0,2,1,0,0,0,0,'exactly-once',0,0,0.5,212.65804480067833992,NULL,1.1000000000000000888,0.10000000000000000555,0.69999999999999995559,NULL,0,NULL,NULL,0,'554e5b61-4be6-483d-8f6e-209caba49805',2,'line 5 of in/rows.jsonl','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/rows.jsonl","line":6,"key":null,"content":"{\"n\":6,\"name\":\"näme, \\\"6\\\"\"}"},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}',NULL,'1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":9,"writer":13},4,0,"working",{},{},16,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":8,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},2,{"offset":10,"fingerprint":11,"line":12,"records":1},120,2458261230,5,{"path":14,"attempt":15,"bytes":10,"records":1},"/frozen-project/out/rows.jsonl",1]','[{"atMs":15.9,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":1,"processMs":0,"writeMs":0},{"atMs":16.5,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.1,"processMs":0,"writeMs":0.4}]');
INSERT INTO step_execution VALUES(17,10,1,NULL,'move','chunk',1,'FAILED','FAILED',1798905198527,1798905198558,4,4,0,2,1,0,0,0,0,'exactly-once',0,0,0.49402390438247012482,153.6872707634287849,NULL,1.5,0.10000000000000000555,0.59999999999999997779,NULL,0,NULL,NULL,0,'a015a881-1898-426e-9a2d-129e599998e0',2,'record 5 of in/rows.json','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/rows.json","line":7,"key":null,"content":"{\"n\":6,\"name\":\"näme, \\\"6\\\"\"}"},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}',NULL,'1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":9,"writer":13},4,0,"working",{},{},17,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":8,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},2,{"offset":10,"fingerprint":11,"line":12,"records":1},124,701355332,5,{"path":14,"attempt":15,"bytes":10,"records":1},"/frozen-project/out/rows.json",1]','[{"atMs":24,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":1.3,"processMs":0,"writeMs":0},{"atMs":24.4,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.1,"processMs":0,"writeMs":0.4}]');
INSERT INTO step_execution VALUES(18,11,1,NULL,'move','chunk',1,'FAILED','FAILED',1798905198587,1798905198623,4,4,0,2,1,0,0,0,0,'exactly-once',0,0,0.53638253638253641231,122.58935315758436956,NULL,3.7999999999999998223,0.10000000000000000555,0.8000000000000000444,NULL,0,NULL,NULL,0,'f08ad72a-6560-4b60-8279-355230a54ceb',2,'record 5 of in/rows.xml','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/rows.xml","line":9,"key":null,"content":"<row><n>6</n><name>näme, &quot;6&quot;</name></row>"},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}',NULL,'1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":9,"writer":14},4,0,"working",{},{},18,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":8,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},2,{"offset":10,"fingerprint":11,"line":12,"records":1,"state":13},258,792368003,7,"/a/b",{"path":15,"attempt":16,"bytes":17,"records":1},"/frozen-project/out/rows.xml",1,259]','[{"atMs":29.9,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":3.5,"processMs":0,"writeMs":0},{"atMs":30.4,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.3,"processMs":0,"writeMs":0.6}]');
INSERT INTO step_execution VALUES(19,12,1,NULL,'move','chunk',1,'FAILED','FAILED',1798905198655,1798905198696,4,4,0,2,1,0,0,0,0,'exactly-once',0,0,0.53939393939393942556,103.02011184378449115,NULL,0.69999999999999995559,0.10000000000000000555,0.8000000000000000444,NULL,0,NULL,NULL,0,'4915bb36-2f04-4d0c-a311-10f718bb0fb1',2,'line 6 of in/rows.xlsx','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/rows.xlsx","line":7,"key":null,"content":"[6,\"näme, \\\"6\\\"\"]"},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}',NULL,'1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":9,"writer":13},4,0,"working",{},{},19,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":8,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},2,{"offset":10,"fingerprint":11,"line":12,"records":1},89,2356979700,6,{"path":14,"attempt":15,"bytes":16,"records":1,"columns":17},"/frozen-project/out/rows.xlsx",1,882,[18,19],"n","name"]','[{"atMs":36.6,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.6,"processMs":0,"writeMs":0},{"atMs":37,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.1,"processMs":0,"writeMs":0.6}]');
INSERT INTO step_execution VALUES(20,13,1,NULL,'move','chunk',1,'FAILED','FAILED',1798905198722,1798905198750,4,4,0,2,1,0,0,0,0,'exactly-once',0,0,0.4712643678160919336,157.37052114153078719,NULL,2.8999999999999999111,0.10000000000000000555,2.0,NULL,0,NULL,NULL,0,'c09a10e8-dd2c-4cd7-9899-fe81fcad1e89',2,'line 3 of in/part-00002.csv, file 2 of 3','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/part-00002.csv","line":4,"key":null,"content":"6,\"näme, \"\"6\"\"\""},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}',NULL,'1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":9,"writer":17},4,0,"working",{},{},20,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":8,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},2,{"files":10,"index":11,"fingerprint":12,"inner":13},"GzIAAMTylvrlg38t3j6YpJhhmgFFBEpKNV9LlZir7H5eajgsj/sRlDnhaAY=",1,2204766089,{"offset":14,"fingerprint":15,"line":16,"records":11},24,4157449673,3,{"path":18,"attempt":11,"bytes":19,"records":1,"columns":20},"/frozen-project/out/split.csv",108,[21,22],"n","name"]','[{"atMs":21.5,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":1.6,"processMs":0,"writeMs":0},{"atMs":23.4,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":1.2,"processMs":0,"writeMs":1.7}]');
INSERT INTO step_execution VALUES(21,14,1,NULL,'move','chunk',1,'FAILED','FAILED',1798905198772,1798905198835,4,4,0,2,1,0,0,0,0,'exactly-once',0,0,NULL,66.004323184162359437,NULL,26.30000000000000071,0.10000000000000000555,1.1999999999999999555,NULL,0,NULL,NULL,0,'ac94e7a8-0c73-431e-99c0-3bfc10f95c2c',2,'the record after number 1 on page 2 of http://127.0.0.1:36771/rows','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"http://127.0.0.1:36771/rows","line":null,"key":"page 2, record 3","content":"{\"n\":6,\"name\":\"näme, \\\"6\\\"\"}"},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}',NULL,'1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":9,"writer":17},4,0,"working",{},{},21,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":8,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},2,{"path":10,"query":11,"page":8,"taken":15,"last":16},"/rows",[12],[13,14],"page","2",1,"mqo8PkRF_P70VlmC",{"odd":18,"even":24},{"path":19,"attempt":15,"bytes":20,"records":8,"columns":21},"/frozen-project/out/routed-odd.csv",41,[22,23],"n","name",{"mapped":25},{"path":26,"attempt":15,"bytes":20,"records":8,"columns":27},"/frozen-project/out/routed-even.csv",[22,23]]','[{"atMs":51.7,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":22.8,"processMs":0,"writeMs":0},{"atMs":56.6,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":3.5,"processMs":0.1,"writeMs":0.8}]');
INSERT INTO step_execution VALUES(22,15,1,NULL,'move','chunk',1,'FAILED','FAILED',1798905198870,1798905198895,8,8,0,4,1,0,0,0,0,'exactly-once',0,0,1.0,378.06318607835254397,NULL,0.2000000000000000111,0.10000000000000000555,1.1000000000000000888,NULL,0,NULL,NULL,0,'a64c38db-bb94-4176-a593-6017ed7f5ece',5,'item 9','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"write","record":null,"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at /batchyard/test/formats/jobs.ts:55:42"}]}',NULL,'1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":9,"writer":11},8,0,"finished",{},{},22,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":8,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},4,{"count":1,"hash":10},"XmcMFiS4lMIBdFBkOqngAL",{"path":12,"attempt":13,"bytes":14,"records":1,"columns":15,"finished":18},"/frozen-project/out/finished.csv.gz",1,143,[16,17],"n","name",{"ready":19,"files":20},true,[21],[22,23],"finished.csv.gz","81@1798905198882.857"]','[{"atMs":9.6,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.1,"processMs":0,"writeMs":0},{"atMs":9.9,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0,"processMs":0,"writeMs":0.4},{"atMs":10.2,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0,"processMs":0,"writeMs":0.2},{"atMs":10.5,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0,"processMs":0,"writeMs":0.3}]');
INSERT INTO step_execution VALUES(23,16,1,NULL,'move','chunk',1,'FAILED','FAILED',1798905198917,1798905198948,4,4,0,2,1,0,0,0,0,'at-least-once',0,1,0.5,141.60144150267350937,NULL,0.2000000000000000111,0.10000000000000000555,18.80000000000000071,NULL,0,NULL,NULL,0,'951654f4-28d2-4800-b67e-fee5dfc591c1',2,'item 5','[]','{"kind":"error","message":"POST http://127.0.0.1:36771/rows answered 403: {}","step":"move","phase":"write","record":null,"errors":[{"name":"FatalError","message":"POST http://127.0.0.1:36771/rows answered 403: {}","stack":"FatalError: POST http://127.0.0.1:36771/rows answered 403: {}\n    at Object.write (/batchyard/engine/io/http/writer.ts:83:13)"}]}',NULL,'1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":9,"writer":-1},4,0,"working",{},{},23,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":8,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},2,{"count":1,"hash":10},"mqo8PkRF_P70VlmC5sLeKT"]','[{"atMs":12,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.1,"processMs":0,"writeMs":0},{"atMs":20.5,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0,"processMs":0.1,"writeMs":11.4}]');
INSERT INTO step_execution VALUES(24,17,1,NULL,'nothing','tasklet',1,'COMPLETED','COMPLETED',1798905198979,1798905198984,0,0,0,1,0,0,0,0,0,'at-least-once',0,1,1.0,NULL,NULL,0.0,0.10000000000000000555,0.0,NULL,0,NULL,NULL,0,'9e45832d-cae5-4368-b8bb-669e11904b6d',1,NULL,'[]',NULL,NULL,'1:[{"records":1,"skips":1,"phase":2,"state":3,"context":4,"stepId":5,"counters":6},0,"done",{},{},24,{"readCount":1,"writeCount":1,"filterCount":1,"commitCount":7,"rollbackCount":1,"readSkipCount":1,"processSkipCount":1,"writeSkipCount":1},1]','[{"atMs":2.5,"chunks":1,"records":0,"skips":0,"retries":0,"readMs":0,"processMs":0.1,"writeMs":0}]');
INSERT INTO step_execution VALUES(25,18,1,NULL,'prepare','tasklet',1,'COMPLETED','COMPLETED',1798905199027,1798905199046,0,0,0,1,0,0,0,0,0,'at-least-once',0,1,1.0,NULL,NULL,0.0,11.499999999999999999,0.0,NULL,0,NULL,NULL,0,'d85bc66e-c605-4573-95c9-9c1aa410b11f',1,NULL,'[]',NULL,NULL,'1:[{"records":1,"skips":1,"phase":2,"state":3,"context":4,"stepId":8,"counters":9},0,"done",{},{"mark":5},{"source":6,"value":7},"2e0afb15fc7096e3b5ba9de046826031469dd105ad687ecfbdf43700f3653a93","8",25,{"readCount":1,"writeCount":1,"filterCount":1,"commitCount":10,"rollbackCount":1,"readSkipCount":1,"processSkipCount":1,"writeSkipCount":1},1]','[{"atMs":14.9,"chunks":1,"records":0,"skips":0,"retries":0,"readMs":0,"processMs":11.5,"writeMs":0}]');
INSERT INTO step_execution VALUES(26,18,2,NULL,'copy','chunk',1,'COMPLETED','COMPLETED',1798905199050,1798905199069,8,8,0,1,0,0,0,0,0,'exactly-once',1,1,1.0,496.32292953617383091,NULL,0.5,0.10000000000000000555,1.6000000000000000888,NULL,0,NULL,NULL,0,'8d35c90e-7f7a-408c-bc42-803e6d50236f',1,'the row after n = 8 in table source','[]',NULL,NULL,'1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":9,"writer":-1},8,0,"working",{},{},26,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":8,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},1,{"rows":1,"after":10},{"n":11},["BigInt","8"]]','[{"atMs":15.7,"chunks":1,"records":8,"skips":0,"retries":0,"readMs":0.5,"processMs":0.1,"writeMs":0.2}]');
INSERT INTO step_execution VALUES(27,18,3,NULL,'verify','tasklet',1,'COMPLETED','COMPLETED',1798905199078,1798905199089,0,0,0,1,0,0,0,0,0,'at-least-once',0,1,1.0,NULL,NULL,0.0,2.5,0.0,NULL,0,NULL,NULL,0,'f7756ef8-d1ab-4534-b041-864210c2f1b1',1,NULL,'[]',NULL,NULL,'1:[{"records":1,"skips":1,"phase":2,"state":3,"context":4,"stepId":5,"counters":6},0,"done",{},{},27,{"readCount":1,"writeCount":1,"filterCount":1,"commitCount":7,"rollbackCount":1,"readSkipCount":1,"processSkipCount":1,"writeSkipCount":1},1]','[{"atMs":5.5,"chunks":1,"records":0,"skips":0,"retries":0,"readMs":0,"processMs":2.5,"writeMs":0}]');
INSERT INTO step_execution VALUES(28,18,4,NULL,'keep-mark','sql',1,'COMPLETED','COMPLETED',1798905199093,1798905199109,0,0,0,1,0,0,0,0,0,'exactly-once',1,1,1.0,NULL,NULL,0.0,0.0,1.1000000000000000888,NULL,0,NULL,NULL,0,'03565e63-5279-496b-8a86-0e9fcc278314',1,NULL,'[]',NULL,NULL,'1:[{"records":1,"skips":1,"phase":2,"state":3,"context":4,"stepId":5,"counters":6},0,"done",{},{},28,{"readCount":1,"writeCount":1,"filterCount":1,"commitCount":7,"rollbackCount":1,"readSkipCount":1,"processSkipCount":1,"writeSkipCount":1},1]','[{"atMs":12.9,"chunks":1,"records":0,"skips":0,"retries":0,"readMs":0,"processMs":0,"writeMs":1.1}]');
INSERT INTO step_execution VALUES(29,19,1,NULL,'prepare','tasklet',1,'COMPLETED','COMPLETED',1798905199140,1798905199157,0,0,0,2,0,0,0,0,0,'at-least-once',0,1,1.0,NULL,NULL,0.0,7.5,0.0,NULL,0,NULL,NULL,0,'10a7cc7b-a722-45d5-8e52-6b25fa91882f',2,NULL,'[]',NULL,NULL,'1:[{"records":1,"skips":1,"phase":2,"state":3,"context":4,"stepId":6,"counters":7},0,"done",{},{"stagingId":5},"850584f6",29,{"readCount":1,"writeCount":1,"filterCount":1,"commitCount":8,"rollbackCount":1,"readSkipCount":1,"processSkipCount":1,"writeSkipCount":1},2]','[{"atMs":5.9,"chunks":1,"records":0,"skips":0,"retries":0,"readMs":0,"processMs":3.5,"writeMs":0},{"atMs":13.4,"chunks":1,"records":0,"skips":0,"retries":0,"readMs":0,"processMs":4,"writeMs":0}]');
INSERT INTO step_execution VALUES(30,19,2,NULL,'copy','chunk',1,'FAILED','FAILED',1798905199162,1798905199190,4,4,0,2,1,0,0,0,0,'exactly-once',1,1,0.5,153.36441263155026604,NULL,0.9000000000000000222,0.2000000000000000111,3.1000000000000000888,NULL,0,NULL,NULL,0,'bfaac1f8-0c0d-4af0-b26d-df0397a687de',2,'the row after n = 4 in table source','[]','{"kind":"error","message":"Table \"batchyard_load_6c1aa50442a9_850584f6\" refused a row with n = ''5'': UNIQUE constraint failed: batchyard_load_6c1aa50442a9_850584f6.n","step":"copy","phase":"write","record":{"number":6,"source":"table source","line":null,"key":"n = 6","content":"{\"digits\":\"5\",\"name\":\"näme, \\\"6\\\"\",\"n\":6}"},"errors":[{"name":"DataError","message":"Table \"batchyard_load_6c1aa50442a9_850584f6\" refused a row with n = ''5'': UNIQUE constraint failed: batchyard_load_6c1aa50442a9_850584f6.n","stack":"DataError: Table \"batchyard_load_6c1aa50442a9_850584f6\" refused a row with n = ''5'': UNIQUE constraint failed: batchyard_load_6c1aa50442a9_850584f6.n\n    at TableChange.explain (/batchyard/engine/io/sql/table-change.ts:77:12)"},{"name":"SqliteError","message":"UNIQUE constraint failed: batchyard_load_6c1aa50442a9_850584f6.n","code":"SQLITE_CONSTRAINT_PRIMARYKEY","stack":"SqliteError: UNIQUE constraint failed: batchyard_load_6c1aa50442a9_850584f6.n\n    at SqliteConnection.executeAll (/batchyard/engine/io/sql/sqlite/connection.ts:112:30)"}]}',NULL,'1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":9,"writer":-1},4,0,"working",{},{},30,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":8,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},2,{"rows":1,"after":10},{"n":11},["BigInt","4"]]','[{"atMs":13.5,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.7,"processMs":0.1,"writeMs":0.2},{"atMs":16.2,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.2,"processMs":0,"writeMs":1.5}]');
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
INSERT INTO log_line VALUES(1,5,11,1798905198232,'info','log','Prepared');
INSERT INTO log_line VALUES(2,18,25,1798905199044,'info','log','This run takes all rows.');
INSERT INTO log_line VALUES(3,18,27,1798905199085,'info','log','8 rows were written and 0 skipped. "risen" has 8.');
INSERT INTO log_line VALUES(4,18,27,1798905199086,'info','log','All 8 rows of the source were read.');
INSERT INTO log_line VALUES(5,19,29,1798905199151,'info','log','digits: A value that is not a whole number is refused.');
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
INSERT INTO hourly_outcome VALUES(1798902000000,'by_lines','FAILED',1);
INSERT INTO hourly_outcome VALUES(1798902000000,'by_keys','FAILED',1);
INSERT INTO hourly_outcome VALUES(1798902000000,'by_values','FAILED',1);
INSERT INTO hourly_outcome VALUES(1798902000000,'staged','FAILED',1);
INSERT INTO hourly_outcome VALUES(1798902000000,'flow','FAILED',1);
INSERT INTO hourly_outcome VALUES(1798902000000,'csv','FAILED',1);
INSERT INTO hourly_outcome VALUES(1798902000000,'tsv.gz','FAILED',1);
INSERT INTO hourly_outcome VALUES(1798902000000,'txt','FAILED',1);
INSERT INTO hourly_outcome VALUES(1798902000000,'jsonl','FAILED',1);
INSERT INTO hourly_outcome VALUES(1798902000000,'json','FAILED',1);
INSERT INTO hourly_outcome VALUES(1798902000000,'xml','FAILED',1);
INSERT INTO hourly_outcome VALUES(1798902000000,'xlsx','FAILED',1);
INSERT INTO hourly_outcome VALUES(1798902000000,'many-files','FAILED',1);
INSERT INTO hourly_outcome VALUES(1798902000000,'pages','FAILED',1);
INSERT INTO hourly_outcome VALUES(1798902000000,'finished','FAILED',1);
INSERT INTO hourly_outcome VALUES(1798902000000,'sent','FAILED',1);
INSERT INTO hourly_outcome VALUES(1798902000000,'identity','COMPLETED',1);
INSERT INTO hourly_outcome VALUES(1798902000000,'copy-table','COMPLETED',1);
INSERT INTO hourly_outcome VALUES(1798902000000,'copy-table','FAILED',1);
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
INSERT INTO schedule VALUES(1,'scheduled','weekly','cron','ann',1798905199219,0,0,1799026200000,1,'{"kind":"cron","cron":"30 2 * * MON","timeZone":"Europe/Berlin","exclude":["12-24"],"missed":"latest","overlap":"wait"}','{"day":"{{date}}","password":"••••••"}','x1M6JqTUkZ6/WRrqoiOS8flCpMNlG5kRjx6oa9nMQPu8AsL/eJk1u5fRwdWnVN11nYHtwhKu2hNX/Ci2Yw==');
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
