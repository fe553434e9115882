// FMSC for browsers and Node. Each call runs the engine in a worker of its own,
// which ends with the call. The Go package app/call defines the protocol.

/** @import * as api from "./index.d.ts" */
/** @import { Engine, Host, Reply } from "./internal.d.ts" */

export class InputError extends Error {
  name = "InputError";

  /**
   * @param {string} message
   * @param {api.Problem} problem
   */
  constructor(message, problem) {
    super(message, { cause: problem.cause });
    this.code = problem.code ?? "";
    this.file = problem.file ?? "";
    this.place = problem.place ?? "";
    this.remedy = problem.remedy;
  }
}

/** @type {typeof api.cluster} */
export const cluster = async (data, settings, options) => {
  if (settings?.clusters === "auto" && settings.auto_clusters === false) throw refusal('clusters: "auto" contradicts auto_clusters', "give only one");
  const stated = settings?.clusters === "auto" ? { ...settings, clusters: undefined, auto_clusters: true } : settings;
  try {
    return await call("cluster", [], data, stated, options);
  } catch (error) {
    if (!(error instanceof InputError) || error.code !== "too-few-clusters" || settings?.clusters != null || settings?.sizes) throw error;
    throw refusal("the number of clusters was not given", 'give settings such as { clusters: 4 } or { clusters: "auto" }', error.code);
  }
};

/** @type {typeof api.teams} */
export const teams = (data, settings, options) => call("teams", [], data, settings, options);

/** @type {typeof api.audit} */
export const audit = (data, settings, options) => call("audit", [], data, settings, options);

/** @type {typeof api.repair} */
export const repair = (data, settings, options) => call("repair", [], data, settings, options);

/** @type {typeof api.assign} */
export const assign = (project, data, settings, options) => call("assign", [{ name: "project", data: project }], data, settings, options);

/**
 * @param {string} job
 * @param {api.DataFile[]} leading Files that come before the data.
 * @param {api.Data} data
 * @param {object | undefined} settings
 * @param {api.Options & api.Extras} [options]
 * @returns {Promise<any>}
 */
async function call(job, leading, data, settings, options = {}) {
  const { signal, onProgress, report, project, ...reading } = options;
  signal?.throwIfAborted();
  checkOptions(settings, options);
  const files = [...leading, ...filesIn(data)];
  const names = files.map((file) => file.name);
  const request = JSON.stringify({ ...reading, job, files: names, ...withRules(settings), report: asked(report), project: asked(project) }, finite);
  const host = inNode ? await nodeHost() : browserHost;
  const [parts, engine] = await unlessAborted(Promise.all([Promise.all(files.map(bytesOf)), loadEngine(host)]), signal);

  const worker = host.start();
  try {
    /** @type {Promise<Reply & { kind: "answer" }>} */
    const answered = new Promise((resolve, reject) => {
      worker.listen((reply) => {
        try {
          if (reply.kind === "answer") resolve(reply);
          else if (reply.kind === "stopped") throw new Error(`The FMSC engine stopped: ${reply.reason}`);
          else if (!signal?.aborted) onProgress?.(reply.progress);
        } catch (error) {
          reject(error);
        }
      });
    });
    worker.send({ engine, request, parts }, parts.map((part) => part.buffer));
    return resultOf(await unlessAborted(answered, signal));
  } finally {
    worker.end();
  }
}

const optionNames = ["signal", "onProgress", "read", "plain", "report", "project"];

/**
 * @param {object | undefined} settings
 * @param {object} options
 */
function checkOptions(settings, options) {
  const misplaced = Object.keys(settings ?? {}).find((name) => optionNames.includes(name));
  if (misplaced) throw refusal(`"${misplaced}" is an option, not a setting`, "give it in the argument after the settings");
  const unknown = Object.keys(options).find((name) => !optionNames.includes(name));
  if (unknown) throw refusal(`there is no option "${unknown}"`, `give it among the settings, or choose from ${optionNames.join(", ")}`);
}

/**
 * Takes rules that are given as text out of the settings, for the engine to parse.
 *
 * @param {{ rules?: unknown } | undefined} settings
 */
const withRules = (settings) => (typeof settings?.rules === "string" ? { settings: { ...settings, rules: undefined }, rules: settings.rules } : { settings });

/** @param {boolean | object | undefined} extra */
const asked = (extra) => (extra === true ? {} : extra || undefined);

/**
 * Refuses NaN, which JSON would turn into null, and so into the setting's default.
 *
 * @param {string} key
 * @param {unknown} value
 */
function finite(key, value) {
  if (typeof value === "number" && !Number.isFinite(value)) throw refusal(`the setting "${key}" is ${value}`, "give a finite number");
  return value;
}

/**
 * @param {string} cause
 * @param {string} remedy
 * @param {string} [code]
 */
const refusal = (cause, remedy, code) => new InputError(`${cause}; ${remedy}`, { code, cause, remedy });

/** @param {Reply & { kind: "answer" }} reply */
function resultOf(reply) {
  /** @type {{ result?: object, report?: string, problem?: api.Problem, failure?: string }} */
  const { result, report, problem, failure = "" } = JSON.parse(reply.response);
  if (problem) throw new InputError(failure, problem);
  if (!result) throw new Error(failure);
  return { ...result, ...(report && { report }), ...(reply.project.length > 0 && { project: reply.project }) };
}

