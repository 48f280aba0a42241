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
INSERT INTO "accounts" VALUES(1,'Teacher','teacher','scrypt:32768:8:1$8qkUPDJhgUuWAXuh$e3356639c73e58b87033a4a4a93c95d2fe67817dc09d316256c76088746ed7a995b38ff4eeeeec1c52d5886d772277d562024cb5d64c9a2150a4798b11100b39','2030-05-06 09:00:24.620593',0);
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
INSERT INTO "challenges" VALUES(1,'d2a3c79ce600b2fe',1,'grey / gray','','en',6,'2030-05-06 09:00:24.663691');
INSERT INTO "challenges" VALUES(2,'ef771c60cda1433c',1,'ami(e)','','fr',6,'2030-05-06 09:00:24.939015');
INSERT INTO "challenges" VALUES(3,'bb32057d570660c6',1,'schola f.','','la',6,'2030-05-06 09:00:24.996365');
INSERT INTO "challenges" VALUES(4,'0d6a974fd4d92e76',1,'ёлка','','ru',6,'2030-05-06 09:00:25.108155');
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
INSERT INTO "drafts" VALUES(1,'0be74bf12061ddb0',1,X'7363686F6C6120662E097363686F6F6C',NULL,'{}','{"title": "Latin", "clues": "at-once", "leave_out": ""}','2030-05-06 09:00:25.158204','{"entries": [["schola f.", "school"]], "skipped": [], "notes": [], "language": "en", "suggested_language": null, "title": "", "controls": [["separator", "Separator", [["tab", "Tab"], ["comma", "Comma"], ["semicolon", "Semicolon"], ["mixed", "Dash, colon, = or tab"], ["dash", "Dash"], ["colon", "Colon"], ["equals", "Equals sign"], ["hyphen", "Hyphen"], ["slash", "Slash"], ["pipe", "Bar |"], ["gap", "Several spaces"], ["space", "Space"], ["none", "Nothing: each line is one word"]], "tab", ""], ["header", "First row", [["yes", "Names the columns"], ["no", "Is part of the list"]], "no", ""], ["word_column", "Words", [["1", "Column 1: \u201cschola f.\u201d"], ["2", "Column 2: \u201cschool\u201d"], ["all", "Every cell is a word"]], "1", ""], ["clue_column", "Clues", [["2", "Column 2: \u201cschool\u201d"], ["none", "No clues"]], "2", ""], ["swap", "Word and clue", [["no", "As they are"], ["yes", "Swap word and clue"]], "no", ""]]}');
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
	CONSTRAINT uq_games_public_id UNIQUE (public_id), 
	CONSTRAINT fk_games_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE CASCADE, 
	CONSTRAINT fk_games_room_id FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE, 
	CONSTRAINT fk_games_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT fk_games_challenge_id FOREIGN KEY(challenge_id) REFERENCES challenges (id) ON DELETE SET NULL, 
	CONSTRAINT uq_games_challenge_id_player_id UNIQUE (challenge_id, player_id), 
	CONSTRAINT uq_games_day_player_id UNIQUE (day, player_id), 
	CONSTRAINT uq_games_pupil_id_word_index_retry_number UNIQUE (pupil_id, word_index, retry_number)
);
INSERT INTO "games" VALUES(1,'53319a6dbc13c13c',1,'grey / gray','en',6,0,'[["letter", "g"], ["letter", "r"], ["letter", "e"], ["letter", "y"]]',4,'playing',0,'balloons','',NULL,NULL,0,1,'',NULL,'2030-05-06 09:00:24.697533','2030-05-06 09:00:24.915019',0,'',0,0,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "games" VALUES(2,'fd2f23fe431dc2d9',1,'ami(e)','fr',6,0,'[["letter", "z"]]',1,'playing',1,'balloons','',NULL,NULL,0,2,'',NULL,'2030-05-06 09:00:24.947825','2030-05-06 09:00:24.970511',0,'',0,0,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "games" VALUES(3,'06cbbd0784f0b794',1,'schola f.','la',6,0,'[["letter", "s"], ["letter", "c"], ["letter", "h"], ["letter", "o"], ["letter", "l"], ["letter", "a"]]',6,'playing',0,'balloons','',NULL,NULL,0,3,'',NULL,'2030-05-06 09:00:25.007218','2030-05-06 09:00:25.085753',0,'',0,0,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "games" VALUES(4,'d2c53a101256ba09',1,'ёлка','ru',6,0,'[["word", "\u0435\u043b\u043a\u0430"]]',1,'playing',1,'balloons','',NULL,NULL,0,4,'',NULL,'2030-05-06 09:00:25.116250','2030-05-06 09:00:25.129691',0,'',0,0,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "games" VALUES(5,'d311404db9788247',NULL,'ami(e)','fr',6,0,'[["letter", "a"], ["letter", "m"], ["letter", "i"]]',3,'playing',0,'balloons','',NULL,NULL,0,NULL,'',NULL,'2030-05-06 09:00:25.470118','2030-05-06 09:00:25.555242',0,'',0,0,1,1,0,NULL,0,0,0);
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
CREATE TABLE players (
	id INTEGER NOT NULL, 
	public_name TEXT, 
	ranked_won INTEGER NOT NULL, 
	ranked_played INTEGER NOT NULL, 
	ranked_wrong INTEGER NOT NULL, 
	active_at DATETIME NOT NULL, totals_game_id INTEGER, totals JSON, 
	CONSTRAINT pk_players PRIMARY KEY (id)
);
INSERT INTO "players" VALUES(1,NULL,0,0,0,'2030-05-06 09:00:25.115495',NULL,NULL);
INSERT INTO "players" VALUES(2,NULL,0,0,0,'2030-05-06 09:00:25.446882',NULL,NULL);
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
	CONSTRAINT fk_pupils_room_id FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE, 
	CONSTRAINT fk_pupils_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE SET NULL, 
	CONSTRAINT uq_pupils_room_id_player_id UNIQUE (room_id, player_id), 
	CONSTRAINT fk_pupils_member_id FOREIGN KEY(member_id) REFERENCES members (id) ON DELETE SET NULL
);
INSERT INTO "pupils" VALUES(1,'70384c014b37fa7f',1,2,'Ann',0,0,'',-1,'2030-05-06 09:00:25.444810','2030-05-06 09:00:25.513652',NULL,0,1,0,0,0,NULL,NULL);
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
INSERT INTO "room_words" VALUES(1,0,'ami(e)','',0);
INSERT INTO "room_words" VALUES(1,1,'grey / gray','',0);
INSERT INTO "room_words" VALUES(2,0,'ami(e)','',0);
INSERT INTO "room_words" VALUES(2,1,'grey / gray','',0);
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
	CONSTRAINT fk_rooms_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE SET NULL, 
	CONSTRAINT uq_rooms_code UNIQUE (code), 
	CONSTRAINT uq_rooms_host_key UNIQUE (host_key), 
	CONSTRAINT fk_rooms_owner_id FOREIGN KEY(owner_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "rooms" VALUES(1,'JT9VD8X',1,'f4b6e1d8a4c0cafe','2030-05-06 09:00:25.350186','Words of 6 May, 09:00','race','fr',0,2,6,0,0,'balloons','at-once',0,NULL,0,0,60,1,0,1,'open',0,NULL,NULL,NULL,0,'{}',0,'[]',0,0,1,0,NULL,0,'UTC',NULL,NULL,'2030-05-06 09:00:25.467360');
INSERT INTO "rooms" VALUES(2,'CP22J7C',1,'a2458fd78474a0ba','2030-05-06 09:00:25.578166','Words of 6 May, 09:00','race','fr',0,2,6,0,0,'balloons','at-once',0,NULL,0,0,60,1,0,0,'lobby',0,NULL,NULL,NULL,0,'{}',0,'[]',0,0,1,0,NULL,0,'UTC',NULL,NULL,'2030-05-06 09:00:25.578171');
CREATE TABLE sessions (
	token_hash TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_sessions PRIMARY KEY (token_hash), 
	CONSTRAINT fk_sessions_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "sessions" VALUES('c5eff0bee61ca249dbe718848f56c393417d209ad178f3110cf9880134e81849',1,'2030-05-06 09:00:24.623428');
INSERT INTO "sessions" VALUES('014bcfe872bddab8845b663a22f7884c177c690b18aa3b289446f8b75ceefd7c',2,'2030-05-06 09:00:25.437757');
CREATE TABLE spellings (
	pupil_id INTEGER NOT NULL, 
	word_index INTEGER NOT NULL, 
	typed TEXT, retry_number INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_spellings PRIMARY KEY (pupil_id, word_index), 
	CONSTRAINT fk_spellings_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE CASCADE
);
CREATE TABLE throttles (
	"key" TEXT NOT NULL, 
	tries INTEGER NOT NULL, 
	ends_at DATETIME NOT NULL, 
	CONSTRAINT pk_throttles PRIMARY KEY ("key")
);
INSERT INTO "throttles" VALUES('purge',2,'2026-12-26 12:13:24.627441');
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
INSERT INTO "word_lists" VALUES(1,'f5411af002b23186',NULL,1,'Latin','en','at-once',0,'[["schola f.", "school"]]',1,1);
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
CREATE INDEX ix_games_room_id_word_index ON games (room_id, word_index);
CREATE INDEX ix_games_player_id_list_id ON games (player_id, list_id);
CREATE INDEX ix_pupils_player_id ON pupils (player_id);
CREATE INDEX ix_pupils_member_id ON pupils (member_id);
CREATE INDEX ix_players_active_at ON players (active_at);
CREATE INDEX ix_rooms_class_id ON rooms (class_id);
CREATE INDEX ix_rooms_owner_id ON rooms (owner_id);
CREATE INDEX ix_rooms_active_at ON rooms (active_at);
CREATE INDEX ix_players_top_winners ON players (ranked_won DESC, ranked_played, ranked_wrong, id) WHERE public_name IS NOT NULL;
COMMIT;
