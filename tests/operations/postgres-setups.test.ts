// PostgreSQL as operators have it: behind a pooler, with TLS, and shared with other programs.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import pg from "pg";
import { expect, onTestFinished, test } from "vitest";
import { ensurePgBouncer, freePort } from "../../scripts/programs.ts";
import { openStore } from "../../src/server/store/store.ts";
import { refusal, run } from "../support/command.ts";
import { postgresForThisFile } from "../support/postgres.ts";
import { roomServer } from "../support/rooms.ts";
import { scratchFolder } from "../support/scratch.ts";

const postgres = await postgresForThisFile();

async function query(url, text) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

const opens = async (databaseUrl) => (await openStore({ databaseUrl })).close();

/** PgBouncer with its default pooling, before a new database. It offers TLS with a self-signed certificate. */
async function startPgBouncer() {
  const [cwd, port, url] = [scratchFolder(), await freePort(), new URL(await postgres.newDatabase())];
  const request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key.pem -out cert.pem";
  execFileSync("openssl", request.split(" "), { cwd, stdio: "pipe" });
  writeFileSync(join(cwd, "users"), `"${url.username}" "${url.password}"\n`);
  const settings = `[databases]\n* = host=127.0.0.1 port=${url.port}\n[pgbouncer]
listen_addr = 127.0.0.1\nlisten_port = ${port}\nunix_socket_dir =\nauth_type = scram-sha-256\nauth_file = users
client_tls_sslmode = allow\nclient_tls_key_file = key.pem\nclient_tls_cert_file = cert.pem\n`;
  writeFileSync(join(cwd, "pgbouncer.ini"), settings);
  // PgBouncer will not run as root.
  for (const name of [".", ...readdirSync(cwd)]) chmodSync(join(cwd, name), 0o755);
  const user = process.getuid() === 0 ? ["-u", "nobody"] : [];
  const pooler = spawn(ensurePgBouncer(), [...user, "pgbouncer.ini"], { cwd, stdio: "ignore" });
  const ended = once(pooler, "exit");
  onTestFinished(() => pooler.kill("SIGKILL") && ended);
  url.port = port;
  await expect.poll(() => query(url.href, "select 1")).toHaveLength(1);
  return { url: url.href, certificate: join(cwd, "cert.pem") };
}

test("two servers share a room through PgBouncer, and keep their timeouts", async () => {
  const { url: databaseUrl } = await startPgBouncer();
  const east = await roomServer({ databaseUrl });
  const west = await roomServer({ databaseUrl, beside: east });
  const host = await east.host();
  const ana = await west.join(host, "Ana");
  await host.start();
  await east.roll(host, 4, 6);
  await expect.poll(() => ana.view.points).toBe(10);
  const timeouts = sql`select current_setting('statement_timeout') as statement,
    current_setting('idle_in_transaction_session_timeout') as idle`;
  expect((await timeouts.execute(east.server.store.db)).rows).toEqual([{ statement: "30s", idle: "10s" }]);
});

test("sslmode means what it does to psql", async () => {
  const { url, certificate } = await startPgBouncer();
  await opens(`${url}?sslmode=require`);
  await opens(`${url.replace("127.0.0.1", "localhost")}?sslmode=verify-full&sslrootcert=${certificate}`);
  await expect(opens(`${url}?sslmode=verify-full`)).rejects.toThrow(/self.signed certificate/);
  await expect(opens(`${await postgres.newDatabase()}?sslmode=require`)).rejects.toThrow(
    "does not support SSL",
  );
});

const othersMigrations = (schema) => `
  create table ${schema}.kysely_migration (name text primary key, timestamp text);
  create table ${schema}.kysely_migration_lock (id text primary key, is_locked integer);
  insert into ${schema}.kysely_migration values ('theirs', '2020-01-01')`;

test("another program's migrations are left alone in their schema, and named if they are in ours", async () => {
  const [apart, together] = [await postgres.newDatabase(), await postgres.newDatabase()];
  await query(apart, `create schema library; ${othersMigrations("library")}`);
  await opens(apart);
  await opens(apart);
  expect(await query(apart, "select name from library.kysely_migration")).toEqual([{ name: "theirs" }]);

  await query(together, othersMigrations("public"));
  await expect(opens(together)).rejects.toThrow("Another program");
});

test("our tables are found when a new schema comes before theirs on the search path", async () => {
  const url = await postgres.newDatabase();
  await opens(url);
  await query(url, "create schema authorization current_user");
  await opens(url);
  expect(await query(url, "select 1 from pg_tables where schemaname = current_user")).toEqual([]);
});

test("leaderboard refuses a folder or database that no server has used, and creates nothing there", async () => {
  const [cwd, url] = [scratchFolder(), await postgres.newDatabase()];
  expect(await run(["leaderboard", "--data", "typo"], { cwd })).toEqual(
    refusal('There is no database in "typo"'),
  );
  expect(readdirSync(cwd)).toEqual([]);
  expect(await run(["leaderboard", "--database-url", url])).toEqual(
    refusal("No server has used PostgreSQL at"),
  );
  expect(await query(url, "select 1 from pg_tables where schemaname = 'public'")).toEqual([]);
});
