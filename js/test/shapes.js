// @ts-check
// Prints real answers as TypeScript, so that tsc finds where the types and Go disagree.

import { argv } from 'node:process';

import { load } from 'homeward';
import { errorOf } from './common.js';

const homeward = await load();

/** @type {(type: string, value: unknown) => void} */
const show = (type, value) => console.log(`(${JSON.stringify(value)}) satisfies T.${type};`);

console.log("import type * as T from 'homeward';");
show('Variant[]', homeward.variants().slice(0, 2));
show('Fault', errorOf(() => homeward.rules('ludo tokens=99')));
show('Remark[]', homeward.rules('ludo/classic again=off third=furthest').remarks());
for (const text of ['ludo', 'aeroplane join=on', 'ludo/points', 'yut', 'chowka', 'pachisi', 'wahoo', 'cardrace roll-off=on', 'parques', 'fia decline=on']) {
  const game = homeward.newGame(text, { seed: 1, names: { red: 'Ann' }, autoRoll: true });
  while (game.rolls < 40 || game.phase !== 'moving') if (game.waiting) game.move(game.moves[0]); else game.step();
  show('View', game.view());
  show('TokenRefusal[]', game.refusals());
  show('RankedMove[]', game.rank());
  show('Review', game.review());
  show('Offer[]', game.rules.offers);
  show('Board', game.rules.board());
  show('Scenery', game.rules.scenery());
  show('Guide', game.rules.guide());
  game.endOnScore({ code: 'enough', text: 'that will do' });
  show('PlayedAction[]', game.history());
}
const host = homeward.connect(argv[2]);
const table = await host.open({ rules: 'ludo', turnSeconds: 600, gameSeconds: 600 });
await table.sit('red');
await table.start();
await table.reveal();
show('Status', table.status);
show('TablePage', await host.myTables());
table.close();
