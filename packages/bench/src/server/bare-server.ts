// The baseline: the server's own HTTP stack and database settings, putting a submission unchecked into a plain table.
import { createApp } from '@tiletrio/server/src/http/app.ts';
import { readBody } from '@tiletrio/server/src/http/body.ts';
import { listen } from '@tiletrio/server/src/http/listen.ts';
import { readSettings } from '@tiletrio/server/src/settings.ts';
import { connect } from '@tiletrio/server/src/store/database.ts';
import { openStore } from '@tiletrio/server/src/store/store.ts';
import { verifySubmission } from '@tiletrio/server/src/submissions/verify.ts';

const settings = readSettings({ port: '0' }, process.env);
const db = (await connect(settings.database)).db.withTables<{
  bare: Record<'id' | 'name' | 'date' | 'replay', string>;
}>();
await db.schema
  .createTable('bare')
  .addColumn('id', 'text', (column) => column.primaryKey())
  .addColumn('name', 'text')
  .addColumn('date', 'text')
  .addColumn('replay', 'text')
  .execute();

const store = openStore(settings.database);
const app = createApp({ ...settings, site: new Map(), store, verify: verifySubmission, now: Date.now });

app.post('/bare', async (c) => {
  const body = await readBody(c.env.incoming, Infinity);
  const { name, replay } = JSON.parse(body.toString()) as { name: string; replay: unknown };
  const id = crypto.randomUUID();
  await db
    .insertInto('bare')
    .values({ id, name, date: new Date().toISOString(), replay: JSON.stringify(replay) })
    .execute();
  return c.json({ id }, 201);
});

console.log((await listen(app, settings)).url);