/**
 * @template T
 * @param {Promise<T>} work
 * @param {AbortSignal | undefined} signal
 * @returns {Promise<T>}
 */
function unlessAborted(work, signal) {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal?.reason);
    if (signal?.aborted) abort();
    signal?.addEventListener("abort", abort);
    work.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
  });
}

/**
 * Tells a list of files from a list of records, which becomes one file.
 *
 * @param {api.Data} data
 * @returns {api.DataFile[]}
 */
function filesIn(data) {
  const items = typeof data === "object" && data !== null && Symbol.iterator in data && !isBytes(data) ? [...data] : [data];
  if (data == null || !items.every((item) => asFile(item) || isRecord(item))) {
    throw refusal("the data is neither files nor records", 'give [{ name: "people.csv", data: bytes }], or an array of objects, and await any promise');
  }
  const files = items.map(asFile).filter((file) => file !== undefined);
  if (files.length === items.length) return files;
  if (files.some((file) => isBytes(file.data))) throw refusal("the data mixes files and records", "give records as { name, data: records }");
  return [{ name: "records.json", data: /** @type {api.Row[]} */ (items) }];
}

/**
 * @param {any} item
 * @returns {api.DataFile | undefined}
 */
function asFile(item) {
  if (item instanceof Blob) return { name: /** @type {File} */ (item).name ?? "data", data: item };
  if (typeof item?.name !== "string") return undefined;
  const textOrRecords = typeof item.data === "string" || Array.isArray(item.data);
  return isBytes(item.data) || (textOrRecords && Object.keys(item).length === 2) ? item : undefined;
}

/**
 * Tells a row, even a blank one, from a file that lacks its name or its content.
 *
 * @param {unknown} item
 */
function isRecord(item) {
  if (item === null || item === undefined) return true;
  const isContent = (/** @type {unknown} */ value) => isBytes(value) || value instanceof Promise || value instanceof Response || value instanceof URL;
  return typeof item === "object" && !isContent(item) && !("data" in item && isContent(item.data));
}

/** @param {unknown} value */
const isBytes = (value) => value instanceof Blob || value instanceof ArrayBuffer || ArrayBuffer.isView(value);

/**
 * Returns a copy, which can be handed to the worker.
 *
 * @param {api.DataFile} file
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
async function bytesOf({ data }) {
  if (data instanceof Blob) return new Uint8Array(await data.arrayBuffer());
  if (data instanceof ArrayBuffer) return new Uint8Array(data.slice(0));
  if (ArrayBuffer.isView(data)) return new Uint8Array(data.buffer, data.byteOffset, data.byteLength).slice();
  if (typeof data === "string") return new TextEncoder().encode(data);
  if (!Array.isArray(data)) throw refusal("a file has no content", "give its bytes, its text or its records");
  const records = Array.from(data, (record) => record ?? {}); // a blank row still gets a label
  return new TextEncoder().encode(JSON.stringify(records, (_, value) => (typeof value === "bigint" ? String(value) : value)));
}

/** @type {Promise<Engine> | undefined} */
let loading;

/**
 * Compiles the engine once, and again only after a failure.
 *
 * @param {Host} host
 */
function loadEngine(host) {
  loading ??= Promise.all([
    readWasm(host, new URL("./fmsc.wasm", import.meta.url)).then((bytes) => WebAssembly.compile(bytes)),
    readWasm(host, new URL("./kernel.wasm", import.meta.url)),
  ]).then(([program, kernel]) => ({ program, kernel }), (error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/**
 * Some hosts answer for a missing file with a page, and no error.
 *
 * @param {Host} host
 * @param {URL} url
 */
async function readWasm(host, url) {
  const bytes = await host.read(url);
  const head = new TextDecoder().decode(bytes.slice(0, 4));
  if (head !== "\0asm") throw new Error(`${url} is not WebAssembly, so it may be missing. Serve all of the package's files from one folder.`);
  return bytes;
}

const inNode = typeof Worker === "undefined";

/** @type {Host} */
const browserHost = {
  async read(url) {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url} gave status ${response.status}. Serve all of the package's files from one folder.`);
    return response.arrayBuffer();
  },
  start() {
    const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    return {
      send: (task, transfer) => worker.postMessage(task, transfer),
      listen(hear) {
        worker.onmessage = (event) => hear(event.data);
        worker.onerror = (event) => hear({ kind: "stopped", reason: event.message ?? "worker.js could not be loaded" });
      },
      end: () => worker.terminate(),
    };
  },
};

/** @returns {Promise<Host>} */
async function nodeHost() {
  // The names are computed so that bundlers for the browser pass over them.
  const [files, threads] = await Promise.all(["fs/promises", "worker_threads"].map((name) => import(/* @vite-ignore */ /* webpackIgnore: true */ `node:${name}`)));
  return {
    read: files.readFile,
    start() {
      // Node's own flags, such as --input-type, may not suit a worker.
      const worker = new threads.Worker(new URL("./worker.js", import.meta.url), { execArgv: [] });
      return {
        send: (task, transfer) => worker.postMessage(task, transfer),
        listen(hear) {
          worker.on("message", hear);
          worker.on("error", (/** @type {Error} */ error) => hear({ kind: "stopped", reason: String(error) }));
          worker.on("exit", () => hear({ kind: "stopped", reason: "its worker ended" }));
        },
        end: () => worker.terminate(),
      };
    },
  };
}
