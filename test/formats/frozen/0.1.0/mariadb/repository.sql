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
INSERT INTO _prisma_migrations VALUES('cc449a0f-31fc-4c1d-8a3c-15881b17056d','d03eb0d2769d288e4a8e8163c1b800034da4a312bd9828c42a1a24d8bdd15932','2027-01-02 15:53:23','0001_initial',NULL,NULL,'2027-01-02 15:53:23',1);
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
INSERT INTO auth_user VALUES('79358a72-b985-48a4-b0e9-ac6dad533565','ann@example.com','ann@example.com',0,NULL,1798905204682,1798905204682,NULL,'operator','["flow"]');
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
INSERT INTO auth_account VALUES('30482104-d619-4c8e-b735-df0ae88e171e','79358a72-b985-48a4-b0e9-ac6dad533565','credential','79358a72-b985-48a4-b0e9-ac6dad533565','49e8bbf5a12b306f439ea7635189862d:b9ae0fea180c8e44b8b0720d1b07b21cad122f0c9861529beb617f479775dc6effa789de1cf1d82876ec613531ff0a3b5cfc3404e7a01020e3d4c5c33aca5e53',NULL,NULL,NULL,NULL,NULL,NULL,1798905204682,1798905204682);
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
INSERT INTO api_token VALUES('28d3ed11-5544-4e56-bc86-b9893a1138f3','ann','83393ba48a92f85ec0ca8711daebfe3052fb07f0745d6e2674eefd72bfa44e92','viewer','null','ann',1798905204688,32472144000000,NULL);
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
INSERT INTO audit_entry VALUES(1,1798905204679,'ann','library',NULL,'add-user','done',NULL,NULL,'ann@example.com as operator of flow');
INSERT INTO audit_entry VALUES(2,1798905204689,'ann','library',NULL,'create-token','done',NULL,NULL,'ann as viewer, until 2027-04-02');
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
INSERT INTO installation VALUES(1,'d9c17eb5-421a-4510-95ae-148bec21aa2b');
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
INSERT INTO job_instance VALUES(6,'identity','64bf581414f23bc3afaca8af6f97f5e906e5adea5c89e5bdd2c187f02bd993be',1);
INSERT INTO job_instance VALUES(7,'copy-table','b2b0a981087a4a47e8901b6a6514729caa490b0e5d089decb49a695bf84c9464',1);
INSERT INTO job_instance VALUES(8,'copy-table','12ce5b4c6274327c350abce3459db97039ed71b319be23fbfeec41dbebb609ba',1);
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
INSERT INTO job_execution VALUES(1,1,'by_lines',1,1,1,'FAILED','FAILED','ann','library',1798905203293,1798905203301,1798905203480,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',5,5,0,'In lines #: Broken on purpose.',NULL,'{}','[]','[]','[]','{"kind":"error","message":"In lines 6-9: Broken on purpose.","step":"move","phase":"process","record":{"number":2,"source":"in/rows.csv","line":7,"key":null,"content":"6,\"näme, \"\"6\"\"\""},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}],"partition":"lines 6-9"}',NULL,'{}','[]','{"start":"move","nodes":[{"name":"move","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":2},{},["Map"]]');
INSERT INTO job_execution VALUES(2,2,'by_keys',1,1,1,'FAILED','FAILED','ann','library',1798905203502,1798905203510,1798905203694,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',5,5,0,'In partition1: Broken on purpose.',NULL,'{}','[]','[]','[]','{"kind":"error","message":"In partition1: Broken on purpose.","step":"move","phase":"process","record":{"number":2,"source":"table source","line":null,"key":"at = 2027-01-05 10:00:00.123451, id = 9007199254740998, bytes = 0x00ff","content":"{\"n\":6,\"digits\":\"5\",\"name\":\"näme, \\\"6\\\"\",\"at\":\"2027-01-05T10:00:00.123451\",\"id\":\"9007199254740998\",\"bytes\":{\"type\":\"Buffer\",\"data\":[0,255]}}"},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}],"partition":"partition1"}',NULL,'{}','[]','{"start":"move","nodes":[{"name":"move","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":2},{},["Map"]]');
INSERT INTO job_execution VALUES(3,3,'by_values',1,1,1,'FAILED','FAILED','ann','library',1798905203705,1798905203709,1798905203832,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',6,6,0,'In even: Broken on purpose.',NULL,'{}','[]','[]','[]','{"kind":"error","message":"In even: Broken on purpose.","step":"move","phase":"process","record":{"number":3,"source":"input","line":null,"key":null,"content":"{\"n\":6,\"name\":\"näme, \\\"6\\\"\"}"},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}],"partition":"even"}',NULL,'{}','[]','{"start":"move","nodes":[{"name":"move","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":2},{},["Map"]]');
INSERT INTO job_execution VALUES(4,4,'staged',1,1,1,'FAILED','FAILED','ann','library',1798905203842,1798905203856,1798905203926,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',4,4,0,'Broken on purpose.',NULL,'{}','[]','[]','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/rows.csv","line":7,"key":null,"content":"6,\"näme, \"\"6\"\"\""},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}',NULL,'{}','[]','{"start":"move","nodes":[{"name":"move","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":2},{},["Map"]]');
INSERT INTO job_execution VALUES(5,5,'flow',1,1,1,'FAILED','FAILED','ann','library',1798905203939,1798905203946,1798905204088,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',3,3,1,'Broken on purpose.',NULL,'{"day":"2027-01-05","password":"••••••"}','["day"]','[]','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/flawed.csv","line":7,"key":null,"content":"6,\"näme, \"\"6\"\"\""},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at /batchyard/test/formats/jobs.ts:55:42"}]}','JzLezl8PPEF2S3vV5CxuBa3HGa5vKFBlkU8LG5N5OE0yJk8tacvR4pTs0LukkkB6HRNGcb9e4B7HghfPzA==','{}','[{"kind":"decided","step":"choose","visit":1,"exitCode":"LOAD"}]','{"start":"prepare","nodes":[{"name":"prepare","kind":"tasklet","flow":null,"start":null,"job":null,"transitions":[],"next":"choose","allowStartIfComplete":false},{"name":"choose","kind":"decide","flow":null,"start":null,"job":null,"transitions":[{"pattern":"ASKED_AGAIN","to":{"type":"fail"}},{"pattern":"LOAD","to":{"type":"step","name":"move"}}],"next":null,"allowStartIfComplete":false},{"name":"move","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":"check","allowStartIfComplete":false},{"name":"check","kind":"tasklet","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":23},{"kept":2},{"text":3,"numbers":4,"nothing":7,"date":9,"map":10,"bytes":15,"bare":21},"é\u0000\"\n😀",[5,-6,-3,-5,6],1.5,["BigInt","1180591620717411303424"],[8,-1],null,["Date","2027-01-05T10:00:00.123Z"],["Map",11,12],["BigInt","1"],["Set",13,14],"a",true,[16,19],["Buffer",17],[18],"YWI=",["Uint8Array",20],["ArrayBuffer","AP8="],["null","a",22],1,["Map",24,25],"kept",{"stepId":26,"checkpointId":27},11,"2d59370e-9c99-4658-b292-48ced8eb656d"]');
INSERT INTO job_execution VALUES(6,6,'identity',1,1,1,'COMPLETED','COMPLETED','ann','library',1798905204114,1798905204123,1798905204147,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',0,0,0,NULL,NULL,'{"text":"März \"1\"","number":1.5,"id":"9007199254740993","flag":true,"at":"2027-01-05T08:00:00.000Z","list":["b","a"],"nested":{"z":1,"a":null},"url":"postgres://ann:••••••@db.example/shop"}','["text","number","id","flag","at","list","nested","url","absent"]','[]','[]',NULL,'2DpBC1nhO9dvA0LQ6rQd0fr9CYJR6soq9r9cDwX/Xz5qBmuHCGpYNWg9/Ked+//FR79wCqBiVp0v1ROT/6lMTgnyKLmsIJ3w3IbU9F2Zv0JIB2Q=','{}','[]','{"start":"nothing","nodes":[{"name":"nothing","kind":"tasklet","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":2},{},["Map"]]');
INSERT INTO job_execution VALUES(7,7,'copy-table',1,1,1,'COMPLETED','COMPLETED','ann','library',1798905204162,1798905204171,1798905204353,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',8,8,0,NULL,NULL,'{"from":"db","fromTable":"source","key":["n"],"to":"db","toTable":"risen","mode":"upsert","create":false,"round":false,"columns":["n","name"],"skipLimit":0,"chunkSize":5000,"incremental":"n","overlap":0,"partitions":1,"verify":"counts"}','["from","fromTable","where","key","to","toTable","mode","columns","incremental"]','[]','[]',NULL,NULL,'{}','[{"kind":"decided","step":"finish","visit":1,"exitCode":"MARK"}]','{"start":"prepare","nodes":[{"name":"prepare","kind":"tasklet","flow":null,"start":null,"job":null,"transitions":[],"next":"copy","allowStartIfComplete":false},{"name":"copy","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":"verify","allowStartIfComplete":false},{"name":"verify","kind":"tasklet","flow":null,"start":null,"job":null,"transitions":[],"next":"finish","allowStartIfComplete":false},{"name":"finish","kind":"decide","flow":null,"start":null,"job":null,"transitions":[{"pattern":"REPLACE","to":{"type":"step","name":"replace"}},{"pattern":"DONE","to":{"type":"end"}},{"pattern":"MARK","to":{"type":"step","name":"keep-mark"}}],"next":null,"allowStartIfComplete":false},{"name":"replace","kind":"sql","flow":null,"start":null,"job":null,"transitions":[{"pattern":"COMPLETED","to":{"type":"step","name":"tidy"}}],"next":null,"allowStartIfComplete":false},{"name":"keep-mark","kind":"sql","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false},{"name":"tidy","kind":"tasklet","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":5},{"mark":2},{"source":3,"value":4},"68ef7627f86a088814d0cf52e8a54ad03ebdaf2d946be03599d401540eeba604","8",["Map",6,7],"mark",{"stepId":8,"checkpointId":9},14,"4c98e65a-2926-4240-b008-719052b790fd"]');
INSERT INTO job_execution VALUES(8,8,'copy-table',1,1,1,'FAILED','FAILED','ann','library',1798905204368,1798905204385,1798905204553,NULL,NULL,1,'1 host',NULL,0,0,0,0,NULL,0,NULL,'',4,4,0,'Table "batchyard_load_6c1aa50442a9_047f31ad" refused a row with n = "…": Duplicate entry "…" for key "…"',NULL,'{"from":"db","fromTable":"source","key":["n"],"to":"db","toTable":"replaced","mode":"replace","create":false,"round":false,"columns":["digits as n","name"],"skipLimit":0,"chunkSize":2,"partitions":1,"verify":"counts"}','["from","fromTable","where","key","to","toTable","mode","columns","incremental"]','[]','[]','{"kind":"error","message":"Table \"batchyard_load_6c1aa50442a9_047f31ad\" refused a row with n = ''5'': Duplicate entry ''5'' for key ''PRIMARY''","step":"copy","phase":"write","record":{"number":6,"source":"table source","line":null,"key":"n = 6","content":"{\"digits\":\"5\",\"name\":\"näme, \\\"6\\\"\",\"n\":6}"},"errors":[{"name":"DataError","message":"Table \"batchyard_load_6c1aa50442a9_047f31ad\" refused a row with n = ''5'': Duplicate entry ''5'' for key ''PRIMARY''","stack":"DataError: Table \"batchyard_load_6c1aa50442a9_047f31ad\" refused a row with n = ''5'': Duplicate entry ''5'' for key ''PRIMARY''\n    at TableChange.explain (/batchyard/engine/io/sql/table-change.ts:77:12)"},{"name":"Error","message":"Duplicate entry ''5'' for key ''PRIMARY''","code":"ER_DUP_ENTRY","stack":"Error: Duplicate entry ''5'' for key ''PRIMARY''\n    at Packet.asError (/batchyard/node_modules/mysql2/lib/packets/packet.js:1059:17)"}]}',NULL,'{}','[]','{"start":"prepare","nodes":[{"name":"prepare","kind":"tasklet","flow":null,"start":null,"job":null,"transitions":[],"next":"copy","allowStartIfComplete":false},{"name":"copy","kind":"chunk","flow":null,"start":null,"job":null,"transitions":[],"next":"verify","allowStartIfComplete":false},{"name":"verify","kind":"tasklet","flow":null,"start":null,"job":null,"transitions":[],"next":"finish","allowStartIfComplete":false},{"name":"finish","kind":"decide","flow":null,"start":null,"job":null,"transitions":[{"pattern":"REPLACE","to":{"type":"step","name":"replace"}},{"pattern":"DONE","to":{"type":"end"}},{"pattern":"MARK","to":{"type":"step","name":"keep-mark"}}],"next":null,"allowStartIfComplete":false},{"name":"replace","kind":"sql","flow":null,"start":null,"job":null,"transitions":[{"pattern":"COMPLETED","to":{"type":"step","name":"tidy"}}],"next":null,"allowStartIfComplete":false},{"name":"keep-mark","kind":"sql","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false},{"name":"tidy","kind":"tasklet","flow":null,"start":null,"job":null,"transitions":[],"next":null,"allowStartIfComplete":false}],"undo":null}','[{"values":1,"changes":3},{"stagingId":2},"047f31ad",["Map",4,5],"stagingId",{"stepId":6,"checkpointId":7},18,"deca4680-2c38-4afe-8c82-b2aac1fdf6df"]');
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
INSERT INTO execution_parameter VALUES(5,'day','2027-01-05','flow','ann',1798905203939);
INSERT INTO execution_parameter VALUES(6,'text','März "1"','identity','ann',1798905204114);
INSERT INTO execution_parameter VALUES(6,'number','1.5','identity','ann',1798905204114);
INSERT INTO execution_parameter VALUES(6,'id','9007199254740993','identity','ann',1798905204114);
INSERT INTO execution_parameter VALUES(6,'flag','true','identity','ann',1798905204114);
INSERT INTO execution_parameter VALUES(6,'at','2027-01-05T08:00:00.000Z','identity','ann',1798905204114);
INSERT INTO execution_parameter VALUES(6,'list','["b","a"]','identity','ann',1798905204114);
INSERT INTO execution_parameter VALUES(6,'nested','{"z":1,"a":null}','identity','ann',1798905204114);
INSERT INTO execution_parameter VALUES(6,'url','postgres://ann:••••••@db.example/shop','identity','ann',1798905204114);
INSERT INTO execution_parameter VALUES(7,'from','db','copy-table','ann',1798905204162);
INSERT INTO execution_parameter VALUES(7,'fromTable','source','copy-table','ann',1798905204162);
INSERT INTO execution_parameter VALUES(7,'key','["n"]','copy-table','ann',1798905204162);
INSERT INTO execution_parameter VALUES(7,'to','db','copy-table','ann',1798905204162);
INSERT INTO execution_parameter VALUES(7,'toTable','risen','copy-table','ann',1798905204162);
INSERT INTO execution_parameter VALUES(7,'mode','upsert','copy-table','ann',1798905204162);
INSERT INTO execution_parameter VALUES(7,'create','false','copy-table','ann',1798905204162);
INSERT INTO execution_parameter VALUES(7,'round','false','copy-table','ann',1798905204162);
INSERT INTO execution_parameter VALUES(7,'columns','["n","name"]','copy-table','ann',1798905204162);
INSERT INTO execution_parameter VALUES(7,'skipLimit','0','copy-table','ann',1798905204162);
INSERT INTO execution_parameter VALUES(7,'chunkSize','5000','copy-table','ann',1798905204162);
INSERT INTO execution_parameter VALUES(7,'incremental','n','copy-table','ann',1798905204162);
INSERT INTO execution_parameter VALUES(7,'overlap','0','copy-table','ann',1798905204162);
INSERT INTO execution_parameter VALUES(7,'partitions','1','copy-table','ann',1798905204162);
INSERT INTO execution_parameter VALUES(7,'verify','counts','copy-table','ann',1798905204162);
INSERT INTO execution_parameter VALUES(8,'from','db','copy-table','ann',1798905204368);
INSERT INTO execution_parameter VALUES(8,'fromTable','source','copy-table','ann',1798905204368);
INSERT INTO execution_parameter VALUES(8,'key','["n"]','copy-table','ann',1798905204368);
INSERT INTO execution_parameter VALUES(8,'to','db','copy-table','ann',1798905204368);
INSERT INTO execution_parameter VALUES(8,'toTable','replaced','copy-table','ann',1798905204368);
INSERT INTO execution_parameter VALUES(8,'mode','replace','copy-table','ann',1798905204368);
INSERT INTO execution_parameter VALUES(8,'create','false','copy-table','ann',1798905204368);
INSERT INTO execution_parameter VALUES(8,'round','false','copy-table','ann',1798905204368);
INSERT INTO execution_parameter VALUES(8,'columns','["digits as n","name"]','copy-table','ann',1798905204368);
INSERT INTO execution_parameter VALUES(8,'skipLimit','0','copy-table','ann',1798905204368);
INSERT INTO execution_parameter VALUES(8,'chunkSize','2','copy-table','ann',1798905204368);
INSERT INTO execution_parameter VALUES(8,'partitions','1','copy-table','ann',1798905204368);
INSERT INTO execution_parameter VALUES(8,'verify','counts','copy-table','ann',1798905204368);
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
INSERT INTO step_execution VALUES(1,1,1,NULL,'move','chunk',1,'FAILED','FAILED',1798905203311,1798905203474,5,5,0,5,1,0,0,0,0,'exactly-once',0,1,0.625,31.413753812208426551,NULL,0.8000000000000000444,0.10000000000000000555,16.600000000000001421,NULL,2,NULL,NULL,0,'27f10a03-5a7e-4eb3-9e3b-5e063d3296d0',1,NULL,'[]','{"kind":"error","message":"In lines 6-9: Broken on purpose.","step":"move","phase":"process","record":{"number":2,"source":"in/rows.csv","line":7,"key":null,"content":"6,\"näme, \"\"6\"\"\""},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}],"partition":"lines 6-9"}',NULL,'1:[{"records":1,"skips":1,"phase":2,"state":3,"context":4,"stepId":5,"counters":6,"plan":7},0,"working",{},{},1,{"readCount":1,"writeCount":1,"filterCount":1,"commitCount":1,"rollbackCount":1,"readSkipCount":1,"processSkipCount":1,"writeSkipCount":1},[8,21],{"name":9,"position":10,"checkpointId":20},"lines 2-5",{"offset":11,"fingerprint":12,"line":13,"records":1,"range":14},7,725834318,2,{"from":13,"to":15,"file":16},6,{"stamp":17,"fingerprint":18,"endLine":19},"143,10895703,1798905203206856998,1798905203214856998",4062578413,10,"3c8e549f-5626-44fe-8cb8-59c0d04eaa03",{"name":22,"position":23,"checkpointId":27},"lines 6-9",{"offset":24,"fingerprint":25,"line":15,"records":1,"range":26},75,58102948,{"from":15,"to":19,"file":16},"6b14fcb8-aab4-48e2-90cd-333b597c1923"]','[{"atMs":157.3,"chunks":5,"records":5,"skips":0,"retries":0,"readMs":0.8,"processMs":0.1,"writeMs":16.6}]');
INSERT INTO step_execution VALUES(2,1,-1,1,'move:lines 2-5','chunk',1,'COMPLETED','COMPLETED',1798905203331,1798905203403,4,4,0,4,0,0,0,0,0,'exactly-once',1,1,1.0,60.303901511667660885,NULL,0.5,0.10000000000000000555,13.0,NULL,0,NULL,NULL,0,'3c8e549f-5626-44fe-8cb8-59c0d04eaa03',4,'line 6 of in/rows.csv','[]',NULL,'[{"name":1,"index":2,"count":3,"value":-1},"lines 2-5",0,2]','1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":8,"writer":-1},4,0,"working",{},{},2,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":1,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},{"offset":9,"fingerprint":10,"line":11,"records":1,"range":12},75,58102948,6,{"from":6,"to":11,"file":13},{"stamp":14,"fingerprint":15,"endLine":16},"143,10895703,1798905203206856998,1798905203214856998",4062578413,10]','[{"atMs":57.2,"chunks":1,"records":1,"skips":0,"retries":0,"readMs":0.2,"processMs":0.1,"writeMs":0.4},{"atMs":60.7,"chunks":1,"records":1,"skips":0,"retries":0,"readMs":0.1,"processMs":0,"writeMs":4.9},{"atMs":63.5,"chunks":1,"records":1,"skips":0,"retries":0,"readMs":0.1,"processMs":0,"writeMs":3},{"atMs":65.9,"chunks":1,"records":1,"skips":0,"retries":0,"readMs":0,"processMs":0,"writeMs":2.5}]');
INSERT INTO step_execution VALUES(3,1,-2,1,'move:lines 6-9','chunk',1,'FAILED','FAILED',1798905203424,1798905203459,1,1,0,1,1,0,0,0,0,'exactly-once',1,1,0.25,33.575452637391535403,NULL,0.29999999999999998889,0.0,3.6000000000000000888,NULL,0,NULL,NULL,0,'6b14fcb8-aab4-48e2-90cd-333b597c1923',1,'line 7 of in/rows.csv','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":2,"source":"in/rows.csv","line":7,"key":null,"content":"6,\"näme, \"\"6\"\"\""},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}','[{"name":1,"index":2,"count":3,"value":-1},"lines 6-9",1,2]','1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":8,"writer":-1},1,0,"working",{},{},3,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":1,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},{"offset":9,"fingerprint":10,"line":11,"records":1,"range":12},92,3847393428,7,{"from":13,"to":14,"file":15},6,10,{"stamp":16,"fingerprint":17,"endLine":14},"143,10895703,1798905203206856998,1798905203214856998",4062578413]','[{"atMs":29.3,"chunks":1,"records":1,"skips":0,"retries":0,"readMs":0.3,"processMs":0,"writeMs":0.4}]');
INSERT INTO step_execution VALUES(4,2,1,NULL,'move','chunk',1,'FAILED','FAILED',1798905203517,1798905203687,5,5,0,5,1,0,0,0,0,'exactly-once',0,1,0.625,30.27825553332553099,NULL,3.8000000000000002664,0.10000000000000000555,16.699999999999999289,NULL,2,NULL,NULL,0,'ae1d2f13-7237-413c-83bf-a56bfe3ac7a2',1,NULL,'[]','{"kind":"error","message":"In partition1: Broken on purpose.","step":"move","phase":"process","record":{"number":2,"source":"table source","line":null,"key":"at = 2027-01-05 10:00:00.123451, id = 9007199254740998, bytes = 0x00ff","content":"{\"n\":6,\"digits\":\"5\",\"name\":\"näme, \\\"6\\\"\",\"at\":\"2027-01-05T10:00:00.123451\",\"id\":\"9007199254740998\",\"bytes\":{\"type\":\"Buffer\",\"data\":[0,255]}}"},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}],"partition":"partition1"}',NULL,'1:[{"records":1,"skips":1,"phase":2,"state":3,"context":4,"stepId":5,"counters":6,"plan":7},0,"working",{},{},4,{"readCount":1,"writeCount":1,"filterCount":1,"commitCount":1,"rollbackCount":1,"readSkipCount":1,"processSkipCount":1,"writeSkipCount":1},[8,17],{"position":9,"name":15,"checkpointId":16},{"rows":1,"share":5,"upTo":10},{"at":11,"id":12,"bytes":13},"2027-01-05 10:00:00.123451","9007199254740996",["Uint8Array",14],["ArrayBuffer","AP8="],"partition0","af296731-cd51-4e77-903e-a378d5053ff5",{"position":18,"name":19,"checkpointId":20},{"after":10,"rows":1,"share":5},"partition1","f903a155-9e5a-4d1e-abbd-b1489d4870c0"]','[{"atMs":163.1,"chunks":5,"records":5,"skips":0,"retries":0,"readMs":3.8,"processMs":0.1,"writeMs":16.7}]');
INSERT INTO step_execution VALUES(5,2,-1,4,'move:partition0','chunk',1,'COMPLETED','COMPLETED',1798905203573,1798905203628,4,4,0,4,0,0,0,0,0,'exactly-once',1,1,1.0,80.138307499381355118,NULL,2.2000000000000001776,0.10000000000000000555,14.0,NULL,0,NULL,NULL,0,'af296731-cd51-4e77-903e-a378d5053ff5',4,'the row after at = 2027-01-05 10:00:00.123451, id = 9007199254740996, bytes = 0x00ff in table source','[]',NULL,'[{"name":1,"index":2,"count":3,"value":-1},"partition0",0,2]','1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":8,"writer":-1},4,0,"working",{},{},5,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":1,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},{"rows":1,"share":1,"upTo":9,"after":14},{"at":10,"id":11,"bytes":12},"2027-01-05 10:00:00.123451","9007199254740996",["Uint8Array",13],["ArrayBuffer","AP8="],{"at":10,"id":11,"bytes":15},["Uint8Array",16],["ArrayBuffer","AP8="]]','[{"atMs":39.6,"chunks":1,"records":1,"skips":0,"retries":0,"readMs":2,"processMs":0.1,"writeMs":0.5},{"atMs":42.7,"chunks":1,"records":1,"skips":0,"retries":0,"readMs":0.1,"processMs":0,"writeMs":4.7},{"atMs":46.5,"chunks":1,"records":1,"skips":0,"retries":0,"readMs":0.1,"processMs":0,"writeMs":2.7},{"atMs":49.4,"chunks":1,"records":1,"skips":0,"retries":0,"readMs":0,"processMs":0,"writeMs":3.8}]');
INSERT INTO step_execution VALUES(6,2,-2,4,'move:partition1','chunk',1,'FAILED','FAILED',1798905203633,1798905203676,1,1,0,1,1,0,0,0,0,'exactly-once',1,1,0.25,26.892953298612198409,NULL,1.6000000000000000888,0.0,2.7000000000000001776,NULL,0,NULL,NULL,0,'f903a155-9e5a-4d1e-abbd-b1489d4870c0',1,'the row after at = 2027-01-05 10:00:00.123451, id = 9007199254740997, bytes = 0x00ff in table source','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":2,"source":"table source","line":null,"key":"at = 2027-01-05 10:00:00.123451, id = 9007199254740998, bytes = 0x00ff","content":"{\"n\":6,\"digits\":\"5\",\"name\":\"näme, \\\"6\\\"\",\"at\":\"2027-01-05T10:00:00.123451\",\"id\":\"9007199254740998\",\"bytes\":{\"type\":\"Buffer\",\"data\":[0,255]}}"},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}','[{"name":1,"index":2,"count":3,"value":-1},"partition1",1,2]','1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":8,"writer":-1},1,0,"working",{},{},6,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":1,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},{"after":9,"rows":1,"share":14},{"at":10,"id":11,"bytes":12},"2027-01-05 10:00:00.123451","9007199254740997",["Uint8Array",13],["ArrayBuffer","AP8="],4]','[{"atMs":36.6,"chunks":1,"records":1,"skips":0,"retries":0,"readMs":1.6,"processMs":0,"writeMs":0.4}]');
INSERT INTO step_execution VALUES(7,3,1,NULL,'move','chunk',1,'FAILED','FAILED',1798905203716,1798905203826,6,6,0,3,1,0,0,0,0,'exactly-once',0,1,0.75,56.003563842789183977,NULL,0.5,0.10000000000000000555,9.3999999999999985789,NULL,2,NULL,NULL,0,'0a02e698-6c8a-4e7e-be3c-282970f36576',1,NULL,'[]','{"kind":"error","message":"In even: Broken on purpose.","step":"move","phase":"process","record":{"number":3,"source":"input","line":null,"key":null,"content":"{\"n\":6,\"name\":\"näme, \\\"6\\\"\"}"},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}],"partition":"even"}',NULL,'1:[{"records":1,"skips":1,"phase":2,"state":3,"context":4,"stepId":5,"counters":6,"plan":7},0,"working",{},{},7,{"readCount":1,"writeCount":1,"filterCount":1,"commitCount":1,"rollbackCount":1,"readSkipCount":1,"processSkipCount":1,"writeSkipCount":1},[8,12],{"name":9,"value":10,"checkpointId":11},"odd",["BigInt","1"],"d66881e3-f1ff-4db8-9f24-792985fbc816",{"name":13,"value":14,"checkpointId":15},"even",["BigInt","0"],"836cc53b-257f-444a-bbfa-fa85a5d65b63"]','[{"atMs":104.6,"chunks":3,"records":6,"skips":0,"retries":0,"readMs":0.5,"processMs":0.1,"writeMs":9.4}]');
INSERT INTO step_execution VALUES(8,3,-1,7,'move:odd','chunk',1,'COMPLETED','COMPLETED',1798905203731,1798905203771,4,4,0,2,0,0,0,0,0,'exactly-once',1,1,1.0,118.39561860437810025,NULL,0.29999999999999998889,0.10000000000000000555,6.0999999999999996447,NULL,0,NULL,NULL,0,'d66881e3-f1ff-4db8-9f24-792985fbc816',2,'item 5','[]',NULL,'[{"name":1,"index":2,"count":3,"value":4},"odd",0,2,["BigInt","1"]]','1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":9,"writer":-1},4,0,"working",{},{},8,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":8,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},2,{"count":1,"hash":10},"UckZK4FyVMVqe2GT2qd7u4"]','[{"atMs":30.6,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.2,"processMs":0.1,"writeMs":0.4},{"atMs":33.4,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0,"processMs":0,"writeMs":3.5}]');
INSERT INTO step_execution VALUES(9,3,-2,7,'move:even','chunk',1,'FAILED','FAILED',1798905203780,1798905203812,2,2,0,1,1,0,0,0,0,'exactly-once',1,1,0.5,73.176649199522643129,NULL,0.2000000000000000111,0.0,3.2999999999999998223,NULL,0,NULL,NULL,0,'836cc53b-257f-444a-bbfa-fa85a5d65b63',1,'item 3','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":3,"source":"input","line":null,"key":null,"content":"{\"n\":6,\"name\":\"näme, \\\"6\\\"\"}"},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}','[{"name":1,"index":2,"count":3,"value":4},"even",1,2,["BigInt","0"]]','1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":9,"writer":-1},2,0,"working",{},{},9,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":8,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},1,{"count":1,"hash":10},"mqo8PkRF_P70VlmC5sLeKT"]','[{"atMs":26.9,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.2,"processMs":0,"writeMs":0.4}]');
INSERT INTO step_execution VALUES(10,4,1,NULL,'move','chunk',1,'FAILED','FAILED',1798905203863,1798905203920,4,4,0,2,1,0,0,0,0,'exactly-once',1,0,0.5244755244755244794,74.752671908110698952,NULL,0.29999999999999998889,0.10000000000000000555,15.80000000000000071,NULL,0,NULL,NULL,0,'ef126d35-1874-41b9-b64f-e73ce4cdba5f',2,'line 6 of in/rows.csv','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/rows.csv","line":7,"key":null,"content":"6,\"näme, \"\"6\"\"\""},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at Object.run (/batchyard/test/formats/jobs.ts:55:42)"}]}',NULL,'1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":9,"writer":13},4,0,"working",{},{},10,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":8,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},2,{"offset":10,"fingerprint":11,"line":12,"records":1},75,58102948,6,{"1":8,"2":8}]','[{"atMs":44.5,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.2,"processMs":0,"writeMs":0},{"atMs":52.3,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.1,"processMs":0,"writeMs":8.3}]');
INSERT INTO step_execution VALUES(11,5,1,NULL,'prepare','tasklet',1,'COMPLETED','COMPLETED',1798905203953,1798905203963,0,0,0,1,0,0,0,0,0,'at-least-once',0,1,1.0,NULL,NULL,0.0,0.2000000000000000111,0.0,NULL,0,NULL,NULL,0,'2d59370e-9c99-4658-b292-48ced8eb656d',1,NULL,'[]',NULL,NULL,'1:[{"records":1,"skips":1,"phase":2,"state":3,"context":4,"stepId":26,"counters":27},0,"done",{},{"kept":5},{"text":6,"numbers":7,"nothing":10,"date":12,"map":13,"bytes":18,"bare":24},"é\u0000\"\n😀",[8,-6,-3,-5,9],1.5,["BigInt","1180591620717411303424"],[11,-1],null,["Date","2027-01-05T10:00:00.123Z"],["Map",14,15],["BigInt","1"],["Set",16,17],"a",true,[19,22],["Buffer",20],[21],"YWI=",["Uint8Array",23],["ArrayBuffer","AP8="],["null","a",25],1,11,{"readCount":1,"writeCount":1,"filterCount":1,"commitCount":25,"rollbackCount":1,"readSkipCount":1,"processSkipCount":1,"writeSkipCount":1}]','[{"atMs":4.3,"chunks":1,"records":0,"skips":0,"retries":0,"readMs":0,"processMs":0.2,"writeMs":0}]');
INSERT INTO step_execution VALUES(12,5,2,NULL,'move','chunk',1,'FAILED','FAILED',1798905203971,1798905204081,3,3,0,2,1,1,0,0,0,'exactly-once',1,1,0.53103448275862064065,38.747306928974182937,NULL,1.3999999999999999111,0.4000000000000000222,40.700000000000002842,NULL,0,NULL,NULL,0,'097e0407-034e-4c69-934b-a60277d175af',2,'line 6 of in/flawed.csv','[]','{"kind":"error","message":"Broken on purpose.","step":"move","phase":"process","record":{"number":6,"source":"in/flawed.csv","line":7,"key":null,"content":"6,\"näme, \"\"6\"\"\""},"errors":[{"name":"FatalError","message":"Broken on purpose.","stack":"FatalError: Broken on purpose.\n    at /batchyard/test/formats/jobs.ts:55:42"}]}',NULL,'1:[{"records":1,"skips":2,"phase":3,"state":4,"context":6,"stepId":7,"counters":8,"reader":12,"writer":-1},4,1,"working",{"sum":5},["BigInt","8"],{},12,{"readCount":9,"writeCount":9,"filterCount":10,"commitCount":11,"rollbackCount":10,"readSkipCount":2,"processSkipCount":10,"writeSkipCount":10},3,0,2,{"offset":13,"fingerprint":14,"line":15,"records":1},77,2626943910,6]','[{"atMs":97.6,"chunks":1,"records":2,"skips":1,"retries":0,"readMs":1.2,"processMs":0.4,"writeMs":11.3},{"atMs":102.3,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.2,"processMs":0,"writeMs":26.3}]');
INSERT INTO step_execution VALUES(13,6,1,NULL,'nothing','tasklet',1,'COMPLETED','COMPLETED',1798905204134,1798905204142,0,0,0,1,0,0,0,0,0,'at-least-once',0,1,1.0,NULL,NULL,0.0,0.0,0.0,NULL,0,NULL,NULL,0,'f1a3d052-64c3-4349-ab5e-2d16b92261c6',1,NULL,'[]',NULL,NULL,'1:[{"records":1,"skips":1,"phase":2,"state":3,"context":4,"stepId":5,"counters":6},0,"done",{},{},13,{"readCount":1,"writeCount":1,"filterCount":1,"commitCount":7,"rollbackCount":1,"readSkipCount":1,"processSkipCount":1,"writeSkipCount":1},1]','[{"atMs":3.9,"chunks":1,"records":0,"skips":0,"retries":0,"readMs":0,"processMs":0,"writeMs":0}]');
INSERT INTO step_execution VALUES(14,7,1,NULL,'prepare','tasklet',1,'COMPLETED','COMPLETED',1798905204177,1798905204227,0,0,0,1,0,0,0,0,0,'at-least-once',0,1,1.0,NULL,NULL,0.0,40.899999999999998578,0.0,NULL,0,NULL,NULL,0,'4c98e65a-2926-4240-b008-719052b790fd',1,NULL,'[]',NULL,NULL,'1:[{"records":1,"skips":1,"phase":2,"state":3,"context":4,"stepId":8,"counters":9},0,"done",{},{"mark":5},{"source":6,"value":7},"68ef7627f86a088814d0cf52e8a54ad03ebdaf2d946be03599d401540eeba604","8",14,{"readCount":1,"writeCount":1,"filterCount":1,"commitCount":10,"rollbackCount":1,"readSkipCount":1,"processSkipCount":1,"writeSkipCount":1},1]','[{"atMs":44.2,"chunks":1,"records":0,"skips":0,"retries":0,"readMs":0,"processMs":40.9,"writeMs":0}]');
INSERT INTO step_execution VALUES(15,7,2,NULL,'copy','chunk',1,'COMPLETED','COMPLETED',1798905204232,1798905204282,8,8,0,1,0,0,0,0,0,'exactly-once',1,1,1.0,172.22246656284454502,NULL,1.3000000000000000444,0.10000000000000000555,4.0,NULL,0,NULL,NULL,0,'2f0d3e30-154f-4472-b950-2ae224a72578',1,'the row after n = 8 in table source','[]',NULL,NULL,'1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":9,"writer":-1},8,0,"working",{},{},15,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":8,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},1,{"rows":1,"after":10},{"n":1}]','[{"atMs":45.8,"chunks":1,"records":8,"skips":0,"retries":0,"readMs":1.3,"processMs":0.1,"writeMs":0.5}]');
INSERT INTO step_execution VALUES(16,7,3,NULL,'verify','tasklet',1,'COMPLETED','COMPLETED',1798905204291,1798905204313,0,0,0,1,0,0,0,0,0,'at-least-once',0,1,1.0,NULL,NULL,0.0,11.900000000000000355,0.0,NULL,0,NULL,NULL,0,'44792458-30a8-4f8d-b76d-920de76c0e0a',1,NULL,'[]',NULL,NULL,'1:[{"records":1,"skips":1,"phase":2,"state":3,"context":4,"stepId":5,"counters":6},0,"done",{},{},16,{"readCount":1,"writeCount":1,"filterCount":1,"commitCount":7,"rollbackCount":1,"readSkipCount":1,"processSkipCount":1,"writeSkipCount":1},1]','[{"atMs":16,"chunks":1,"records":0,"skips":0,"retries":0,"readMs":0,"processMs":11.9,"writeMs":0}]');
INSERT INTO step_execution VALUES(17,7,4,NULL,'keep-mark','sql',1,'COMPLETED','COMPLETED',1798905204318,1798905204345,0,0,0,1,0,0,0,0,0,'exactly-once',1,1,1.0,NULL,NULL,0.0,0.0,1.6000000000000000888,NULL,0,NULL,NULL,0,'ed27c789-fb4e-4418-9291-6fd6171052d5',1,NULL,'[]',NULL,NULL,'1:[{"records":1,"skips":1,"phase":2,"state":3,"context":4,"stepId":5,"counters":6},0,"done",{},{},17,{"readCount":1,"writeCount":1,"filterCount":1,"commitCount":7,"rollbackCount":1,"readSkipCount":1,"processSkipCount":1,"writeSkipCount":1},1]','[{"atMs":22.9,"chunks":1,"records":0,"skips":0,"retries":0,"readMs":0,"processMs":0,"writeMs":1.6}]');
INSERT INTO step_execution VALUES(18,8,1,NULL,'prepare','tasklet',1,'COMPLETED','COMPLETED',1798905204393,1798905204471,0,0,0,2,0,0,0,0,0,'at-least-once',0,1,1.0,NULL,NULL,0.0,61.5,0.0,NULL,0,NULL,NULL,0,'deca4680-2c38-4afe-8c82-b2aac1fdf6df',2,NULL,'[]',NULL,NULL,'1:[{"records":1,"skips":1,"phase":2,"state":3,"context":4,"stepId":6,"counters":7},0,"done",{},{"stagingId":5},"047f31ad",18,{"readCount":1,"writeCount":1,"filterCount":1,"commitCount":8,"rollbackCount":1,"readSkipCount":1,"processSkipCount":1,"writeSkipCount":1},2]','[{"atMs":51.8,"chunks":1,"records":0,"skips":0,"retries":0,"readMs":0,"processMs":47.3,"writeMs":0},{"atMs":71.7,"chunks":1,"records":0,"skips":0,"retries":0,"readMs":0,"processMs":14.2,"writeMs":0}]');
INSERT INTO step_execution VALUES(19,8,2,NULL,'copy','chunk',1,'FAILED','FAILED',1798905204477,1798905204546,4,4,0,2,1,0,0,0,0,'exactly-once',1,1,0.5,60.628151299735222323,NULL,1.6000000000000000888,0.2000000000000000111,5.7000000000000001776,NULL,0,NULL,NULL,0,'25c55673-1356-495c-8966-57dd1685288a',2,'the row after n = 4 in table source','[]','{"kind":"error","message":"Table \"batchyard_load_6c1aa50442a9_047f31ad\" refused a row with n = ''5'': Duplicate entry ''5'' for key ''PRIMARY''","step":"copy","phase":"write","record":{"number":6,"source":"table source","line":null,"key":"n = 6","content":"{\"digits\":\"5\",\"name\":\"näme, \\\"6\\\"\",\"n\":6}"},"errors":[{"name":"DataError","message":"Table \"batchyard_load_6c1aa50442a9_047f31ad\" refused a row with n = ''5'': Duplicate entry ''5'' for key ''PRIMARY''","stack":"DataError: Table \"batchyard_load_6c1aa50442a9_047f31ad\" refused a row with n = ''5'': Duplicate entry ''5'' for key ''PRIMARY''\n    at TableChange.explain (/batchyard/engine/io/sql/table-change.ts:77:12)"},{"name":"Error","message":"Duplicate entry ''5'' for key ''PRIMARY''","code":"ER_DUP_ENTRY","stack":"Error: Duplicate entry ''5'' for key ''PRIMARY''\n    at Packet.asError (/batchyard/node_modules/mysql2/lib/packets/packet.js:1059:17)"}]}',NULL,'1:[{"records":1,"skips":2,"phase":3,"state":4,"context":5,"stepId":6,"counters":7,"reader":9,"writer":-1},4,0,"working",{},{},19,{"readCount":1,"writeCount":1,"filterCount":2,"commitCount":8,"rollbackCount":2,"readSkipCount":2,"processSkipCount":2,"writeSkipCount":2},2,{"rows":1,"after":10},{"n":1}]','[{"atMs":44.1,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":1.5,"processMs":0.1,"writeMs":0.4},{"atMs":46.6,"chunks":1,"records":2,"skips":0,"retries":0,"readMs":0.1,"processMs":0,"writeMs":3.1}]');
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
INSERT INTO log_line VALUES(1,5,11,1798905203960,'info','log','Prepared');
INSERT INTO log_line VALUES(2,7,14,1798905204208,'info','log','n: NULL is refused.');
INSERT INTO log_line VALUES(3,7,14,1798905204224,'info','log','This run takes all rows.');
INSERT INTO log_line VALUES(4,7,16,1798905204304,'info','log','8 rows were written and 0 skipped. "risen" has 8.');
INSERT INTO log_line VALUES(5,7,16,1798905204310,'info','log','All 8 rows of the source were read.');
INSERT INTO log_line VALUES(6,8,18,1798905204454,'info','log','digits: A value that is not a whole number is refused.');
INSERT INTO log_line VALUES(7,8,18,1798905204454,'info','log','digits: NULL is refused.');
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
INSERT INTO schedule VALUES(1,'scheduled','weekly','cron','ann',1798905204568,0,0,1799026200000,1,'{"kind":"cron","cron":"30 2 * * MON","timeZone":"Europe/Berlin","exclude":["12-24"],"missed":"latest","overlap":"wait"}','{"day":"{{date}}","password":"••••••"}','wDNbbpv8mbI31WTZSOYpGWIRKL+u1uh6WOjbsZINAei46cXa8J8VD1ONUM92poJsubVdH/rydDc1MLgZTQ==');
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
INSERT INTO sqlite_sequence VALUES('job_instance',8);
INSERT INTO sqlite_sequence VALUES('job_execution',8);
INSERT INTO sqlite_sequence VALUES('step_execution',19);
INSERT INTO sqlite_sequence VALUES('log_line',7);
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
