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
INSERT INTO "accounts" VALUES(1,'Teacher','teacher','scrypt:32768:8:1$eCWYQryp1g2W6JbX$b1a1335b231d962b8cbbda24bb1b730a81a3768691ae8ad24c1b7b148d9416a3887e504d5511192ca18687773538e7f544463e85b7e1441bd2832a5457123127','2030-01-07 09:00:00.000060',0);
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
INSERT INTO "challenges" VALUES(1,'bdd41f6d163a21ba',2,'Straße','','de',6,'2030-01-07 09:00:00.000330');
INSERT INTO "challenges" VALUES(2,'148ce4dc319f1269',3,'el niño','','es',6,'2030-01-07 09:00:00.000721');
INSERT INTO "challenges" VALUES(3,'9a830dd6039fd0a4',4,'cœur d’été','','fr',6,'2030-01-07 09:00:00.001051');
INSERT INTO "challenges" VALUES(4,'10b0e32073219964',5,'ırmak','','tr',6,'2030-01-07 09:00:00.001442');
INSERT INTO "challenges" VALUES(5,'ef8360bdc31c01ab',6,'γάτος','','el',6,'2030-01-07 09:00:00.001772');
INSERT INTO "challenges" VALUES(6,'fb0f1a66e344dca5',7,'שלום','','he',6,'2030-01-07 09:00:00.002103');
INSERT INTO "challenges" VALUES(7,'2c25205bdbc7b545',8,'otter','','en',6,'2030-01-07 09:00:00.002373');
INSERT INTO "challenges" VALUES(8,'c6774aa880ba2a9b',9,'vole','','en',6,'2030-01-07 09:00:00.002704');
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
INSERT INTO "classes" VALUES(1,'764f3024859f6493',1,'4B','2030-01-07 09:00:00.004005');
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
INSERT INTO "drafts" VALUES(1,'3a0a29abbd808011',1,X'6465722042C3A472202D2074686520626561720A6469652053747261C39F65202D2074686520737472656574',NULL,'{}','{"title": "Tiere", "clues": "at-once", "leave_out": ""}','2030-01-07 09:00:00.000200','{"entries": [["der B\u00e4r", "the bear"], ["die Stra\u00dfe", "the street"]], "skipped": [], "notes": [], "language": "en", "suggested_language": "de", "title": "", "controls": [["separator", "Separator", [["tab", "Tab"], ["comma", "Comma"], ["semicolon", "Semicolon"], ["mixed", "Dash, colon, = or tab"], ["dash", "Dash"], ["colon", "Colon"], ["equals", "Equals sign"], ["hyphen", "Hyphen"], ["slash", "Slash"], ["pipe", "Bar |"], ["gap", "Several spaces"], ["space", "Space"], ["none", "Nothing: each line is one word"]], "mixed", ""], ["header", "First row", [["yes", "Names the columns"], ["no", "Is part of the list"]], "no", ""], ["word_column", "Words", [["1", "Column 1: \u201cder B\u00e4r\u201d"], ["2", "Column 2: \u201cthe bear\u201d"], ["all", "Every cell is a word"]], "1", ""], ["clue_column", "Clues", [["2", "Column 2: \u201cthe bear\u201d"], ["none", "No clues"]], "2", ""], ["swap", "Word and clue", [["no", "As they are"], ["yes", "Swap word and clue"]], "no", ""]]}');
INSERT INTO "drafts" VALUES(2,'40a6b3264001cc6e',1,X'6C6520636869656E202D2074686520646F670A6C652063686174202D20746865206361740A313233',NULL,'{}','{"title": ""}','2030-01-07 09:01:12.007210','{"entries": [["le chien", "the dog"], ["le chat", "the cat"]], "skipped": [[3, "123", "The word has no letter to guess."]], "notes": [], "language": "en", "suggested_language": "fr", "title": "", "controls": [["separator", "Separator", [["tab", "Tab"], ["comma", "Comma"], ["semicolon", "Semicolon"], ["mixed", "Dash, colon, = or tab"], ["dash", "Dash"], ["colon", "Colon"], ["equals", "Equals sign"], ["hyphen", "Hyphen"], ["slash", "Slash"], ["pipe", "Bar |"], ["gap", "Several spaces"], ["space", "Space"], ["none", "Nothing: each line is one word"]], "mixed", ""], ["header", "First row", [["yes", "Names the columns"], ["no", "Is part of the list"]], "no", ""], ["word_column", "Words", [["1", "Column 1: \u201cle chien\u201d"], ["2", "Column 2: \u201cthe dog\u201d"], ["all", "Every cell is a word"]], "1", ""], ["clue_column", "Clues", [["2", "Column 2: \u201cthe dog\u201d"], ["none", "No clues"]], "2", ""], ["swap", "Word and clue", [["no", "As they are"], ["yes", "Swap word and clue"]], "no", ""]]}');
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
	CONSTRAINT fk_games_challenge_id FOREIGN KEY(challenge_id) REFERENCES challenges (id) ON DELETE SET NULL, 
	CONSTRAINT fk_games_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT uq_games_public_id UNIQUE (public_id), 
	CONSTRAINT uq_games_day_player_id UNIQUE (day, player_id), 
	CONSTRAINT uq_games_challenge_id_player_id UNIQUE (challenge_id, player_id), 
	CONSTRAINT fk_games_room_id FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE, 
	CONSTRAINT fk_games_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE CASCADE, 
	CONSTRAINT uq_games_pupil_id_word_index_retry_number UNIQUE (pupil_id, word_index, retry_number)
);
INSERT INTO "games" VALUES(1,'7f65f575bb6ce0a5',1,'Straße','de',6,0,'[["letter", "s"], ["letter", "\u00df"], ["letter", "z"]]',3,'playing',1,'balloons','',NULL,NULL,0,1,'',NULL,'2030-01-07 09:00:00.000441','2030-01-07 09:00:00.000621',0,'',0,0,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "games" VALUES(2,'576801979aabf6d4',1,'el niño','es',6,0,'[["letter", "n"], ["letter", "i"]]',2,'playing',0,'balloons','',NULL,NULL,0,2,'',NULL,'2030-01-07 09:00:00.000831','2030-01-07 09:00:00.000951',0,'',0,0,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "games" VALUES(3,'a7afb8deb6e4d2dc',1,'cœur d’été','fr',6,0,'[["letter", "e"], ["letter", "o"], ["letter", "z"]]',3,'playing',1,'balloons','',NULL,NULL,0,3,'',NULL,'2030-01-07 09:00:00.001162','2030-01-07 09:00:00.001342',0,'',0,0,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "games" VALUES(4,'156330a4998ec428',1,'ırmak','tr',6,0,'[["letter", "i"], ["letter", "k"]]',2,'playing',1,'balloons','',NULL,NULL,0,4,'',NULL,'2030-01-07 09:00:00.001552','2030-01-07 09:00:00.001672',0,'',0,0,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "games" VALUES(5,'a06cab6cc4c090b1',1,'γάτος','el',6,0,'[["letter", "\u03c3"], ["letter", "\u03b1"]]',2,'playing',0,'balloons','',NULL,NULL,0,5,'',NULL,'2030-01-07 09:00:00.001883','2030-01-07 09:00:00.002003',0,'',0,0,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "games" VALUES(6,'0724c201da72a2b6',1,'שלום','he',6,0,'[["letter", "\u05de"]]',1,'playing',0,'balloons','',NULL,NULL,0,6,'',NULL,'2030-01-07 09:00:00.002213','2030-01-07 09:00:00.002273',0,'',0,0,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "games" VALUES(7,'2b2aef8c4518ef78',1,'otter','en',6,0,'[["word", "other"], ["letter", "t"]]',2,'playing',1,'balloons','',NULL,NULL,0,7,'',NULL,'2030-01-07 09:00:00.002483','2030-01-07 09:00:00.002604',0,'',0,0,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "games" VALUES(8,'53aa37d1bfd1ade3',1,'vole','en',6,0,'[["letter", "e"], ["give up", ""]]',2,'lost',0,'balloons','',NULL,NULL,0,8,'',NULL,'2030-01-07 09:00:00.002814','2030-01-07 09:00:00.002934',0,'',0,0,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "games" VALUES(9,'a15855ca01e26e5b',1,'braid','en',6,0,'[["letter", "c"], ["letter", "e"], ["word", "braid"]]',3,'won',2,'balloons','','en-medium',NULL,1,NULL,'',NULL,'2030-01-07 09:00:00.003034','2030-01-07 09:00:00.003214',0,'Medium English',0,0,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "games" VALUES(10,'740e385c2d4a7186',1,'modern','en',6,0,'[["letter", "a"], ["letter", "b"], ["letter", "c"], ["letter", "f"], ["letter", "g"], ["letter", "h"]]',6,'lost',6,'balloons','','en-medium',NULL,1,NULL,'',NULL,'2030-01-07 09:00:00.003304','2030-01-07 09:00:00.003665',0,'Medium English',0,0,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "games" VALUES(11,'b57821853b120394',1,'manage','en',6,0,'[["letter", "b"], ["hint", "e"]]',2,'playing',1,'balloons','','en-medium',NULL,1,NULL,'',NULL,'2030-01-07 09:00:00.003755','2030-01-07 09:00:00.003875',0,'Medium English',0,0,NULL,NULL,NULL,NULL,1,0,0);
INSERT INTO "games" VALUES(12,'1c3f395730309638',NULL,'otter','en',2,0,'[["letter", "z"], ["word", "otter"]]',2,'won',1,'balloons','',NULL,NULL,0,NULL,'',NULL,'2030-01-07 09:00:00.004416','2030-01-07 09:00:05.004837',0,'',0,0,1,1,0,'2030-01-07 09:01:00.004266',0,0,0);
INSERT INTO "games" VALUES(13,'d22aa4ea705eaea4',NULL,'otter','en',2,0,'[["letter", "q"], ["letter", "x"], ["play on", ""], ["letter", "o"]]',4,'lost',2,'balloons','',NULL,NULL,0,NULL,'',NULL,'2030-01-07 09:00:00.004576','2030-01-07 09:00:05.005077',0,'',0,0,1,2,0,'2030-01-07 09:01:00.004266',0,0,0);
INSERT INTO "games" VALUES(14,'381b0d278539e358',NULL,'vole','en',2,0,'[["letter", "v"], ["time out", ""]]',2,'lost',0,'balloons','',NULL,NULL,0,NULL,'',NULL,'2030-01-07 09:00:05.005788','2030-01-07 09:01:05.005778',0,'',0,0,1,1,1,'2030-01-07 09:01:05.005778',0,0,0);
INSERT INTO "games" VALUES(15,'08583242eaaced80',NULL,'vole','en',2,0,'[["time out", ""]]',1,'lost',0,'balloons','',NULL,NULL,0,NULL,'',NULL,'2030-01-07 09:00:05.005798','2030-01-07 09:01:05.005778',0,'',0,0,1,2,1,'2030-01-07 09:01:05.005778',0,0,0);
INSERT INTO "games" VALUES(16,'d0f32b848a6093cb',NULL,'badger','en',6,0,'[["letter", "a"], ["letter", "z"]]',2,'playing',1,'balloons','',NULL,NULL,0,NULL,'',NULL,'2030-01-07 09:01:12.006829','2030-01-07 09:01:12.007110',0,'',0,0,2,6,0,NULL,0,0,0);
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
INSERT INTO "members" VALUES(1,'da63ce5120f5f8db',1,'Zoë','PWJ89NWF',0,0);
INSERT INTO "members" VALUES(2,'152db7de92b2f52e',1,'Sam','V2WRJVRQ',0,0);
INSERT INTO "members" VALUES(3,'bed31bece7579a5b',1,'Kim','2D7F82WR',0,0);
CREATE TABLE players (
	id INTEGER NOT NULL, 
	public_name TEXT, 
	ranked_won INTEGER NOT NULL, 
	ranked_played INTEGER NOT NULL, 
	ranked_wrong INTEGER NOT NULL, 
	active_at DATETIME NOT NULL, totals_game_id INTEGER, totals JSON, 
	CONSTRAINT pk_players PRIMARY KEY (id)
);
INSERT INTO "players" VALUES(1,NULL,1,2,8,'2030-01-07 09:00:00.003735',11,'[3, 1, 0, 2, 8]');
INSERT INTO "players" VALUES(2,NULL,0,0,0,'2030-01-07 09:00:00.000350',NULL,NULL);
INSERT INTO "players" VALUES(3,NULL,0,0,0,'2030-01-07 09:00:00.000741',NULL,NULL);
INSERT INTO "players" VALUES(4,NULL,0,0,0,'2030-01-07 09:00:00.001071',NULL,NULL);
INSERT INTO "players" VALUES(5,NULL,0,0,0,'2030-01-07 09:00:00.001462',NULL,NULL);
INSERT INTO "players" VALUES(6,NULL,0,0,0,'2030-01-07 09:00:00.001792',NULL,NULL);
INSERT INTO "players" VALUES(7,NULL,0,0,0,'2030-01-07 09:00:00.002123',NULL,NULL);
INSERT INTO "players" VALUES(8,NULL,0,0,0,'2030-01-07 09:00:00.002393',NULL,NULL);
INSERT INTO "players" VALUES(9,NULL,0,0,0,'2030-01-07 09:00:00.002724',NULL,NULL);
INSERT INTO "players" VALUES(10,NULL,0,0,0,'2030-01-07 09:00:00.004436',NULL,NULL);
INSERT INTO "players" VALUES(11,NULL,0,0,0,'2030-01-07 09:00:00.004596',NULL,NULL);
INSERT INTO "players" VALUES(12,NULL,0,0,0,'2030-01-07 09:01:12.006849',NULL,NULL);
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
	CONSTRAINT uq_pupils_room_id_player_id UNIQUE (room_id, player_id), 
	CONSTRAINT fk_pupils_room_id FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE, 
	CONSTRAINT uq_pupils_public_id UNIQUE (public_id), 
	CONSTRAINT fk_pupils_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE SET NULL, 
	CONSTRAINT fk_pupils_member_id FOREIGN KEY(member_id) REFERENCES members (id) ON DELETE SET NULL
);
INSERT INTO "pupils" VALUES(1,'f37c5989f79fc397',1,10,'Zoë',0,0,'',-1,'2030-01-07 09:00:00.004406','2030-01-07 09:00:05.004696',1,1,1,0,0,0,NULL,NULL);
INSERT INTO "pupils" VALUES(2,'cca377eb52849164',1,11,'Sam',0,0,'',-1,'2030-01-07 09:00:00.004566','2030-01-07 09:00:05.004937',2,1,1,0,0,0,NULL,NULL);
INSERT INTO "pupils" VALUES(3,'f354bd9565494b93',1,NULL,'Kim',0,0,'',-1,'2030-01-07 09:00:00.004146',NULL,3,1,0,0,0,0,NULL,NULL);
INSERT INTO "pupils" VALUES(4,'7000a5a37366ff88',2,NULL,'Zoë',0,0,'',-1,'2030-01-07 09:01:12.006649',NULL,1,1,0,0,0,0,NULL,NULL);
INSERT INTO "pupils" VALUES(5,'e8fad801e977ebaf',2,NULL,'Sam',0,0,'',-1,'2030-01-07 09:01:12.006659',NULL,2,1,0,0,0,0,NULL,NULL);
INSERT INTO "pupils" VALUES(6,'dd6318f4753a0205',2,12,'Kim',0,0,'',-1,'2030-01-07 09:01:12.006809','2030-01-07 09:01:12.006979',3,1,1,0,0,0,NULL,NULL);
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
INSERT INTO "room_words" VALUES(1,1,'vole','',0);
INSERT INTO "room_words" VALUES(2,0,'badger','',0);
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
	CONSTRAINT fk_rooms_owner_id FOREIGN KEY(owner_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT fk_rooms_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE SET NULL, 
	CONSTRAINT uq_rooms_code UNIQUE (code)
);
INSERT INTO "rooms" VALUES(1,'JDWXDHP',1,'b10fa8779e7590b7','2030-01-07 09:00:00.004106','Words of 7 Jan, 09:00','race','en',0,2,2,0,0,'balloons','at-once',0,60,0,0,60,1,0,5,'closed',1,NULL,NULL,'2030-01-07 09:01:12.006369',0,'{}',0,'[]',0,0,1,0,1,0,'UTC',NULL,NULL,'2030-01-07 09:01:12.006339');
INSERT INTO "rooms" VALUES(2,'PFCJHFR',1,'8dea1836b0c3998b','2030-01-07 09:01:12.006629','Words of 7 Jan, 09:01','paced','en',0,1,6,0,0,'balloons','at-once',1,NULL,0,0,60,1,0,0,'open',0,NULL,NULL,NULL,0,'{}',0,'[]',0,0,0,0,1,0,'UTC','2030-01-14 18:00:00.000000','2030-01-14 18:00:00.000000','2030-01-07 09:01:12.006789');
CREATE TABLE sessions (
	token_hash TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_sessions PRIMARY KEY (token_hash), 
	CONSTRAINT fk_sessions_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "sessions" VALUES('ee351c2d4151cabd9830b04334f36704aa36431235ce59942a08939bd8dc5057',1,'2030-01-07 09:00:00.000070');
INSERT INTO "sessions" VALUES('b3de0a2fea1c361a51ebee77ab82eb37b206765ddc19acfaf003ed666267cbea',2,'2030-01-07 09:00:00.000320');
INSERT INTO "sessions" VALUES('335c10080e00c47c66af58d8bef6a3c9e748f228710a1abe9abb7eba5db04c52',3,'2030-01-07 09:00:00.000711');
INSERT INTO "sessions" VALUES('3f401ac383afc1908a5e9e4e948be518b6cc99d34249d00dce937a1a1eb08e8e',4,'2030-01-07 09:00:00.001041');
INSERT INTO "sessions" VALUES('0c2b52fc670d0aa00e9c95f6807cbeb768d0e6042aa956e68ae27746cc51aba0',5,'2030-01-07 09:00:00.001432');
INSERT INTO "sessions" VALUES('93164338a661afe06b97218286374b83f8d55cb80e2dc64de738fd6c07413483',6,'2030-01-07 09:00:00.001762');
INSERT INTO "sessions" VALUES('0ce4c9873c7153050f96f6a41c81cfd79e4461114391225239570c6d236e9fdc',7,'2030-01-07 09:00:00.002093');
INSERT INTO "sessions" VALUES('095caaaeadad7eebb485aaab2ceaad5552011a8881882bb48ca89a50af7454c8',8,'2030-01-07 09:00:00.002363');
INSERT INTO "sessions" VALUES('f4c6930245ebcf67b6174c0ca7d1131bd02bf3f68c149eb98175262a3e9a8cb6',9,'2030-01-07 09:00:00.002694');
INSERT INTO "sessions" VALUES('15e5a05bc110cb2a456c95633bb66a03d4d2b6248846b9e450c0d4098904d106',10,'2030-01-07 09:00:00.004376');
INSERT INTO "sessions" VALUES('fc135c4b03ca45dbb64b6b68ee71803e4a69df8d822e426d044475fa675ed5e2',11,'2030-01-07 09:00:00.004536');
INSERT INTO "sessions" VALUES('f4d2f8ad48a5226efa60fdb0d10f626577557c84e1ecb0e260dfa501c844b2df',12,'2030-01-07 09:01:12.006769');
CREATE TABLE spellings (
	pupil_id INTEGER NOT NULL, 
	word_index INTEGER NOT NULL, 
	typed TEXT, retry_number INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_spellings PRIMARY KEY (pupil_id, word_index), 
	CONSTRAINT fk_spellings_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE CASCADE
);
INSERT INTO "spellings" VALUES(1,0,'oter',0);
CREATE TABLE throttles (
	"key" TEXT NOT NULL, 
	tries INTEGER NOT NULL, 
	ends_at DATETIME NOT NULL, 
	CONSTRAINT pk_throttles PRIMARY KEY ("key")
);
INSERT INTO "throttles" VALUES('purge',1,'2030-01-07 09:02:12.006859');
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
INSERT INTO "word_lists" VALUES(1,'05cab4be0f315b27',NULL,1,'Tiere','en','at-once',0,'[["der B\u00e4r", "the bear"], ["die Stra\u00dfe", "the street"]]',2,1);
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
