// These tests are for the installed package. build/e2e runs them beside people.csv,
// with FMSC_COMMAND naming a command line to compare with.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { assign, audit, cluster, InputError, repair, teams } from "fmsc";

const command = (line) => JSON.parse(execFileSync(process.env.FMSC_COMMAND, [...line.split(" "), "--json"], { maxBuffer: 1 << 28 }));
const file = (name) => ({ name, data: readFileSync(name) });
const people = [file("people.csv")];
const bySex = { protected: [{ column: "Sex" }] };
const fair = { clusters: 3, ...bySex };

const [names, ...lines] = readFileSync("people.csv", "utf8").trim().split("\n").map((line) => line.split(","));
const records = lines.map((cells) => Object.fromEntries(cells.map((cell, i) => [names[i], isNaN(cell) ? cell : Number(cell)])));

/** Compares whole results. The builds' names differ, and so may the last bits of a score. */
function assertSame(got, want) {
  const tidy = (key, value) => (key === "timings" || key === "release" ? undefined : typeof value === "number" ? Number(value.toPrecision(7)) : value);
  assert.deepEqual(JSON.parse(JSON.stringify(got, tidy)), JSON.parse(JSON.stringify(want, tidy)));
}

test("cluster gives what --json prints, and leaves the bytes whole", async () => {
  const stages = new Set();
  const result = await cluster(people, fair, { onProgress: ({ stage }) => stages.add(stage) });
  assertSame(result, command("cluster people.csv --clusters 3 --protected Sex"));
  assert.ok(stages.has("neighbors"));
  assert.deepEqual(people[0].data, readFileSync("people.csv"));
});

test("real data", { skip: !process.env.FMSC_DATA && "FMSC_DATA is unset" }, async () => {
  for (const [path, clusters, column] of [["tables/bank.csv", 4, "marital"], ["multiview/yale.mat", 15, "g"]]) {
    const name = path.split("/")[1];
    writeFileSync(name, readFileSync(`${process.env.FMSC_DATA}/${path}`));
    const { labels } = await cluster([file(name)], { clusters, protected: [{ column }] });
    assert.deepEqual(labels, command(`cluster ${name} --clusters ${clusters} --protected ${column}`).labels);
  }
});

test("records, text, blobs and parts of buffers", async () => {
  const { labels } = command("cluster people.csv --clusters 3 --protected Sex");
  const padded = Buffer.concat([Buffer.from("junk"), people[0].data]);
  const forms = [records, [{ name: "a", data: String(people[0].data) }], new File([people[0].data], "a"), { name: "a", data: padded.subarray(4) }];
  for (const result of await Promise.all(forms.map((data) => cluster(data, fair)))) assert.deepEqual(result.labels, labels);
});

test("blank records get labels", async () => {
  const { labels } = await cluster([{}, ...records, null, { x1: NaN, x2: undefined, id: 900n }, {}], fair);
  assert.equal(labels.length, records.length + 4);
});

test("a filter, with pins on the input's rows", async () => {
  const row = records.findLastIndex((record) => record.x1 >= 1);
  const read = { where: [{ column: "x1", operator: ">=", values: ["1"] }] };
  const result = await cluster(people, { ...fair, pins: [{ row, cluster: 2 }] }, { read });
  assertSame(result, command(`cluster people.csv --clusters 3 --protected Sex --where x1>=1 --pin ${row + 1}=2`));
});

test("a report, a project and new rows", async () => {
  const { labels, report, project } = await cluster(people, fair, { report: { title: "Our people" }, project: { data: true } });
  assert.match(report, /<title>Our people/);
  writeFileSync("people.fmsc", project);
  assert.deepEqual(command("open people.fmsc --out rows.csv").labels, labels);
  assertSame(await assign(project, people, { hold_target: true }), command("assign people.fmsc people.csv --hold-target"));
});

