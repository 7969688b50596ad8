-- The server of release 6aa3f11 wrote these tables. This is pg_dump --inserts,
-- without its settings and the schema's name.
CREATE TABLE homeward_changes (
    id text NOT NULL,
    number integer NOT NULL,
    change text NOT NULL
);
CREATE TABLE homeward_tables (
    id text NOT NULL,
    changes integer NOT NULL,
    saved timestamp with time zone NOT NULL
);
INSERT INTO homeward_changes VALUES ('05d3a7b842c7d3ebd46d7fc0f55d518e', 1, '{"version":2,"at":1798596228733,"rules":"aeroplane players=2 seats=auto tokens=4 again=six third=off finish=bounce tries=1 head-start=off play-on=off teams=off board=pad takeoff=6 jump-after-flight=always flight-hit=on stack=share","secret":"4aa428d9088adf2c0d40f4e31115ded7d9482f17bcc3c676f08608f966acddcb","setup":{"rules":"aeroplane players=2"}}');
INSERT INTO homeward_changes VALUES ('05d3a7b842c7d3ebd46d7fc0f55d518e', 2, '{"at":1798596228738,"person":{"seat":"red","name":"Grün 飞","seed":"","tokenHash":"d016392ed48c0f5c3df53169595d0e7bdf71b2f1d8768f9e2888b33567002169"}}');
INSERT INTO homeward_changes VALUES ('8842de93260068ac27dcd322209be6af', 1, '{"version":2,"at":1798596228742,"rules":"ludo/parcheesi players=all seats=auto tokens=4 again=doubles third=furthest finish=exact tries=1 head-start=off play-on=off teams=off board=68 arms=4 dice=2 enter=5 blockade=all room=any safe=forbid enter-capture=always combine=off full-roll=off flip-doubles=on six-counts-seven=off capture-bonus=20 goal-bonus=10 no-convoy=on must-enter=off clear-start=off open-on-six=off must-capture=off","secret":"c33556e9d275e78e7e9b3efb01749295b70de7166d0bef182de67a309ffb0024","setup":{"rules":"ludo/parcheesi","tags":{"room":"7"},"turnSeconds":259200}}');
INSERT INTO homeward_changes VALUES ('8842de93260068ac27dcd322209be6af', 2, '{"at":1798596228744,"person":{"seat":"red","name":"Player 1","seed":"one","tokenHash":"9112c3c5b6ecede3606050993ed027082fa0cfefbcef8136d8342c3635610c81"}}');
INSERT INTO homeward_changes VALUES ('8842de93260068ac27dcd322209be6af', 3, '{"at":1798596228746,"person":{"seat":"blue","name":"Player 2","seed":"","tokenHash":"eeabe3e6e8f1e175fe761dd183bb3c0f110274d962433332670cd22ffab09879"}}');
INSERT INTO homeward_changes VALUES ('8842de93260068ac27dcd322209be6af', 4, '{"at":1798596228748,"start":true,"bot":"heuristic"}');
INSERT INTO homeward_changes VALUES ('8842de93260068ac27dcd322209be6af', 5, '{"at":1798596228752,"requests":[{"number":1,"seat":"red","kind":"roll","move":"","by":"person"}]}');
INSERT INTO homeward_changes VALUES ('8842de93260068ac27dcd322209be6af', 6, '{"at":1798596228756,"requests":[{"number":2,"seat":"red","kind":"roll","move":"","by":"person"}]}');
INSERT INTO homeward_changes VALUES ('8842de93260068ac27dcd322209be6af', 7, '{"at":1798596228760,"requests":[{"number":3,"seat":"red","kind":"move","move":"red1:yard-0/1+4","by":"person"},{"number":4,"seat":"yellow","kind":"roll","move":"","by":"bot"}]}');
INSERT INTO homeward_changes VALUES ('8842de93260068ac27dcd322209be6af', 8, '{"at":1798596228762,"requests":[{"number":5,"seat":"blue","kind":"roll","move":"","by":"person"}]}');
INSERT INTO homeward_changes VALUES ('8842de93260068ac27dcd322209be6af', 9, '{"at":1798596228765,"requests":[{"number":6,"seat":"blue","kind":"move","move":"blue1:yard-0/5","by":"person"}]}');
INSERT INTO homeward_changes VALUES ('8842de93260068ac27dcd322209be6af', 10, '{"at":1798596228768,"requests":[{"number":7,"seat":"blue","kind":"move","move":"blue1:0-6/6","by":"person"},{"number":8,"seat":"green","kind":"roll","move":"","by":"bot"},{"number":9,"seat":"green","kind":"move","move":"green1:yard-0/5","by":"bot"},{"number":10,"seat":"green","kind":"move","move":"green1:0-6/6","by":"bot"}]}');
INSERT INTO homeward_changes VALUES ('70f7ea35d0def980951fe4734af85091', 1, '{"version":2,"at":1798596228771,"rules":"ludo/classic players=2 seats=auto tokens=4 again=six,capture,goal third=lose-turn finish=exact tries=1 head-start=on play-on=off teams=off board=52 arms=4 dice=1 enter=6 blockade=off room=any safe=share enter-capture=normal combine=off full-roll=off flip-doubles=off six-counts-seven=off capture-bonus=0 goal-bonus=0 no-convoy=off must-enter=off clear-start=off open-on-six=off must-capture=off","secret":"8bf07fd49fd87580fd54f3bd258ffc94a144dedeebdd4f676c069fd45014e972","setup":{"rules":"ludo/classic players=2 head-start=on","turnSeconds":15,"gameSeconds":600}}');
INSERT INTO homeward_changes VALUES ('70f7ea35d0def980951fe4734af85091', 2, '{"at":1798596228773,"person":{"seat":"red","name":"Player 1","seed":"","tokenHash":"21aa1b655d584674bfcef5aada52a5fd6b9989b0b8f76cc3a0e9cc3c30217967"}}');
INSERT INTO homeward_changes VALUES ('70f7ea35d0def980951fe4734af85091', 3, '{"at":1798596228774,"person":{"seat":"blue","name":"Player 2","seed":"","tokenHash":"4762698f9064891afe151d173351e2d2a8cf5d1ed0fa90c296ec6f5846e9f428"},"took":1}');
INSERT INTO homeward_changes VALUES ('70f7ea35d0def980951fe4734af85091', 4, '{"at":1798596228776,"start":true,"bot":"heuristic"}');
INSERT INTO homeward_changes VALUES ('70f7ea35d0def980951fe4734af85091', 5, '{"at":1798596228778,"requests":[{"number":1,"seat":"red","kind":"roll","move":"","by":"person"}]}');
INSERT INTO homeward_changes VALUES ('70f7ea35d0def980951fe4734af85091', 6, '{"at":1798596228781,"requests":[{"number":2,"seat":"red","kind":"move","move":"red1:0-4/4","by":"person"}]}');
INSERT INTO homeward_changes VALUES ('70f7ea35d0def980951fe4734af85091', 7, '{"at":1798596228783,"requests":[{"number":3,"seat":"blue","kind":"roll","move":"","by":"person"}]}');
INSERT INTO homeward_changes VALUES ('70f7ea35d0def980951fe4734af85091', 8, '{"at":1798596228786,"requests":[{"number":4,"seat":"blue","kind":"move","move":"blue1:0-5/5","by":"person"}]}');
INSERT INTO homeward_changes VALUES ('70f7ea35d0def980951fe4734af85091', 9, '{"at":1798596228788,"requests":[{"number":5,"seat":"red","kind":"roll","move":"","by":"person"}]}');
INSERT INTO homeward_changes VALUES ('70f7ea35d0def980951fe4734af85091', 10, '{"at":1798596228790,"requests":[{"number":6,"seat":"red","kind":"move","move":"red1:4-9/5","by":"person"}]}');
INSERT INTO homeward_changes VALUES ('70f7ea35d0def980951fe4734af85091', 11, '{"at":1798596228792,"requests":[{"number":7,"seat":"blue","kind":"roll","move":"","by":"person"}]}');
INSERT INTO homeward_changes VALUES ('6a31fffa280e2ee81664854391ec5ba4', 1, '{"version":2,"at":1798596228795,"rules":"ludo players=2 seats=auto tokens=1 again=doubles third=off finish=any tries=1 head-start=on play-on=off teams=off board=52 arms=4 dice=2 enter=5 blockade=all room=any safe=slip enter-capture=always combine=on full-roll=on flip-doubles=off six-counts-seven=off capture-bonus=0 goal-bonus=0 no-convoy=off must-enter=strict clear-start=off open-on-six=off must-capture=off","secret":"68af5c6f50edd4ae2ab6ea5d8ea65556d08594430805c8f9cb1926a29a5e539a","setup":{"rules":"ludo board=52 tokens=1 head-start=on finish=any players=2"}}');
INSERT INTO homeward_changes VALUES ('6a31fffa280e2ee81664854391ec5ba4', 2, '{"at":1798596228798,"person":{"seat":"red","name":"Player 3","seed":"","tokenHash":"4edc5ce2f06a92830c76e173388bdf0dbac5b901f35e4b7c812b45a92d921263"}}');
INSERT INTO homeward_changes VALUES ('6a31fffa280e2ee81664854391ec5ba4', 3, '{"at":1798596228799,"start":true,"bot":"heuristic"}');
INSERT INTO homeward_changes VALUES ('6a31fffa280e2ee81664854391ec5ba4', 4, '{"at":1798596228801,"requests":[{"number":1,"seat":"red","kind":"roll","move":"","by":"person"}]}');
INSERT INTO homeward_changes VALUES ('6a31fffa280e2ee81664854391ec5ba4', 5, '{"at":1798596228803,"requests":[{"number":2,"seat":"red","kind":"move","move":"red1:0-5/5","by":"person"}]}');
INSERT INTO homeward_changes VALUES ('6a31fffa280e2ee81664854391ec5ba4', 6, '{"at":1798596228805,"requests":[{"number":3,"seat":"red","kind":"move","move":"red1:5-11/6","by":"person"},{"number":4,"seat":"blue","kind":"roll","move":"","by":"bot"}],"took":21}');
INSERT INTO homeward_changes VALUES ('6a31fffa280e2ee81664854391ec5ba4', 7, '{"at":1798596228827,"requests":[{"number":5,"seat":"blue","kind":"move","move":"blue1:0-3/3","by":"bot"},{"number":6,"seat":"blue","kind":"move","move":"blue1:3-8/5","by":"bot"}]}');
INSERT INTO homeward_changes VALUES ('6a31fffa280e2ee81664854391ec5ba4', 8, '{"at":1798596228830,"requests":[{"number":7,"seat":"red","kind":"roll","move":"","by":"person"}]}');
INSERT INTO homeward_changes VALUES ('6a31fffa280e2ee81664854391ec5ba4', 9, '{"at":1798596228832,"requests":[{"number":8,"seat":"red","kind":"move","move":"red1:11-17/6","by":"person"}]}');
INSERT INTO homeward_changes VALUES ('6a31fffa280e2ee81664854391ec5ba4', 10, '{"at":1798596228835,"requests":[{"number":9,"seat":"red","kind":"move","move":"red1:17-23/6","by":"person"}]}');
INSERT INTO homeward_changes VALUES ('6a31fffa280e2ee81664854391ec5ba4', 11, '{"at":1798596228838,"requests":[{"number":10,"seat":"red","kind":"roll","move":"","by":"person"}]}');
INSERT INTO homeward_changes VALUES ('6a31fffa280e2ee81664854391ec5ba4', 12, '{"at":1798596228841,"requests":[{"number":11,"seat":"red","kind":"move","move":"red1:23-24/1","by":"person"}]}');
INSERT INTO homeward_changes VALUES ('6a31fffa280e2ee81664854391ec5ba4', 13, '{"at":1798596228843,"requests":[{"number":12,"seat":"red","kind":"move","move":"red1:24-27/3","by":"person"},{"number":13,"seat":"blue","kind":"roll","move":"","by":"bot"},{"number":14,"seat":"blue","kind":"move","move":"blue1:8-14/6","by":"bot"},{"number":15,"seat":"blue","kind":"move","move":"blue1:14-20/6","by":"bot"},{"number":16,"seat":"blue","kind":"roll","move":"","by":"bot"},{"number":17,"seat":"blue","kind":"move","move":"blue1:20-22/2","by":"bot"},{"number":18,"seat":"blue","kind":"move","move":"blue1:22-27/5","by":"bot"}]}');
INSERT INTO homeward_changes VALUES ('6a31fffa280e2ee81664854391ec5ba4', 14, '{"at":1798596228845,"requests":[{"number":19,"seat":"red","kind":"roll","move":"","by":"person"}]}');
INSERT INTO homeward_changes VALUES ('6a31fffa280e2ee81664854391ec5ba4', 15, '{"at":1798596228847,"requests":[{"number":20,"seat":"red","kind":"move","move":"red1:27-29/2","by":"person"}]}');
INSERT INTO homeward_changes VALUES ('6a31fffa280e2ee81664854391ec5ba4', 16, '{"at":1798596228849,"requests":[{"number":21,"seat":"red","kind":"move","move":"red1:29-31/2","by":"person"}]}');
INSERT INTO homeward_changes VALUES ('6a31fffa280e2ee81664854391ec5ba4', 17, '{"at":1798596228851,"requests":[{"number":22,"seat":"red","kind":"roll","move":"","by":"person"}]}');
INSERT INTO homeward_changes VALUES ('6a31fffa280e2ee81664854391ec5ba4', 18, '{"at":1798596228854,"requests":[{"number":23,"seat":"red","kind":"move","move":"red1:31-34/3","by":"person"}]}');
INSERT INTO homeward_changes VALUES ('6a31fffa280e2ee81664854391ec5ba4', 19, '{"at":1798596228856,"requests":[{"number":24,"seat":"red","kind":"move","move":"red1:34-39/5","by":"person"},{"number":25,"seat":"blue","kind":"roll","move":"","by":"bot"},{"number":26,"seat":"blue","kind":"move","move":"blue1:27-29/2","by":"bot"},{"number":27,"seat":"blue","kind":"move","move":"blue1:29-32/3","by":"bot"}]}');
INSERT INTO homeward_changes VALUES ('6a31fffa280e2ee81664854391ec5ba4', 20, '{"at":1798596228858,"requests":[{"number":28,"seat":"red","kind":"roll","move":"","by":"person"}]}');
INSERT INTO homeward_changes VALUES ('6a31fffa280e2ee81664854391ec5ba4', 21, '{"at":1798596228860,"requests":[{"number":29,"seat":"red","kind":"move","move":"red1:39-41/2","by":"person"}]}');
INSERT INTO homeward_changes VALUES ('6a31fffa280e2ee81664854391ec5ba4', 22, '{"at":1798596228862,"requests":[{"number":30,"seat":"red","kind":"move","move":"red1:41-46/5","by":"person"},{"number":31,"seat":"blue","kind":"roll","move":"","by":"bot"},{"number":32,"seat":"blue","kind":"move","move":"blue1:32-36/4","by":"bot"},{"number":33,"seat":"blue","kind":"move","move":"blue1:36-42/6","by":"bot"}]}');
INSERT INTO homeward_changes VALUES ('6a31fffa280e2ee81664854391ec5ba4', 23, '{"at":1798596228864,"requests":[{"number":34,"seat":"red","kind":"roll","move":"","by":"person"}]}');
INSERT INTO homeward_changes VALUES ('6a31fffa280e2ee81664854391ec5ba4', 24, '{"at":1798596228867,"requests":[{"number":35,"seat":"red","kind":"move","move":"red1:46-51/5","by":"person"}]}');
INSERT INTO homeward_changes VALUES ('6a31fffa280e2ee81664854391ec5ba4', 25, '{"at":1798596228869,"requests":[{"number":36,"seat":"red","kind":"move","move":"red1:51-56/6","by":"person"}]}');
INSERT INTO homeward_tables VALUES ('05d3a7b842c7d3ebd46d7fc0f55d518e', 2, '2026-12-30 02:03:48.738889+00');
INSERT INTO homeward_tables VALUES ('8842de93260068ac27dcd322209be6af', 10, '2026-12-30 02:03:48.768792+00');
INSERT INTO homeward_tables VALUES ('70f7ea35d0def980951fe4734af85091', 11, '2026-12-30 02:03:48.792738+00');
INSERT INTO homeward_tables VALUES ('6a31fffa280e2ee81664854391ec5ba4', 25, '2026-12-30 02:03:48.869235+00');
ALTER TABLE ONLY homeward_changes
    ADD CONSTRAINT homeward_changes_pkey PRIMARY KEY (id, number);
ALTER TABLE ONLY homeward_tables
    ADD CONSTRAINT homeward_tables_pkey PRIMARY KEY (id);
ALTER TABLE ONLY homeward_changes
    ADD CONSTRAINT homeward_changes_id_fkey FOREIGN KEY (id) REFERENCES homeward_tables(id) ON DELETE CASCADE;
