// Runs wasm/binding for one task. The packer puts wasm_exec.js and kernel.js before this file.

/** @import { Reply, Task } from "./internal.d.ts" */

/** The least milliseconds between two reports of one stage. */
const progressInterval = 100;

/**
 * @param {Task} task
 * @param {(reply: Reply) => void} post
 */
async function serve({ engine, request, parts }, post) {
  let last = { stage: "", at: 0 };
  const fmscCall = {
    request,
    parts: parts.splice(0), // so that Go can let go of the only copy
    progress(/** @type {string} */ stage, /** @type {number} */ done) {
      if (stage === last.stage && performance.now() - last.at < progressInterval) return;
      last = { stage, at: performance.now() };
      post({ kind: "progress", progress: { stage, done } });
    },
    answer: (/** @type {string} */ response, /** @type {Uint8Array} */ project) => post({ kind: "answer", response, project }),
  };
  Object.assign(globalThis, { fmscCall });
  try {
    const go = new Go();
    const bindKernel = linkKernel(go.importObject, engine.kernel);
    const instance = await WebAssembly.instantiate(engine.program, go.importObject);
    await bindKernel(instance.exports.mem);
    await go.run(instance);
    // This counts only if no answer came before it. Go exits without an error when its memory cannot grow.
    post({ kind: "stopped", reason: "it most likely ran out of memory" });
  } catch (error) {
    post({ kind: "stopped", reason: String(error) });
  }
}

if (typeof postMessage === "function") {
  addEventListener("message", (event) => serve(event.data, (reply) => postMessage(reply)), { once: true });
} else {
  // The name is computed so that bundlers for the browser pass over it.
  import(/* @vite-ignore */ /* webpackIgnore: true */ ["node", "worker_threads"].join(":")).then(({ parentPort }) => {
    parentPort.once("message", (/** @type {Task} */ task) => serve(task, (reply) => parentPort.postMessage(reply)));
  });
}

export {};
