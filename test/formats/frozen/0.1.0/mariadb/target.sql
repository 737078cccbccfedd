CREATE TABLE `batchyard_checkpoint` (
  `id` varchar(100) NOT NULL,
  `owner` bigint(20) NOT NULL,
  `claim` varchar(36) NOT NULL,
  `seq` bigint(20) NOT NULL,
  `state` longtext DEFAULT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_general_ci;
INSERT INTO `batchyard_checkpoint` VALUES
('097e0407-034e-4c69-934b-a60277d175af',1,'df64cf8a-3f6d-4543-8732-e91f6c24cfc9',2,'1:[{\"records\":1,\"skips\":2,\"phase\":3,\"state\":4,\"context\":6,\"stepId\":7,\"counters\":8,\"reader\":12,\"writer\":-1},4,1,\"working\",{\"sum\":5},[\"BigInt\",\"8\"],{},12,{\"readCount\":9,\"writeCount\":9,\"filterCount\":10,\"commitCount\":11,\"rollbackCount\":10,\"readSkipCount\":2,\"processSkipCount\":10,\"writeSkipCount\":10},3,0,2,{\"offset\":13,\"fingerprint\":14,\"line\":15,\"records\":1},77,2626943910,6]'),
('25c55673-1356-495c-8966-57dd1685288a',1,'bd403295-7b17-4094-8f6a-0ae1cf3fd072',2,'1:[{\"records\":1,\"skips\":2,\"phase\":3,\"state\":4,\"context\":5,\"stepId\":6,\"counters\":7,\"reader\":9,\"writer\":-1},4,0,\"working\",{},{},19,{\"readCount\":1,\"writeCount\":1,\"filterCount\":2,\"commitCount\":8,\"rollbackCount\":2,\"readSkipCount\":2,\"processSkipCount\":2,\"writeSkipCount\":2},2,{\"rows\":1,\"after\":10},{\"n\":1}]'),
('6b14fcb8-aab4-48e2-90cd-333b597c1923',3,'d1c73bfa-68b4-4a1c-a8a1-5e68c4d7be83',1,'1:[{\"records\":1,\"skips\":2,\"phase\":3,\"state\":4,\"context\":5,\"stepId\":6,\"counters\":7,\"reader\":8,\"writer\":-1},1,0,\"working\",{},{},3,{\"readCount\":1,\"writeCount\":1,\"filterCount\":2,\"commitCount\":1,\"rollbackCount\":2,\"readSkipCount\":2,\"processSkipCount\":2,\"writeSkipCount\":2},{\"offset\":9,\"fingerprint\":10,\"line\":11,\"records\":1,\"range\":12},92,3847393428,7,{\"from\":13,\"to\":14,\"file\":15},6,10,{\"stamp\":16,\"fingerprint\":17,\"endLine\":14},\"143,10895703,1798905203206856998,1798905203214856998\",4062578413]'),
('836cc53b-257f-444a-bbfa-fa85a5d65b63',9,'ac3f1c2a-6458-4d46-9f64-c354ce156fec',1,'1:[{\"records\":1,\"skips\":2,\"phase\":3,\"state\":4,\"context\":5,\"stepId\":6,\"counters\":7,\"reader\":9,\"writer\":-1},2,0,\"working\",{},{},9,{\"readCount\":1,\"writeCount\":1,\"filterCount\":2,\"commitCount\":8,\"rollbackCount\":2,\"readSkipCount\":2,\"processSkipCount\":2,\"writeSkipCount\":2},1,{\"count\":1,\"hash\":10},\"mqo8PkRF_P70VlmC5sLeKT\"]'),
('ef126d35-1874-41b9-b64f-e73ce4cdba5f',1,'fe08f573-4b7c-41ea-a27f-de13ce8bd62c',2,'1:[{\"records\":1,\"skips\":2,\"phase\":3,\"state\":4,\"context\":5,\"stepId\":6,\"counters\":7,\"reader\":9,\"writer\":13},4,0,\"working\",{},{},10,{\"readCount\":1,\"writeCount\":1,\"filterCount\":2,\"commitCount\":8,\"rollbackCount\":2,\"readSkipCount\":2,\"processSkipCount\":2,\"writeSkipCount\":2},2,{\"offset\":10,\"fingerprint\":11,\"line\":12,\"records\":1},75,58102948,6,{\"1\":8,\"2\":8}]'),
('f903a155-9e5a-4d1e-abbd-b1489d4870c0',6,'4fabb585-8b28-4805-b5a2-7b51a3ebce6f',1,'1:[{\"records\":1,\"skips\":2,\"phase\":3,\"state\":4,\"context\":5,\"stepId\":6,\"counters\":7,\"reader\":8,\"writer\":-1},1,0,\"working\",{},{},6,{\"readCount\":1,\"writeCount\":1,\"filterCount\":2,\"commitCount\":1,\"rollbackCount\":2,\"readSkipCount\":2,\"processSkipCount\":2,\"writeSkipCount\":2},{\"after\":9,\"rows\":1,\"share\":14},{\"at\":10,\"id\":11,\"bytes\":12},\"2027-01-05 10:00:00.123451\",\"9007199254740997\",[\"Uint8Array\",13],[\"ArrayBuffer\",\"AP8=\"],4]');
CREATE TABLE `batchyard_load_6c1aa50442a9_047f31ad` (
  `n` int(11) NOT NULL,
  `name` text DEFAULT NULL,
  PRIMARY KEY (`n`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_general_ci;
INSERT INTO `batchyard_load_6c1aa50442a9_047f31ad` VALUES
(1,'näme, \"1\"'),
(2,'näme, \"2\"'),
(3,'näme, \"3\"'),
(4,'näme, \"4\"');
CREATE TABLE `batchyard_mark` (
  `id` varchar(64) NOT NULL,
  `source` varchar(64) NOT NULL,
  `mark` varchar(100) NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_general_ci;
INSERT INTO `batchyard_mark` VALUES
('c83369a17994b4f720b5d6d951c2ede31be5c0d514c93a4ebceef9289d9ca08e','68ef7627f86a088814d0cf52e8a54ad03ebdaf2d946be03599d401540eeba604','8');
CREATE TABLE `batchyard_staged` (
  `checkpoint_id` varchar(100) NOT NULL,
  `writer` int(11) NOT NULL,
  `piece` int(11) NOT NULL,
  `ends` int(11) NOT NULL,
  `data` longblob NOT NULL,
  PRIMARY KEY (`checkpoint_id`,`writer`,`piece`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_general_ci;
INSERT INTO `batchyard_staged` VALUES
('ef126d35-1874-41b9-b64f-e73ce4cdba5f',0,0,1,0xFF0F6F22056E616D6573410222016E22046E616D65240002220563656C6C73610249004102490222096EE46D652C2022312224000249024102490422096EE46D652C202232222400024002027B02),
('ef126d35-1874-41b9-b64f-e73ce4cdba5f',0,1,1,0xFF0F6F22056E616D6573410222016E22046E616D65240002220563656C6C73610249004102490622096EE46D652C2022332224000249024102490822096EE46D652C202234222400024002027B02),
('ef126d35-1874-41b9-b64f-e73ce4cdba5f',1,0,1,0xFF0F41026F22016E490222046E616D6522096EE46D652C202231227B026F22016E490422046E616D6522096EE46D652C202232227B02240002),
('ef126d35-1874-41b9-b64f-e73ce4cdba5f',1,1,1,0xFF0F41026F22016E490622046E616D6522096EE46D652C202233227B026F22016E490822046E616D6522096EE46D652C202234227B02240002);
CREATE TABLE `by_keys` (
  `n` int(11) DEFAULT NULL,
  `name` text DEFAULT NULL
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_general_ci;
INSERT INTO `by_keys` VALUES
(1,'näme, \"1\"'),
(2,'näme, \"2\"'),
(3,'näme, \"3\"'),
(4,'näme, \"4\"'),
(5,'näme, \"5\"');
CREATE TABLE `by_lines` (
  `n` int(11) DEFAULT NULL,
  `name` text DEFAULT NULL
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_general_ci;
INSERT INTO `by_lines` VALUES
(1,'näme, \"1\"'),
(2,'näme, \"2\"'),
(3,'näme, \"3\"'),
(4,'näme, \"4\"'),
(5,'näme, \"5\"');
CREATE TABLE `by_values` (
  `n` int(11) DEFAULT NULL,
  `name` text DEFAULT NULL
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_general_ci;
INSERT INTO `by_values` VALUES
(1,'näme, \"1\"'),
(3,'näme, \"3\"'),
(5,'näme, \"5\"'),
(7,'näme, \"7\"'),
(2,'näme, \"2\"'),
(4,'näme, \"4\"');
CREATE TABLE `flow` (
  `n` int(11) DEFAULT NULL,
  `name` text DEFAULT NULL
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_general_ci;
INSERT INTO `flow` VALUES
(1,'näme, \"1\"'),
(3,'näme, \"3\"'),
(4,'näme, \"4\"');
CREATE TABLE `replaced` (
  `n` int(11) NOT NULL,
  `name` text DEFAULT NULL,
  PRIMARY KEY (`n`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_general_ci;
INSERT INTO `replaced` VALUES
(99,'old');
CREATE TABLE `risen` (
  `n` int(11) NOT NULL,
  `name` text DEFAULT NULL,
  PRIMARY KEY (`n`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_general_ci;
INSERT INTO `risen` VALUES
(1,'näme, \"1\"'),
(2,'näme, \"2\"'),
(3,'näme, \"3\"'),
(4,'näme, \"4\"'),
(5,'näme, \"5\"'),
(6,'näme, \"6\"'),
(7,'näme, \"7\"'),
(8,'näme, \"8\"');
CREATE TABLE `source` (
  `n` int(11) DEFAULT NULL,
  `digits` text DEFAULT NULL,
  `name` text DEFAULT NULL,
  `at` datetime(6) DEFAULT NULL,
  `id` bigint(20) DEFAULT NULL,
  `bytes` varbinary(9) DEFAULT NULL
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_general_ci;
INSERT INTO `source` VALUES
(1,'1','näme, \"1\"','2027-01-05 10:00:00.123450',9007199254740993,0x00FF),
(2,'2','näme, \"2\"','2027-01-05 10:00:00.123450',9007199254740994,0x00FF),
(3,'3','näme, \"3\"','2027-01-05 10:00:00.123450',9007199254740995,0x00FF),
(4,'4','näme, \"4\"','2027-01-05 10:00:00.123451',9007199254740996,0x00FF),
(5,'5','näme, \"5\"','2027-01-05 10:00:00.123451',9007199254740997,0x00FF),
(6,'5','näme, \"6\"','2027-01-05 10:00:00.123451',9007199254740998,0x00FF),
(7,'7','näme, \"7\"','2027-01-05 10:00:00.123451',9007199254740999,0x00FF),
(8,'8','näme, \"8\"','2027-01-05 10:00:00.123452',9007199254741000,0x00FF);
CREATE TABLE `staged` (
  `n` int(11) DEFAULT NULL,
  `name` text DEFAULT NULL
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_general_ci;
CREATE TABLE `staged_too` (
  `n` int(11) DEFAULT NULL,
  `name` text DEFAULT NULL
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_general_ci;
