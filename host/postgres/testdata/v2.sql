-- Layout 2, with changes of version 3. This is pg_dump --inserts, without its
-- settings and the schema's name.
CREATE TABLE homeward_changes (
    id text NOT NULL,
    number integer NOT NULL,
    change text NOT NULL
);
CREATE TABLE homeward_format (
    version integer NOT NULL
);
CREATE TABLE homeward_indexes (
    id text NOT NULL,
    name text NOT NULL,
    at bigint NOT NULL
);
CREATE TABLE homeward_tables (
    id text NOT NULL,
    changes integer NOT NULL,
    stamp bigint DEFAULT 0 NOT NULL
);
INSERT INTO homeward_changes VALUES ('lobby', 1, '{"version":3,"maxActions":20000,"lobbyTime":3600000,"at":946684800000,"id":"Lobby","rules":"ludo/classic players=all seats=auto tokens=4 again=six,capture,goal third=lose-turn finish=exact tries=1 head-start=off play-on=off teams=off board=52 arms=4 dice=1 enter=6 blockade=off room=any safe=share enter-capture=normal combine=off full-roll=off flip-doubles=off six-counts-seven=off capture-bonus=0 goal-bonus=0 no-convoy=off must-enter=off clear-start=off open-on-six=off must-capture=off","secret":"7d68cceff70527c9f22219e0d0aaee6ffdca591d8300bd3cc31683ae3a64a1bc","setup":{"rules":"ludo/classic","public":true,"anyoneStarts":true,"tags":{"stake":"10"}},"asked":"157468baefd39ffae19c2ed27892d060","owner":"c6c289e49e9c05b2145860387b73bcb18df43fb09a1e4a4a9713c76c88bb541b"}');
INSERT INTO homeward_changes VALUES ('ended', 1, '{"version":3,"maxActions":20000,"lobbyTime":3600000,"at":946684803000,"id":"Ended","rules":"ludo/classic players=all seats=auto tokens=4 again=six,capture,goal third=lose-turn finish=exact tries=1 head-start=off play-on=off teams=off board=52 arms=4 dice=1 enter=6 blockade=off room=any safe=share enter-capture=normal combine=off full-roll=off flip-doubles=off six-counts-seven=off capture-bonus=0 goal-bonus=0 no-convoy=off must-enter=off clear-start=off open-on-six=off must-capture=off","secret":"c78824c5211a0638ba7ebacfc62872b112adbea2984834fc221a6d7167acfa9e","setup":{"rules":"ludo/classic"},"asked":"422de726104270f02e92fc659508f025"}');
INSERT INTO homeward_changes VALUES ('.heartbeat', 1, '{"at":946688514000,"next":946688514000,"down":3600000}');
INSERT INTO homeward_changes VALUES ('lobby', 2, '{"follows":509664679394627463,"at":946684801000,"person":{"seat":"red","name":"Player 1","tokenHash":"c6c289e49e9c05b2145860387b73bcb18df43fb09a1e4a4a9713c76c88bb541b","key":"user-1"}}');
INSERT INTO homeward_changes VALUES ('lobby', 3, '{"follows":4819342038551707783,"at":946684801000,"person":{"seat":"yellow","name":"Player 2","tokenHash":"d92b69cfb82cecab45c753f56002b2c0e6d01f132fe39f2c878858dc9528e10b","key":"user-2"}}');
INSERT INTO homeward_changes VALUES ('lobby', 4, '{"follows":7410737603685988833,"at":946684801000,"person":{"seat":"blue","name":"Guest","tokenHash":"84983c60f7daadc1cb8698621f802c0d9f9a3c3c295c810748fb048115c186ec"}}');
INSERT INTO homeward_changes VALUES ('lobby', 5, '{"follows":8728323121711879945,"at":946684801000,"rename":{"seat":"none","name":"Grün 飞","tokenHash":"d92b69cfb82cecab45c753f56002b2c0e6d01f132fe39f2c878858dc9528e10b"}}');
INSERT INTO homeward_changes VALUES ('lobby', 6, '{"follows":2244641577486068111,"at":946684801000,"unseat":"blue"}');
INSERT INTO homeward_changes VALUES ('lobby', 7, '{"follows":51495565596517499,"at":946684801000,"move":["yellow","green"]}');
INSERT INTO homeward_changes VALUES ('lobby', 8, '{"follows":2420104267349051829,"at":946684801000,"leave":"c6c289e49e9c05b2145860387b73bcb18df43fb09a1e4a4a9713c76c88bb541b"}');
INSERT INTO homeward_changes VALUES ('_e548843d96f0ce4a58742de0e4dcb9b6', 1, '{"version":3,"maxActions":20000,"lobbyTime":3600000,"at":946684801000,"id":"_e548843d96f0ce4a58742de0e4dcb9b6","rules":"aeroplane players=2 seats=auto tokens=4 again=six third=off finish=bounce tries=1 head-start=off play-on=off teams=off board=pad takeoff=6 jump-after-flight=always flight-hit=on stack=share","secret":"45e92e2f2c6b3ae3a2ad5c4361ab8f9a54e22537d5f095de5e5e05a38a05c9bb","setup":{"rules":"aeroplane players=2","public":true,"startWhenFull":true,"waitSeconds":1800},"asked":"23fdffa91ba139df89ae61b033e0add6","quick":1}');
INSERT INTO homeward_changes VALUES ('_e548843d96f0ce4a58742de0e4dcb9b6', 2, '{"follows":7927611481470206155,"at":946684801000,"person":{"seat":"red","tokenHash":"84983c60f7daadc1cb8698621f802c0d9f9a3c3c295c810748fb048115c186ec"}}');
INSERT INTO homeward_changes VALUES ('ended', 2, '{"follows":3898942521158036985,"at":946684804000,"person":{"seat":"red","name":"Player 1","commitment":"97838c772caae9bd2fc195578373f5cd53d11055546501afe97eacd3e7b82f4f","tokenHash":"c6c289e49e9c05b2145860387b73bcb18df43fb09a1e4a4a9713c76c88bb541b","key":"user-1"}}');
INSERT INTO homeward_changes VALUES ('ended', 3, '{"follows":2381720189818952813,"at":946684804000,"person":{"seat":"blue","tokenHash":"erased-KBA4QGOB3Q7QVLQ5F7BJF4ZWEA"}}');
INSERT INTO homeward_changes VALUES ('cancelled', 1, '{"version":3,"maxActions":20000,"lobbyTime":3600000,"at":946684802000,"id":"Cancelled","rules":"ludo players=all seats=auto tokens=5 again=doubles third=off finish=exact tries=1 head-start=off play-on=off teams=off board=68 arms=4 dice=2 enter=5 blockade=all room=any safe=slip enter-capture=always combine=on full-roll=on flip-doubles=off six-counts-seven=off capture-bonus=0 goal-bonus=0 no-convoy=off must-enter=strict clear-start=off open-on-six=off must-capture=off","secret":"6b726aa67fc5e7a85306224db5b93e42f2dfef8d5c4a56e982b6227faea88c8c","setup":{"rules":"ludo"},"asked":"513bc6190b314e92038e7825bdbb5d31"}');
INSERT INTO homeward_changes VALUES ('ended', 4, '{"follows":2983280074132290115,"at":946684804000,"rules":"ludo/classic players=2 seats=auto tokens=4 again=six,capture,goal third=lose-turn finish=exact tries=1 head-start=off play-on=off teams=off board=52 arms=4 dice=1 enter=6 blockade=off room=any safe=share enter-capture=normal combine=off full-roll=off flip-doubles=off six-counts-seven=off capture-bonus=0 goal-bonus=0 no-convoy=off must-enter=off clear-start=off open-on-six=off must-capture=off","start":true,"bot":"heuristic"}');
INSERT INTO homeward_changes VALUES ('cancelled', 2, '{"follows":7978983003090806513,"at":946684803000,"person":{"seat":"red","name":"Player 1","tokenHash":"c6c289e49e9c05b2145860387b73bcb18df43fb09a1e4a4a9713c76c88bb541b","key":"user-1"}}');
INSERT INTO homeward_changes VALUES ('cancelled', 3, '{"follows":7377990980389436899,"at":946684803000,"cancel":true,"why":{"code":"cancelled","text":"the game was called off","cell":-1}}');
INSERT INTO homeward_changes VALUES ('cancelled', 4, '{"follows":7939429525173917631,"at":946684803000,"settled":true}');
INSERT INTO homeward_changes VALUES ('_cfe6025801d4d3b6268271f84b88fb8e', 1, '{"version":3,"maxActions":20000,"lobbyTime":3600000,"at":946684804000,"id":"_cfe6025801d4d3b6268271f84b88fb8e","rules":"ludo/classic players=all seats=auto tokens=4 again=six,capture,goal third=lose-turn finish=exact tries=1 head-start=off play-on=off teams=off board=52 arms=4 dice=1 enter=6 blockade=off room=any safe=share enter-capture=normal combine=off full-roll=off flip-doubles=off six-counts-seven=off capture-bonus=0 goal-bonus=0 no-convoy=off must-enter=off clear-start=off open-on-six=off must-capture=off","secret":"d72bc10e2c01366383dbf344a78c9d6c9a1ea9e33c92457aa791ab65d5c1cbcb","setup":{"rules":"ludo/classic"},"asked":"422de726104270f02e92fc659508f025","owner":"c6c289e49e9c05b2145860387b73bcb18df43fb09a1e4a4a9713c76c88bb541b","kept":{"blue":"erased-G6OXXSM5G6HUMKS2DJEXZLAI3X","red":"c6c289e49e9c05b2145860387b73bcb18df43fb09a1e4a4a9713c76c88bb541b"}}');
INSERT INTO homeward_changes VALUES ('_cfe6025801d4d3b6268271f84b88fb8e', 2, '{"follows":3073789702443570825,"at":946684805000,"erased":"erased-G6OXXSM5G6HUMKS2DJEXZLAI3X"}');
INSERT INTO homeward_changes VALUES ('ended', 5, '{"follows":4029792550962332541,"at":946684804000,"reveal":"94d41e7e9832f8b04efc263c1d08eb6a05536c872121922b239dd67d11986dff"}');
INSERT INTO homeward_changes VALUES ('ended', 6, '{"follows":8959162572997018025,"at":946684804000,"requests":[{"number":1,"seat":"blue","kind":"resign","move":"","by":"person"}]}');
INSERT INTO homeward_changes VALUES ('ended', 7, '{"follows":2458053534072366839,"at":946684804000,"rematch":"_cfe6025801d4d3b6268271f84b88fb8e"}');
INSERT INTO homeward_changes VALUES ('ended', 8, '{"follows":5127066258356860035,"at":946684805000,"erased":"erased-KBA4QGOB3Q7QVLQ5F7BJF4ZWEA"}');
INSERT INTO homeward_changes VALUES ('live', 1, '{"version":3,"maxActions":20000,"lobbyTime":3600000,"at":946684805000,"id":"Live","rules":"ludo/classic players=all seats=auto tokens=4 again=six,capture,goal third=lose-turn finish=exact tries=1 head-start=off play-on=off teams=off board=52 arms=4 dice=1 enter=6 blockade=off room=any safe=share enter-capture=normal combine=off full-roll=off flip-doubles=off six-counts-seven=off capture-bonus=0 goal-bonus=0 no-convoy=off must-enter=off clear-start=off open-on-six=off must-capture=off","secret":"c557e8123aa41d3b88e63d8328f3dd3969442bc5543276b6c8a51846026d713b","setup":{"rules":"ludo/classic","bots":{"yellow":"easy"},"takeOver":true,"turnSeconds":15,"gameSeconds":3600},"asked":"001b4f784524b42691cc38a8c78f661f"}');
INSERT INTO homeward_changes VALUES ('live', 2, '{"follows":4451927971126190571,"at":946684806000,"person":{"seat":"red","name":"Player 1","tokenHash":"c6c289e49e9c05b2145860387b73bcb18df43fb09a1e4a4a9713c76c88bb541b","key":"user-1"}}');
INSERT INTO homeward_changes VALUES ('live', 3, '{"follows":4295759059125235855,"at":946684806000,"start":true,"bot":"heuristic"}');
INSERT INTO homeward_changes VALUES ('live', 4, '{"follows":2927800398571487675,"at":946684821000,"requests":[{"number":1,"seat":"red","kind":"roll","move":"","by":"clock"},{"number":2,"seat":"yellow","kind":"roll","move":"","by":"bot"},{"number":3,"seat":"blue","kind":"roll","move":"","by":"bot"},{"number":4,"seat":"green","kind":"roll","move":"","by":"bot"}],"shown":2800}');
INSERT INTO homeward_changes VALUES ('live', 5, '{"follows":6415554221867548501,"at":946684838800,"requests":[{"number":5,"seat":"red","kind":"roll","move":"","by":"clock"},{"number":6,"seat":"yellow","kind":"roll","move":"","by":"bot"},{"number":7,"seat":"blue","kind":"roll","move":"","by":"bot"},{"number":8,"seat":"green","kind":"roll","move":"","by":"bot"}],"shown":2800}');
INSERT INTO homeward_changes VALUES ('live', 6, '{"follows":1693984837662426505,"at":946684851000,"person":{"seat":"blue","name":"Player 2","tokenHash":"d92b69cfb82cecab45c753f56002b2c0e6d01f132fe39f2c878858dc9528e10b","key":"user-2"}}');
INSERT INTO homeward_changes VALUES ('live', 7, '{"follows":1954545803951189395,"at":946684851000,"leave":"d92b69cfb82cecab45c753f56002b2c0e6d01f132fe39f2c878858dc9528e10b"}');
INSERT INTO homeward_changes VALUES ('live', 8, '{"follows":7999304475825047305,"at":946684851000,"return":"d92b69cfb82cecab45c753f56002b2c0e6d01f132fe39f2c878858dc9528e10b"}');
INSERT INTO homeward_changes VALUES ('live', 9, '{"follows":3179961529482589745,"at":946688491600,"down":3600000,"pause":35000,"requests":[{"number":9,"seat":"red","kind":"roll","move":"","by":"clock"},{"number":10,"seat":"yellow","kind":"roll","move":"","by":"bot"},{"number":11,"seat":"yellow","kind":"move","move":"yellow1:yard-0/6","by":"bot"},{"number":12,"seat":"yellow","kind":"roll","move":"","by":"bot"},{"number":13,"seat":"yellow","kind":"move","move":"yellow1:0-3/3","by":"bot"}],"shown":2740}');
INSERT INTO homeward_changes VALUES ('live', 10, '{"follows":3982196612312530789,"at":946688509340,"requests":[{"number":14,"seat":"blue","kind":"roll","move":"","by":"clock"},{"number":15,"seat":"green","kind":"roll","move":"","by":"bot"}],"shown":1400}');
INSERT INTO homeward_format VALUES (2);
INSERT INTO homeward_indexes VALUES ('lobby', 'public', 946684800000);
INSERT INTO homeward_indexes VALUES ('lobby', 'waiting/157468baefd39ffae19c2ed27892d060', 946684800000);
INSERT INTO homeward_indexes VALUES ('lobby', 'live', 9223372036854775807);
INSERT INTO homeward_indexes VALUES ('lobby', 'due', 946688401000);
INSERT INTO homeward_indexes VALUES ('lobby', 'player/d92b69cfb82cecab45c753f56002b2c0e6d01f132fe39f2c878858dc9528e10b', -4504546312170496);
INSERT INTO homeward_indexes VALUES ('lobby', 'former/84983c60f7daadc1cb8698621f802c0d9f9a3c3c295c810748fb048115c186ec', 0);
INSERT INTO homeward_indexes VALUES ('lobby', 'former/c6c289e49e9c05b2145860387b73bcb18df43fb09a1e4a4a9713c76c88bb541b', 0);
INSERT INTO homeward_indexes VALUES ('_e548843d96f0ce4a58742de0e4dcb9b6', 'quick/23fdffa91ba139df89ae61b033e0add6', -1);
INSERT INTO homeward_indexes VALUES ('_e548843d96f0ce4a58742de0e4dcb9b6', 'public', 946684801000);
INSERT INTO homeward_indexes VALUES ('_e548843d96f0ce4a58742de0e4dcb9b6', 'waiting/23fdffa91ba139df89ae61b033e0add6', 946684801000);
INSERT INTO homeward_indexes VALUES ('_e548843d96f0ce4a58742de0e4dcb9b6', 'live', 9223372036854775807);
INSERT INTO homeward_indexes VALUES ('_e548843d96f0ce4a58742de0e4dcb9b6', 'due', 946686601000);
INSERT INTO homeward_indexes VALUES ('_e548843d96f0ce4a58742de0e4dcb9b6', 'player/84983c60f7daadc1cb8698621f802c0d9f9a3c3c295c810748fb048115c186ec', -4504546312171496);
INSERT INTO homeward_indexes VALUES ('cancelled', 'player/c6c289e49e9c05b2145860387b73bcb18df43fb09a1e4a4a9713c76c88bb541b', -946684802000);
INSERT INTO homeward_indexes VALUES ('cancelled', 'settled', 946684803000);
INSERT INTO homeward_indexes VALUES ('ended', 'unsettled', 946684804000);
INSERT INTO homeward_indexes VALUES ('ended', 'player/c6c289e49e9c05b2145860387b73bcb18df43fb09a1e4a4a9713c76c88bb541b', -946684803000);
INSERT INTO homeward_indexes VALUES ('_cfe6025801d4d3b6268271f84b88fb8e', 'player/c6c289e49e9c05b2145860387b73bcb18df43fb09a1e4a4a9713c76c88bb541b', -4504546312174496);
INSERT INTO homeward_indexes VALUES ('_cfe6025801d4d3b6268271f84b88fb8e', 'live', 9223372036854775807);
INSERT INTO homeward_indexes VALUES ('_cfe6025801d4d3b6268271f84b88fb8e', 'due', 946688405000);
INSERT INTO homeward_indexes VALUES ('live', 'live', 9223372036854775807);
INSERT INTO homeward_indexes VALUES ('live', 'player/c6c289e49e9c05b2145860387b73bcb18df43fb09a1e4a4a9713c76c88bb541b', -4504546312175496);
INSERT INTO homeward_indexes VALUES ('live', 'player/d92b69cfb82cecab45c753f56002b2c0e6d01f132fe39f2c878858dc9528e10b', -4504546312175496);
INSERT INTO homeward_indexes VALUES ('live', 'due', 946684925740);
INSERT INTO homeward_tables VALUES ('lobby', 8, 1187785562799655803);
INSERT INTO homeward_tables VALUES ('_e548843d96f0ce4a58742de0e4dcb9b6', 2, 8387429544077082345);
INSERT INTO homeward_tables VALUES ('live', 10, 1344262467296568395);
INSERT INTO homeward_tables VALUES ('cancelled', 4, 8581083569034106787);
INSERT INTO homeward_tables VALUES ('.heartbeat', 1, 1119161740362045845);
INSERT INTO homeward_tables VALUES ('_cfe6025801d4d3b6268271f84b88fb8e', 2, 9058129281429973427);
INSERT INTO homeward_tables VALUES ('ended', 8, 5698938411265369781);
ALTER TABLE ONLY homeward_changes
    ADD CONSTRAINT homeward_changes_pkey PRIMARY KEY (id, number);
ALTER TABLE ONLY homeward_format
    ADD CONSTRAINT homeward_format_pkey PRIMARY KEY (version);
ALTER TABLE ONLY homeward_indexes
    ADD CONSTRAINT homeward_indexes_pkey PRIMARY KEY (id, name);
ALTER TABLE ONLY homeward_tables
    ADD CONSTRAINT homeward_tables_pkey PRIMARY KEY (id);
CREATE INDEX homeward_indexes_order ON homeward_indexes USING btree (name, at, id COLLATE "C");
ALTER TABLE ONLY homeward_changes
    ADD CONSTRAINT homeward_changes_id_fkey FOREIGN KEY (id) REFERENCES homeward_tables(id) ON DELETE CASCADE;
ALTER TABLE ONLY homeward_indexes
    ADD CONSTRAINT homeward_indexes_id_fkey FOREIGN KEY (id) REFERENCES homeward_tables(id) ON DELETE CASCADE;
