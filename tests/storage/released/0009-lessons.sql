BEGIN TRANSACTION;
CREATE TABLE "accounts" (
	player_id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	name_key TEXT NOT NULL, 
	password_hash TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	is_staff BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_accounts PRIMARY KEY (player_id), 
	CONSTRAINT fk_accounts_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT uq_accounts_name_key UNIQUE (name_key)
);
INSERT INTO "accounts" VALUES(1,'Teacher','teacher','scrypt:32768:8:1$BbyH05Av1LMYBuQA$5f3f32c915602c264f18aa74734b3f491b53466cedaf431685b830e7b89f92dc0f7d6d1ef31073fd37408ceec2016557c9c44d56a2bf149ce3c0847d9c3e22e9','2030-03-04 09:00:01.000060',0);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0009');
CREATE TABLE challenges (
	id INTEGER NOT NULL, 
	public_id TEXT NOT NULL, 
	owner_id INTEGER NOT NULL, 
	word TEXT NOT NULL, 
	clue TEXT NOT NULL, 
	language TEXT NOT NULL, 
	lives INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_challenges PRIMARY KEY (id), 
	CONSTRAINT fk_challenges_owner_id FOREIGN KEY(owner_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT uq_challenges_public_id UNIQUE (public_id)
);
CREATE TABLE classes (
	id INTEGER NOT NULL, 
	public_id TEXT NOT NULL, 
	owner_id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_classes PRIMARY KEY (id), 
	CONSTRAINT fk_classes_owner_id FOREIGN KEY(owner_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT uq_classes_public_id UNIQUE (public_id)
);
INSERT INTO "classes" VALUES(1,'fd9e47bb70f802dd',1,'4B','2030-03-04 09:00:03.000250');
CREATE TABLE drafts (
	id INTEGER NOT NULL, 
	public_id TEXT NOT NULL, 
	owner_id INTEGER NOT NULL, 
	content BLOB NOT NULL, 
	filename TEXT, 
	choices JSON NOT NULL, 
	fields JSON NOT NULL, 
	created_at DATETIME NOT NULL, reading JSON, 
	CONSTRAINT pk_drafts PRIMARY KEY (id), 
	CONSTRAINT fk_drafts_owner_id FOREIGN KEY(owner_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT uq_drafts_public_id UNIQUE (public_id)
);
CREATE TABLE "games" (
	id INTEGER NOT NULL, 
	public_id TEXT NOT NULL, 
	player_id INTEGER, 
	word TEXT NOT NULL, 
	language TEXT NOT NULL, 
	lives INTEGER NOT NULL, 
	vowel_help BOOLEAN NOT NULL, 
	moves JSON NOT NULL, 
	move_count INTEGER NOT NULL, 
	status TEXT NOT NULL, 
	wrong_count INTEGER NOT NULL, 
	picture TEXT NOT NULL, 
	clue TEXT NOT NULL, 
	list_id TEXT, 
	chosen_length INTEGER, 
	is_ranked BOOLEAN NOT NULL, 
	challenge_id INTEGER, 
	player_name TEXT NOT NULL, 
	day DATE, 
	started_at DATETIME NOT NULL, 
	moved_at DATETIME, 
	shows_articles BOOLEAN DEFAULT 0 NOT NULL, 
	title TEXT DEFAULT ('') NOT NULL, 
	clue_on_request BOOLEAN DEFAULT 0 NOT NULL, 
	first_letter BOOLEAN DEFAULT 0 NOT NULL, 
	room_id INTEGER, 
	pupil_id INTEGER, 
	word_index INTEGER, 
	due_at DATETIME, 
	hint_count INTEGER DEFAULT '0' NOT NULL, 
	is_cheat BOOLEAN DEFAULT 0 NOT NULL, 
	retry_number INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_games PRIMARY KEY (id), 
	CONSTRAINT fk_games_room_id FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE, 
	CONSTRAINT uq_games_day_player_id UNIQUE (day, player_id), 
	CONSTRAINT fk_games_challenge_id FOREIGN KEY(challenge_id) REFERENCES challenges (id) ON DELETE SET NULL, 
	CONSTRAINT uq_games_challenge_id_player_id UNIQUE (challenge_id, player_id), 
	CONSTRAINT uq_games_public_id UNIQUE (public_id), 
	CONSTRAINT fk_games_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT fk_games_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE CASCADE, 
	CONSTRAINT uq_games_pupil_id_word_index_retry_number UNIQUE (pupil_id, word_index, retry_number)
);
INSERT INTO "games" VALUES(1,'c74ec9f6f890233c',NULL,'otter','en',3,0,'[["hint", "e"], ["letter", "a"], ["word", "otter"]]',3,'won',1,'balloons','',NULL,NULL,0,NULL,'',NULL,'2030-03-04 09:00:10.001132','2030-03-04 09:00:13.001582',0,'',0,0,1,1,0,NULL,1,0,0);
INSERT INTO "games" VALUES(2,'1bdd643748c2ee49',NULL,'otter','en',3,0,'[["letter", "a"], ["letter", "b"], ["letter", "c"]]',3,'lost',3,'balloons','',NULL,NULL,0,NULL,'',NULL,'2030-03-04 09:00:10.001142','2030-03-04 09:00:28.002664',0,'',0,0,1,2,0,NULL,0,0,0);
INSERT INTO "games" VALUES(3,'709520f1386cb4ff',NULL,'otter','en',3,0,'[["letter", "a"], ["give up", ""]]',2,'lost',1,'balloons','',NULL,NULL,0,NULL,'',NULL,'2030-03-04 09:00:10.001152','2030-03-04 09:00:32.002944',0,'',0,0,1,3,0,NULL,0,0,0);
INSERT INTO "games" VALUES(4,'a7d77d9c98cfa52f',NULL,'otter','en',3,0,'[["letter", "o"], ["letter", "z"], ["stop", ""]]',3,'lost',1,'balloons','',NULL,NULL,0,NULL,'',NULL,'2030-03-04 09:00:10.001162','2030-03-04 09:00:34.003084',0,'',0,0,1,5,0,NULL,0,0,0);
INSERT INTO "games" VALUES(5,'950286b0778c38f8',NULL,'otter','en',3,0,'[["word", "otter"]]',1,'won',0,'balloons','',NULL,NULL,0,NULL,'',NULL,'2030-03-04 09:00:10.001172','2030-03-04 09:00:35.003154',0,'',0,0,1,6,0,NULL,0,0,0);
INSERT INTO "games" VALUES(6,'57c5dba2dbc12cc0',NULL,'o''clock','en',3,0,'[["word", "o''clock"]]',1,'won',0,'balloons','',NULL,NULL,0,NULL,'',NULL,'2030-03-04 09:00:16.001802','2030-03-04 09:00:17.001873',0,'',0,0,1,1,1,NULL,0,0,0);
INSERT INTO "games" VALUES(7,'6458c2e240fbd66d',NULL,'vole','en',3,0,'[["letter", "a"], ["letter", "b"], ["word", "vole"]]',3,'won',2,'balloons','',NULL,NULL,0,NULL,'',NULL,'2030-03-04 09:00:20.002093','2030-03-04 09:00:23.002303',0,'',0,0,1,1,2,NULL,0,0,0);
INSERT INTO "games" VALUES(8,'c68f3844a5237b28',NULL,'o''clock','en',3,0,'[["stop", ""]]',1,'lost',0,'balloons','',NULL,NULL,0,NULL,'',NULL,'2030-03-04 09:00:38.003375','2030-03-04 09:00:38.003375',0,'',0,0,1,6,1,NULL,0,0,0);
INSERT INTO "games" VALUES(9,'cabe2899e7451dd0',NULL,'otter','en',3,0,'[["letter", "a"], ["word", "otter"]]',2,'won',1,'balloons','',NULL,NULL,0,NULL,'',NULL,'2030-03-04 09:00:41.003965','2030-03-04 09:00:45.004746',0,'',0,0,1,2,0,NULL,0,0,1);
INSERT INTO "games" VALUES(10,'28fa6570272ace6a',NULL,'otter','en',3,0,'[["give up", ""]]',1,'lost',0,'balloons','',NULL,NULL,0,NULL,'',NULL,'2030-03-04 09:00:42.004216','2030-03-04 09:00:50.005097',0,'',0,0,1,3,0,NULL,0,0,1);
INSERT INTO "games" VALUES(11,'45d6d9a095b53acb',NULL,'o''clock','en',3,0,'[["letter", "c"]]',1,'playing',0,'balloons','',NULL,NULL,0,NULL,'',NULL,'2030-03-04 09:00:48.004967','2030-03-04 09:00:49.005037',0,'',0,0,1,2,1,NULL,0,0,1);
INSERT INTO "games" VALUES(12,'c00b1763b47c6b23',NULL,'heron','en',2,0,'[["letter", "a"], ["word", "heron"]]',2,'won',1,'balloons','',NULL,NULL,0,NULL,'',NULL,'2030-03-04 09:05:57.006069','2030-03-04 09:06:05.007590',0,'',0,0,2,7,0,'2030-03-04 09:06:27.006059',0,0,0);
INSERT INTO "games" VALUES(13,'e3927ade3e2f1f3b',NULL,'heron','en',2,0,'[["letter", "a"], ["letter", "b"], ["play on", ""], ["letter", "h"], ["word", "heron"]]',5,'lost',2,'balloons','',NULL,NULL,0,NULL,'',NULL,'2030-03-04 09:00:56.005888','2030-03-04 09:00:59.006559',0,'',0,0,2,12,0,'2030-03-04 09:01:26.005868',0,0,0);
INSERT INTO "games" VALUES(14,'220f515d5836a955',NULL,'heron','en',2,0,'[["word", "heron"]]',1,'won',0,'balloons','',NULL,NULL,0,NULL,'',NULL,'2030-03-04 09:00:56.005898','2030-03-04 09:00:57.006319',0,'',0,0,2,10,0,'2030-03-04 09:01:26.005868',0,0,0);
INSERT INTO "games" VALUES(15,'f703098e355b17e2',NULL,'heron','en',2,0,'[["word", "heron"]]',1,'won',0,'balloons','',NULL,NULL,0,NULL,'',NULL,'2030-03-04 09:05:57.006099','2030-03-04 09:06:06.007710',0,'',0,0,2,14,0,'2030-03-04 09:06:27.006059',0,0,0);
INSERT INTO "games" VALUES(16,'364959ba933f7b43',NULL,'stoat','en',2,0,'[["letter", "s"], ["time out", ""]]',2,'lost',0,'balloons','',NULL,NULL,0,NULL,'',NULL,'2030-03-04 09:06:07.007851','2030-03-04 09:06:37.007841',0,'',0,0,2,7,1,'2030-03-04 09:06:37.007841',0,0,0);
INSERT INTO "games" VALUES(17,'dcdcda2a1d51dd35',NULL,'stoat','en',2,0,'[["time out", ""]]',1,'lost',0,'balloons','',NULL,NULL,0,NULL,'',NULL,'2030-03-04 09:06:07.007861','2030-03-04 09:06:37.007841',0,'',0,0,2,12,1,'2030-03-04 09:06:37.007841',0,0,0);
INSERT INTO "games" VALUES(18,'c6561af34649d5cc',NULL,'stoat','en',2,0,'[["time out", ""]]',1,'lost',0,'balloons','',NULL,NULL,0,NULL,'',NULL,'2030-03-04 09:06:07.007871','2030-03-04 09:06:37.007841',0,'',0,0,2,10,1,'2030-03-04 09:06:37.007841',0,0,0);
INSERT INTO "games" VALUES(19,'8c3f8b2c9fc8bf23',NULL,'stoat','en',2,0,'[["time out", ""]]',1,'lost',0,'balloons','',NULL,NULL,0,NULL,'',NULL,'2030-03-04 09:06:07.007881','2030-03-04 09:06:37.007841',0,'',0,0,2,14,1,'2030-03-04 09:06:37.007841',0,0,0);
INSERT INTO "games" VALUES(20,'ab32f3fded9b40e3',NULL,'stoat','en',2,0,'[["word", "stoat"]]',1,'won',0,'balloons','',NULL,NULL,0,NULL,'',NULL,'2030-03-04 09:06:08.008311','2030-03-04 09:06:09.008492',0,'',0,0,2,11,1,'2030-03-04 09:06:37.007841',0,0,0);
INSERT INTO "games" VALUES(21,'be45f16d2b83fea5',NULL,'élève','en',6,0,'[["letter", "e"], ["letter", "z"], ["word", "\u00e9l\u00e8ve"]]',3,'won',1,'balloons','',NULL,NULL,0,NULL,'',NULL,'2030-03-04 09:06:48.010174','2030-03-04 09:06:52.010725',0,'',0,0,3,NULL,0,NULL,0,0,0);
INSERT INTO "games" VALUES(22,'5718f5cfe9022548',NULL,'chat','en',6,0,'[["letter", "a"]]',1,'playing',0,'balloons','',NULL,NULL,0,NULL,'',NULL,'2030-03-04 09:07:00.011506','2030-03-04 09:07:01.011776',0,'',0,0,3,NULL,1,NULL,0,0,0);
INSERT INTO "games" VALUES(23,'01762da77cfd0fe1',NULL,'badger','en',6,0,'[["word", "badger"]]',1,'won',0,'balloons','',NULL,NULL,0,NULL,'',NULL,'2030-03-04 09:07:03.012146','2030-03-04 09:07:06.012647',0,'',0,0,4,18,0,NULL,0,0,0);
INSERT INTO "games" VALUES(24,'aea69690cb2a4180',NULL,'badger','en',6,0,'[["letter", "a"], ["letter", "z"]]',2,'playing',1,'balloons','',NULL,NULL,0,NULL,'',NULL,'2030-03-04 09:07:04.012327','2030-03-04 09:07:09.012978',0,'',0,0,4,22,0,NULL,0,0,0);
INSERT INTO "games" VALUES(25,'fc77a1fa9ddbf90c',NULL,'badger','en',6,0,'[["letter", "c"], ["word", "badger"]]',2,'won',1,'balloons','',NULL,NULL,0,NULL,'',NULL,'2030-03-04 09:07:05.012507','2030-03-04 09:07:11.013218',0,'',0,0,4,23,0,NULL,0,0,0);
INSERT INTO "games" VALUES(26,'47573388167b7fa5',NULL,'stoat','en',3,0,'[["word", "stoat"]]',1,'won',0,'balloons','',NULL,NULL,0,NULL,'',NULL,'2030-03-04 09:07:20.014740','2030-03-04 09:07:21.014860',0,'',0,0,5,25,1,NULL,0,0,0);
INSERT INTO "games" VALUES(27,'e3f558544c769abf',NULL,'newt','en',6,0,'[["word", "newt"]]',1,'won',0,'balloons','',NULL,NULL,0,NULL,'',NULL,'2030-03-04 09:07:27.015481','2030-03-04 09:07:28.015601',0,'',0,0,6,27,0,NULL,0,0,0);
INSERT INTO "games" VALUES(28,'08b71f4c068de8e5',NULL,'piped','en',6,0,'[["letter", "e"], ["letter", "a"], ["stop", ""]]',3,'lost',1,'balloons','',NULL,NULL,0,NULL,'',NULL,'2030-03-04 09:07:32.015972','2030-03-04 09:07:34.016132',0,'',0,0,7,NULL,0,NULL,0,1,0);
CREATE TABLE join_requests (
	id INTEGER NOT NULL, 
	public_id TEXT NOT NULL, 
	room_id INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	pupil_id INTEGER, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_join_requests PRIMARY KEY (id), 
	CONSTRAINT fk_join_requests_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT fk_join_requests_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE CASCADE, 
	CONSTRAINT fk_join_requests_room_id FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE, 
	CONSTRAINT uq_join_requests_public_id UNIQUE (public_id), 
	CONSTRAINT uq_join_requests_room_id_player_id UNIQUE (room_id, player_id)
);
INSERT INTO "join_requests" VALUES(1,'d2e640e9dbcc4a71',4,18,NULL,'Mia');
CREATE TABLE members (
	id INTEGER NOT NULL, 
	public_id TEXT NOT NULL, 
	class_id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	code TEXT NOT NULL, 
	extra_lives INTEGER NOT NULL, 
	extra_seconds INTEGER NOT NULL, 
	CONSTRAINT pk_members PRIMARY KEY (id), 
	CONSTRAINT fk_members_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT uq_members_code UNIQUE (code), 
	CONSTRAINT uq_members_public_id UNIQUE (public_id)
);
INSERT INTO "members" VALUES(1,'1c6708f5d70c0334',1,'Ann','J9JPF6H8',0,0);
INSERT INTO "members" VALUES(2,'c8c3c0bfdecc7947',1,'Sam','X8CQN8MV',0,0);
INSERT INTO "members" VALUES(3,'83aa317d3110d97e',1,'Sam','J68VMFW7',0,0);
INSERT INTO "members" VALUES(4,'25dec31c4a0876c6',1,'Ben','8VTC796R',0,0);
INSERT INTO "members" VALUES(5,'42870988c4eaeb97',1,'Cy','FJMNCRNC',0,0);
INSERT INTO "members" VALUES(6,'4d1f7a81c773db9c',1,'Dev','7MPHJNXV',0,0);
CREATE TABLE players (
	id INTEGER NOT NULL, 
	public_name TEXT, 
	ranked_won INTEGER NOT NULL, 
	ranked_played INTEGER NOT NULL, 
	ranked_wrong INTEGER NOT NULL, 
	active_at DATETIME NOT NULL, totals_game_id INTEGER, totals JSON, 
	CONSTRAINT pk_players PRIMARY KEY (id)
);
INSERT INTO "players" VALUES(1,NULL,0,0,0,'2030-03-04 09:00:01.000090',NULL,NULL);
INSERT INTO "players" VALUES(2,NULL,0,0,0,'2030-03-04 09:00:05.000531',NULL,NULL);
INSERT INTO "players" VALUES(3,NULL,0,0,0,'2030-03-04 09:00:06.000641',NULL,NULL);
INSERT INTO "players" VALUES(4,NULL,0,0,0,'2030-03-04 09:00:07.000751',NULL,NULL);
INSERT INTO "players" VALUES(5,NULL,0,0,0,'2030-03-04 09:00:08.000861',NULL,NULL);
INSERT INTO "players" VALUES(6,NULL,0,0,0,'2030-03-04 09:00:09.000971',NULL,NULL);
INSERT INTO "players" VALUES(7,NULL,0,0,0,'2030-03-04 09:00:52.005367',NULL,NULL);
INSERT INTO "players" VALUES(8,NULL,0,0,0,'2030-03-04 09:00:53.005477',NULL,NULL);
INSERT INTO "players" VALUES(9,NULL,0,0,0,'2030-03-04 09:00:54.005598',NULL,NULL);
INSERT INTO "players" VALUES(10,NULL,0,0,0,'2030-03-04 09:00:55.005718',NULL,NULL);
INSERT INTO "players" VALUES(11,NULL,0,0,0,'2030-03-04 09:06:08.008331',NULL,NULL);
INSERT INTO "players" VALUES(12,NULL,0,0,0,'2030-03-04 09:06:46.009923',NULL,NULL);
INSERT INTO "players" VALUES(13,NULL,0,0,0,'2030-03-04 09:06:47.010044',NULL,NULL);
INSERT INTO "players" VALUES(14,NULL,0,0,0,'2030-03-04 09:06:53.010885',NULL,NULL);
INSERT INTO "players" VALUES(15,NULL,0,0,0,'2030-03-04 09:07:03.012167',NULL,NULL);
INSERT INTO "players" VALUES(16,NULL,0,0,0,'2030-03-04 09:07:04.012347',NULL,NULL);
INSERT INTO "players" VALUES(17,NULL,0,0,0,'2030-03-04 09:07:05.012527',NULL,NULL);
INSERT INTO "players" VALUES(18,NULL,0,0,0,'2030-03-04 09:07:14.013859',NULL,NULL);
INSERT INTO "players" VALUES(19,NULL,0,0,0,'2030-03-04 09:07:19.014620',NULL,NULL);
INSERT INTO "players" VALUES(20,NULL,0,0,0,'2030-03-04 09:07:26.015361',NULL,NULL);
CREATE TABLE "pupils" (
	id INTEGER NOT NULL, 
	public_id TEXT NOT NULL, 
	room_id INTEGER NOT NULL, 
	player_id INTEGER, 
	name TEXT NOT NULL, 
	is_removed BOOLEAN NOT NULL, 
	team INTEGER NOT NULL, 
	vote TEXT NOT NULL, 
	vote_turn INTEGER NOT NULL, 
	joined_at DATETIME NOT NULL, 
	seen_at DATETIME, 
	member_id INTEGER, 
	is_on_register BOOLEAN DEFAULT 0 NOT NULL, 
	has_joined BOOLEAN DEFAULT 1 NOT NULL, 
	extra_lives INTEGER DEFAULT '0' NOT NULL, 
	extra_seconds INTEGER DEFAULT '0' NOT NULL, 
	extra_days INTEGER DEFAULT '0' NOT NULL, 
	retry_words JSON, former_name TEXT, 
	CONSTRAINT pk_pupils PRIMARY KEY (id), 
	CONSTRAINT uq_pupils_public_id UNIQUE (public_id), 
	CONSTRAINT fk_pupils_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE SET NULL, 
	CONSTRAINT uq_pupils_room_id_player_id UNIQUE (room_id, player_id), 
	CONSTRAINT fk_pupils_room_id FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE, 
	CONSTRAINT fk_pupils_member_id FOREIGN KEY(member_id) REFERENCES members (id) ON DELETE SET NULL
);
INSERT INTO "pupils" VALUES(1,'23063a0584635983',1,2,'Ann',0,0,'',-1,'2030-03-04 09:00:05.000511','2030-03-04 09:00:12.001502',1,1,1,0,0,0,NULL,NULL);
INSERT INTO "pupils" VALUES(2,'f47a79520ada401c',1,3,'Sam',0,0,'',-1,'2030-03-04 09:00:06.000621','2030-03-04 09:00:44.004666',2,1,1,0,0,0,'[]',NULL);
INSERT INTO "pupils" VALUES(3,'1c34ad310ebaded1',1,4,'Sam',0,0,'',-1,'2030-03-04 09:00:07.000731','2030-03-04 09:00:31.002874',3,1,1,0,0,0,'[1]',NULL);
INSERT INTO "pupils" VALUES(4,'a332c7d4cff538e3',1,NULL,'Ben',0,0,'',-1,'2030-03-04 09:00:04.000391',NULL,4,1,0,0,0,0,'[0, 1]',NULL);
INSERT INTO "pupils" VALUES(5,'a5bb36875a36240c',1,5,'Cy',0,0,'',-1,'2030-03-04 09:00:08.000841','2030-03-04 09:00:33.003004',5,1,1,0,0,0,NULL,NULL);
INSERT INTO "pupils" VALUES(6,'26c426cdf32b6e76',1,NULL,'Dev',0,0,'',-1,'2030-03-04 09:00:09.000951','2030-03-04 09:00:35.003144',NULL,1,1,0,0,0,NULL,NULL);
INSERT INTO "pupils" VALUES(7,'fcee1340aa0ed332',2,7,'Ann',0,0,'',-1,'2030-03-04 09:00:52.005347','2030-03-04 09:06:04.007450',1,1,1,0,0,0,NULL,NULL);
INSERT INTO "pupils" VALUES(8,'753a9b2d8cfbc7d2',2,NULL,'Sam',0,0,'',-1,'2030-03-04 09:00:51.005207',NULL,2,1,0,0,0,0,NULL,NULL);
INSERT INTO "pupils" VALUES(9,'e0878563d5b729e9',2,NULL,'Sam',0,0,'',-1,'2030-03-04 09:00:51.005217',NULL,3,1,0,0,0,0,NULL,NULL);
INSERT INTO "pupils" VALUES(10,'9fb5a4f74eac99c5',2,9,'Ben',0,0,'',-1,'2030-03-04 09:00:54.005578','2030-03-04 09:00:57.006299',4,1,1,0,0,0,NULL,'Vic');
INSERT INTO "pupils" VALUES(11,'bb9fb8a397f5b126',2,11,'Cy',0,0,'',-1,'2030-03-04 09:06:08.008301','2030-03-04 09:06:09.008471',5,1,1,0,0,0,NULL,NULL);
INSERT INTO "pupils" VALUES(12,'56f81c4c11f9f268',2,NULL,'Dev',0,0,'',-1,'2030-03-04 09:00:53.005457','2030-03-04 09:00:58.006419',NULL,1,1,0,0,0,NULL,NULL);
INSERT INTO "pupils" VALUES(14,'1e65b7f38f3771df',2,10,'Wes',1,0,'',-1,'2030-03-04 09:00:55.005698','2030-03-04 09:06:06.007690',NULL,0,1,0,0,0,NULL,NULL);
INSERT INTO "pupils" VALUES(15,'08fd87c0b6792764',3,12,'Eve',0,0,'e',0,'2030-03-04 09:06:46.009903','2030-03-04 09:06:49.010324',NULL,0,1,0,0,0,NULL,NULL);
INSERT INTO "pupils" VALUES(16,'88a11d3f5d93e7e1',3,13,'Kim',0,1,'',-1,'2030-03-04 09:06:47.010024',NULL,NULL,0,1,0,0,0,NULL,NULL);
INSERT INTO "pupils" VALUES(17,'7a7921a247876cb6',3,14,'Lev',0,0,'',-1,'2030-03-04 09:06:53.010865',NULL,NULL,0,1,0,0,0,NULL,NULL);
INSERT INTO "pupils" VALUES(18,'44ce569dc31ffa18',4,15,'Ann',0,0,'',-1,'2030-03-04 09:07:03.012126','2030-03-04 09:07:06.012627',1,1,1,0,0,0,NULL,NULL);
INSERT INTO "pupils" VALUES(19,'827da2c17ecaca12',4,NULL,'Sam',0,0,'',-1,'2030-03-04 09:07:02.011946',NULL,2,1,0,0,0,0,NULL,NULL);
INSERT INTO "pupils" VALUES(20,'ee2a9840869e4284',4,NULL,'Sam',0,0,'',-1,'2030-03-04 09:07:02.011956',NULL,3,1,0,0,0,0,NULL,NULL);
INSERT INTO "pupils" VALUES(21,'35e22e14b1d75ad0',4,NULL,'Ben',0,0,'',-1,'2030-03-04 09:07:02.011966',NULL,4,1,0,0,0,0,NULL,NULL);
INSERT INTO "pupils" VALUES(22,'fc65f0f64c8a9879',4,16,'Cy',0,0,'',-1,'2030-03-04 09:07:04.012307','2030-03-04 09:07:08.012837',5,1,1,0,0,2,NULL,NULL);
INSERT INTO "pupils" VALUES(23,'4fc9f52400cff7b5',4,NULL,'Dev',0,0,'',-1,'2030-03-04 09:07:05.012487','2030-03-04 09:07:10.013078',NULL,1,1,0,0,0,NULL,NULL);
INSERT INTO "pupils" VALUES(24,'60410fc0b23b9ef6',4,NULL,'Dev',0,0,'',-1,'2030-03-04 09:07:17.014229',NULL,6,1,0,0,0,0,NULL,NULL);
INSERT INTO "pupils" VALUES(25,'e3aece293b0c640b',5,19,'Ann',0,0,'',-1,'2030-03-04 09:07:19.014600','2030-03-04 09:07:21.014850',1,1,1,0,0,0,NULL,NULL);
INSERT INTO "pupils" VALUES(26,'652e3cb3cc84f47d',6,NULL,'Zoë',0,0,'',-1,'2030-03-04 09:07:25.015231',NULL,NULL,1,0,0,0,0,NULL,NULL);
INSERT INTO "pupils" VALUES(27,'4b159350a37a9f31',6,20,'Zoë',0,0,'',-1,'2030-03-04 09:07:26.015341','2030-03-04 09:07:28.015591',NULL,1,1,0,0,0,NULL,NULL);
CREATE TABLE room_hosts (
	room_id INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	CONSTRAINT pk_room_hosts PRIMARY KEY (room_id, player_id), 
	CONSTRAINT fk_room_hosts_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT fk_room_hosts_room_id FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE
);
CREATE TABLE "room_words" (
	room_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	word TEXT NOT NULL, 
	clue TEXT NOT NULL, 
	is_void BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_room_words PRIMARY KEY (room_id, position), 
	CONSTRAINT fk_room_words_room_id FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE
);
INSERT INTO "room_words" VALUES(1,0,'otter','',0);
INSERT INTO "room_words" VALUES(1,1,'o''clock','',0);
INSERT INTO "room_words" VALUES(1,2,'vole','',1);
INSERT INTO "room_words" VALUES(2,0,'heron','',0);
INSERT INTO "room_words" VALUES(2,1,'stoat','',0);
INSERT INTO "room_words" VALUES(2,2,'mink','',0);
INSERT INTO "room_words" VALUES(3,0,'élève','',0);
INSERT INTO "room_words" VALUES(3,1,'chat','',0);
INSERT INTO "room_words" VALUES(4,0,'badger','',0);
INSERT INTO "room_words" VALUES(4,1,'weasel','',0);
INSERT INTO "room_words" VALUES(5,0,'otter','',0);
INSERT INTO "room_words" VALUES(5,1,'stoat','',0);
INSERT INTO "room_words" VALUES(6,0,'newt','',0);
INSERT INTO "room_words" VALUES(7,0,'piped','',0);
INSERT INTO "room_words" VALUES(7,1,'pin','',0);
CREATE TABLE "rooms" (
	id INTEGER NOT NULL, 
	code TEXT NOT NULL, 
	owner_id INTEGER NOT NULL, 
	host_key TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	title TEXT NOT NULL, 
	mode TEXT NOT NULL, 
	language TEXT NOT NULL, 
	shows_articles BOOLEAN NOT NULL, 
	word_count INTEGER NOT NULL, 
	lives INTEGER NOT NULL, 
	vowel_help BOOLEAN NOT NULL, 
	first_letter BOOLEAN NOT NULL, 
	picture TEXT NOT NULL, 
	clue_mode TEXT NOT NULL, 
	shuffles BOOLEAN NOT NULL, 
	timer_seconds INTEGER, 
	generates_names BOOLEAN NOT NULL, 
	team_count INTEGER NOT NULL, 
	size_cap INTEGER NOT NULL, 
	shows_ranking BOOLEAN NOT NULL, 
	is_locked BOOLEAN NOT NULL, 
	version INTEGER NOT NULL, 
	phase TEXT NOT NULL, 
	word_index INTEGER NOT NULL, 
	due_at DATETIME, 
	paused_at DATETIME, 
	closed_at DATETIME, 
	turn INTEGER NOT NULL, 
	tally JSON NOT NULL, 
	is_tied BOOLEAN NOT NULL, 
	team_points JSON NOT NULL, 
	allows_hints BOOLEAN DEFAULT 0 NOT NULL, 
	is_cheat BOOLEAN DEFAULT 0 NOT NULL, 
	asks_spelling BOOLEAN DEFAULT 0 NOT NULL, 
	is_for_marks BOOLEAN DEFAULT 0 NOT NULL, 
	class_id INTEGER, 
	is_for_one_pupil BOOLEAN DEFAULT 0 NOT NULL, 
	time_zone TEXT DEFAULT 'UTC' NOT NULL, 
	deadline_at DATETIME, 
	closes_at DATETIME, 
	active_at DATETIME NOT NULL, 
	CONSTRAINT pk_rooms PRIMARY KEY (id), 
	CONSTRAINT uq_rooms_host_key UNIQUE (host_key), 
	CONSTRAINT fk_rooms_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE SET NULL, 
	CONSTRAINT uq_rooms_code UNIQUE (code), 
	CONSTRAINT fk_rooms_owner_id FOREIGN KEY(owner_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "rooms" VALUES(1,'F8M8DCF',1,'75170d85118d62f8','2030-03-04 09:00:04.000340','Spelling','paced','en',0,3,3,0,0,'balloons','at-once',0,NULL,0,0,60,1,0,5,'closed',0,NULL,NULL,'2030-03-04 09:00:40.003665',0,'{}',0,'[]',1,0,1,0,1,0,'UTC',NULL,NULL,'2030-03-04 09:00:48.004957');
INSERT INTO "rooms" VALUES(2,'8JKKQV2',1,'78c639f5729ece38','2030-03-04 09:00:51.005177','Race','race','en',0,3,2,0,0,'balloons','at-once',0,30,0,0,60,1,0,8,'closed',1,NULL,NULL,'2030-03-04 09:06:43.009363',0,'{}',0,'[]',0,0,0,0,1,0,'UTC',NULL,NULL,'2030-03-04 09:06:44.009693');
INSERT INTO "rooms" VALUES(3,'X2KRDJ8',1,'77474e300b173a0c','2030-03-04 09:06:45.009783','Teams','together','en',0,2,6,0,0,'balloons','at-once',0,NULL,0,2,60,1,0,6,'open',1,NULL,NULL,NULL,4,'{}',0,'[5, 1]',0,0,1,0,NULL,0,'UTC',NULL,NULL,'2030-03-04 09:07:01.011766');
INSERT INTO "rooms" VALUES(4,'7VCPX9D',1,'671e8a7c87d4c713','2030-03-04 09:07:02.011916','Homework','paced','en',0,2,6,0,0,'balloons','at-once',0,NULL,0,0,60,1,1,1,'open',0,NULL,NULL,NULL,0,'{}',0,'[]',0,0,1,0,1,0,'UTC','2030-03-05 09:00:00.000000','2030-03-07 09:00:00.000000','2030-03-04 09:07:14.013839');
INSERT INTO "rooms" VALUES(5,'VF8NDQ6',1,'e1ba269530538c8e','2030-03-04 09:07:18.014480','Revision for Ann','paced','en',0,2,3,0,0,'balloons','at-once',1,NULL,0,0,60,1,0,2,'closed',0,NULL,NULL,'2030-03-04 09:07:22.014940',0,'{}',0,'[]',1,0,1,0,1,1,'UTC',NULL,NULL,'2030-03-04 09:07:22.014920');
INSERT INTO "rooms" VALUES(6,'286FHFR',1,'da2e2850e65c0df1','2030-03-04 09:07:25.015211','Last year','paced','en',0,1,6,0,0,'balloons','at-once',1,NULL,0,0,60,1,0,2,'closed',0,NULL,NULL,'2030-03-04 09:07:29.015681',0,'{}',0,'[]',0,0,0,0,NULL,0,'UTC',NULL,NULL,'2030-03-04 09:07:29.015661');
INSERT INTO "rooms" VALUES(7,'7QDTDDF',1,'3bb4b17ee53d1b81','2030-03-04 09:07:31.015841','Easy English','together','en',0,2,6,0,0,'balloons','at-once',0,NULL,0,0,60,1,0,4,'reveal',0,NULL,NULL,NULL,3,'{}',0,'[]',0,1,0,0,NULL,0,'UTC',NULL,NULL,'2030-03-04 09:07:35.016202');
CREATE TABLE sessions (
	token_hash TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_sessions PRIMARY KEY (token_hash), 
	CONSTRAINT fk_sessions_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "sessions" VALUES('61e3473512dbcff957fb2695021de3c56b25331f3875d1da5b000c1447f9909d',1,'2030-03-04 09:00:01.000070');
INSERT INTO "sessions" VALUES('fcd4de6d20fd70debcbd8dc74c2e33e75baa377eea5b25334de9616c7327e094',2,'2030-03-04 09:00:05.000491');
INSERT INTO "sessions" VALUES('98efd382d28b94fd69cea5c470262f4771d20597ef61222b4beaab4c3b3a7aea',3,'2030-03-04 09:00:06.000601');
INSERT INTO "sessions" VALUES('bbdf941090ba26f47cebb7ea40352605a62a229e17e83aa916ef9eb34680e3a8',4,'2030-03-04 09:00:07.000711');
INSERT INTO "sessions" VALUES('0622ac0ccc810c6312eeeb2ca60f765c966bcdfdaaaf7506f4f556d371d0e82f',5,'2030-03-04 09:00:08.000821');
INSERT INTO "sessions" VALUES('2d35b856842e835e0e569b8834b6122dd37959b692db3eb57db905931ca94631',6,'2030-03-04 09:00:09.000931');
INSERT INTO "sessions" VALUES('ff679fb664c36b8488518f3468db4d338b5043d986dbd86599cc12b8f24d5f69',7,'2030-03-04 09:00:52.005327');
INSERT INTO "sessions" VALUES('840dc989fb9c6c521327160c4a1fcc61012873d1cc952ea94cf36b1e3937dde1',8,'2030-03-04 09:00:53.005437');
INSERT INTO "sessions" VALUES('eabbc8fe743c099f3847822371497b283e2b8dcd7e38fd7e23e145e91a1222c9',9,'2030-03-04 09:00:54.005548');
INSERT INTO "sessions" VALUES('b9c8724b051ad76f28c9b19a8c50937410d271d379231f9375d3821c9701db8b',10,'2030-03-04 09:00:55.005668');
INSERT INTO "sessions" VALUES('6e5a7c662a18403504ddcdb7ecdca7f488e04732863a4d1bc91f1350e3ea83fb',11,'2030-03-04 09:06:08.008271');
INSERT INTO "sessions" VALUES('0b5ee13f287cfd7bdf684bfdf90999f1b11e33e78ac6eb4069d716011055cbf1',12,'2030-03-04 09:06:46.009873');
INSERT INTO "sessions" VALUES('01e3e476bc7e9e202097ac021f89136a8f95533eef252b4469d49964d2ec89b7',13,'2030-03-04 09:06:47.009994');
INSERT INTO "sessions" VALUES('dd1c1031b016c6b5b645a4d8cee4c3960b3216c528a992927c0b54346af9ef62',14,'2030-03-04 09:06:53.010835');
INSERT INTO "sessions" VALUES('59ae156c81e11667a104b69d923d1891af1dc11c3e442c69346a0b86692e6cf7',15,'2030-03-04 09:07:03.012086');
INSERT INTO "sessions" VALUES('5e36d2c99a02c01abd9f08c1cfd26c50db98c24aaf64234499d49ebf669539e8',16,'2030-03-04 09:07:04.012267');
INSERT INTO "sessions" VALUES('6595a8149e0eb7c62123651b546484202d2ebd3e1a2a6b12273bd782dabc0358',17,'2030-03-04 09:07:05.012447');
INSERT INTO "sessions" VALUES('5404a3dda278ef64f45b733b25ecd7dd55580aa7c4df9a828ce4036e6d040fec',18,'2030-03-04 09:07:14.013819');
INSERT INTO "sessions" VALUES('cef2e3901e9c146e136a39ec7a989650e9acbc8eeb27a003271d74118cfcb234',19,'2030-03-04 09:07:19.014580');
INSERT INTO "sessions" VALUES('15d78d8be3698417c1a820c328fbcb5178834071ac4651ba6501f250fc72eba3',20,'2030-03-04 09:07:26.015321');
CREATE TABLE spellings (
	pupil_id INTEGER NOT NULL, 
	word_index INTEGER NOT NULL, 
	typed TEXT, retry_number INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_spellings PRIMARY KEY (pupil_id, word_index), 
	CONSTRAINT fk_spellings_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE CASCADE
);
INSERT INTO "spellings" VALUES(1,0,'oter',0);
INSERT INTO "spellings" VALUES(1,1,'O’clock',0);
INSERT INTO "spellings" VALUES(1,2,'vole',0);
INSERT INTO "spellings" VALUES(2,0,'otter',1);
INSERT INTO "spellings" VALUES(6,0,'otter',0);
INSERT INTO "spellings" VALUES(15,0,'élève',0);
INSERT INTO "spellings" VALUES(16,0,'eleve',0);
INSERT INTO "spellings" VALUES(17,0,'élève',0);
INSERT INTO "spellings" VALUES(18,0,NULL,0);
CREATE TABLE throttles (
	"key" TEXT NOT NULL, 
	tries INTEGER NOT NULL, 
	ends_at DATETIME NOT NULL, 
	CONSTRAINT pk_throttles PRIMARY KEY ("key")
);
INSERT INTO "throttles" VALUES('purge',3,'2030-03-04 09:08:14.013869');
CREATE TABLE word_lists (
	id INTEGER NOT NULL, 
	public_id TEXT NOT NULL, 
	practice_id TEXT, 
	owner_id INTEGER NOT NULL, 
	title TEXT NOT NULL, 
	language TEXT NOT NULL, 
	clue_mode TEXT NOT NULL, 
	shows_articles BOOLEAN NOT NULL, 
	entries JSON NOT NULL, 
	size INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	CONSTRAINT pk_word_lists PRIMARY KEY (id), 
	CONSTRAINT fk_word_lists_owner_id FOREIGN KEY(owner_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT uq_word_lists_practice_id UNIQUE (practice_id), 
	CONSTRAINT uq_word_lists_public_id UNIQUE (public_id)
);
CREATE INDEX ix_challenges_owner_id ON challenges (owner_id);
CREATE INDEX ix_sessions_player_id ON sessions (player_id);
CREATE INDEX ix_throttles_ends_at ON throttles (ends_at);
CREATE INDEX ix_drafts_created_at ON drafts (created_at);
CREATE INDEX ix_drafts_owner_id ON drafts (owner_id);
CREATE INDEX ix_word_lists_owner_id ON word_lists (owner_id);
CREATE INDEX ix_room_hosts_player_id ON room_hosts (player_id);
CREATE INDEX ix_join_requests_player_id ON join_requests (player_id);
CREATE INDEX ix_join_requests_pupil_id ON join_requests (pupil_id);
CREATE INDEX ix_classes_owner_id ON classes (owner_id);
CREATE INDEX ix_members_class_id ON members (class_id);
CREATE INDEX ix_games_player_id_list_id ON games (player_id, list_id);
CREATE INDEX ix_games_room_id_word_index ON games (room_id, word_index);
CREATE INDEX ix_pupils_player_id ON pupils (player_id);
CREATE INDEX ix_pupils_member_id ON pupils (member_id);
CREATE INDEX ix_players_active_at ON players (active_at);
CREATE INDEX ix_rooms_class_id ON rooms (class_id);
CREATE INDEX ix_rooms_owner_id ON rooms (owner_id);
CREATE INDEX ix_rooms_active_at ON rooms (active_at);
CREATE INDEX ix_players_top_winners ON players (ranked_won DESC, ranked_played, ranked_wrong, id) WHERE public_name IS NOT NULL;
COMMIT;