test("audit and repair", async () => {
  writeFileSync("graded.json", JSON.stringify(records.map((record) => ({ ...record, band: record.x1 > 2 ? "pass" : "fail" }))));
  const graded = [file("graded.json")];
  const flags = "graded.json --labels band --protected Sex --adverse fail";
  const settings = { labels: "band", adverse: ["fail"], ...bySex };
  assertSame(await audit(graded, settings), command(`audit ${flags}`));
  assertSame(await repair(graded, { ...settings, fairness: 0.9, by: "x1" }), command(`repair ${flags} --fairness 0.9 --by x1`));
});

test("teams, and rules for clusters", async () => {
  const rules = [{ kind: "apart", people: ["1", "2"], place: "--rule" }];
  const { project, report, ...made } = await teams(people, { teams: 6, rules, ...bySex }, { project: true, report: true });
  assertSame(made, command("teams people.csv --teams 6 --protected Sex --rule apart:1,2"));
  assert.match(report, /Team 6/);
  writeFileSync("teams.fmsc", project);
  assert.deepEqual(command("open teams.fmsc").labels, made.labels);

  const { labels } = await cluster(people, { sizes: [200, 100], rules: "apart: 1, 2\ntogether: 3, 4" });
  assert.deepEqual(labels, command("cluster people.csv --sizes 200,100 --rule apart:1,2 --rule together:3,4").labels);
});

test("errors have codes and remedies", async () => {
  await assert.rejects(cluster(people, { clusters: 3, protected: [{ column: "age" }] }), { name: "InputError", code: "unknown-column", file: "people.csv" });
  const [{ name, data: bytes }] = people;
  const misshapen = [name, [name], bytes, [bytes], [{ data: bytes }], [{ name, data: Promise.resolve(bytes) }], Promise.resolve(people), null];
  for (const [data, settings, message, options] of [
    [people, { cluster: 3 }, /no setting "cluster"/],
    [people, { clusters: "3" }, /"clusters" cannot be this string; give a whole number/],
    [people, { ...fair, fairness: NaN }, /"fairness" is NaN/],
    [[], fair, /no data/],
    [people, undefined, /number of clusters was not given/],
    [people, { ...fair, report: true }, /"report" is an option, not a setting/],
    [people, fair, /no option "seed"; give it among the settings/, { seed: 2 }],
    ...misshapen.map((data) => [data, fair, /neither files nor records/]),
  ]) {
    await assert.rejects(cluster(data, settings, options), (error) => error instanceof InputError && message.test(error.message) && error.message.endsWith(error.remedy));
  }
});

test('clusters may be "auto"', async () => {
  assert.deepEqual((await cluster(people, { clusters: "auto" })).labels, command("cluster people.csv --clusters auto").labels);
});

test("a page in place of a .wasm file is named", async () => {
  cpSync("node_modules/fmsc", "incomplete", { recursive: true });
  writeFileSync("incomplete/fmsc.wasm", "<!doctype html>");
  const incomplete = await import("./incomplete/index.js");
  await assert.rejects(incomplete.cluster(people, fair), /fmsc\.wasm is not WebAssembly, so it may be missing/);
});

// execFileSync fails if a worker keeps the process alive. The aborted run would take minutes.
test("the process exits by itself after a call, a failure and an abort", () => {
  const script = `
    import { cluster } from "fmsc";
    const rows = (length) => [{ name: "rows.csv", data: Array.from({ length }, () => [0, 0, 0, 0].map(Math.random)).join("\\n") }];
    await cluster(rows(20), { clusters: 2 });
    await cluster(rows(20), { clusters: 50 }).catch(() => console.log("refused"));
    await cluster(rows(20), { clusters: 2 }, { signal: AbortSignal.abort() }).catch((error) => console.log(error.name));
    const stop = new AbortController();
    await cluster(rows(200000), { auto_clusters: true, exact: true }, { signal: stop.signal, onProgress: () => stop.abort("enough") }).catch(console.log);`;
  assert.equal(execFileSync(process.execPath, ["--input-type=module", "-e", script], { timeout: 60_000, encoding: "utf8" }), "refused\nAbortError\nenough\n");
});
