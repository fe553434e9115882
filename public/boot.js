// Starts the page's Go program, and starts workers for it. The site builder
// puts the toolchain's wasm_exec.js, offline.js and popover.js before this file.
(() => {
  /** @type {Record<string, string>} Each asset's address, by its plain name. */
  const addresses = JSON.parse(document.getElementById("assets")?.textContent ?? "{}");

  /**
   * Fetches one of the site's files, unless the page carries it, as the single file does.
   * @param {string} name
   */
  async function fetchAsset(name) {
    const packed = document.getElementById(`packed-${name}`)?.textContent;
    const response = packed ? unpack(packed) : await fetch(addresses[name]);
    if (!response.ok) throw new Error(`${name} could not be fetched (status ${response.status})`);
    return response;
  }

  /**
   * Fetches a file from the host's folder of examples. sw.js spells addresses the same way.
   * @param {string} path
   */
  async function fetchExample(path) {
    const response = await fetch(`examples/${path.split("/").map(encodeURIComponent).join("/")}`, { cache: "no-cache" });
    if (!response.ok) throw new Error(`status ${response.status}`);
    return response.blob();
  }

  /** @param {string} packed Base64 of gzip. */
  function unpack(packed) {
    const text = atob(packed);
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
    return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
  }

  /** @param {string} name */
  async function compile(name) {
    const response = await fetchAsset(name);
    // Streaming is quicker, but refuses a host that sends any other type.
    return response.headers.get("Content-Type") === "application/wasm"
      ? WebAssembly.compileStreaming(response)
      : WebAssembly.compile(await response.arrayBuffer());
  }

  // The page fetches a worker's parts once and keeps them, so a restart needs no
  // network and cannot meet a newer version of the site.
  async function fetchWorkerParts() {
    const [script, program, kernel] = await Promise.all([
      fetchAsset("worker.js").then((response) => response.text()),
      compile("worker.wasm"),
      fetchAsset("kernel.wasm").then((response) => response.arrayBuffer(), () => null),
    ]);
    // Only a worker started from a blob is bound by the page's security policy.
    return { address: URL.createObjectURL(new Blob([script], { type: "text/javascript" })), program, kernel };
  }

  /**
   * Answers readPart in worker.js. The bytes are transferred, not copied.
   * @param {{file: Blob, start: number, end: number}} part
   * @param {MessagePort} reply
   */
  async function readForWorker({ file, start, end }, reply) {
    const bytes = await file.slice(start, end).arrayBuffer().catch(() => null);
    reply.postMessage(bytes, bytes ? [bytes] : []);
  }

  /** @type {ReturnType<typeof fetchWorkerParts> | undefined} */
  let workerParts;

  /**
   * Returns at once; messages wait in the port until the worker is ready.
   * @param {(reason: string) => void} died Never called after terminate.
   */
  function startWorker(died) {
    const { port1, port2 } = new MessageChannel();
    /** @type {Worker | undefined} */
    let worker;
    let ended = false;
    const report = (/** @type {string} */ reason) => ended || died(reason);
    workerParts ??= fetchWorkerParts();
    workerParts
      .then(({ address, program, kernel }) => {
        storeForOffline(); // only now, so that it finds the programs in the browser's cache
        if (ended) return;
        worker = new Worker(address);
        worker.onmessage = ({ data, ports: [reply] }) => (reply ? readForWorker(data, reply) : report(data));
        worker.onerror = (event) => report(event.message || "the browser would not run it");
        worker.postMessage({ program, kernel }, [port2]);
      })
      .catch((error) => {
        workerParts = undefined;
        report(`it could not be loaded (${error.message})`);
      });
    return {
      port: port1,
      terminate() {
        ended = true;
        worker?.terminate();
      },
    };
  }

  // A file dropped before Go listens waits in the picker instead of replacing the page.
  const early = new AbortController();
  addEventListener("dragover", (event) => event.preventDefault(), { signal: early.signal });
  addEventListener("drop", (event) => {
    event.preventDefault();
    const picker = document.querySelector("input[type=file]");
    if (picker instanceof HTMLInputElement && event.dataTransfer) picker.files = event.dataTransfer.files;
  }, { signal: early.signal });

  async function run() {
    const manifest = hasHost ? fetchExample("examples.json").then((blob) => blob.text()).catch(() => null) : null;
    const go = Object.assign(new Go(), { env: { GOGC: "400" } }); // room for the garbage of several renderings
    const instance = await WebAssembly.instantiate(await compile("ui.wasm"), go.importObject);
    // A link may name one of the host's examples, so their list is worth a short wait.
    Object.assign(globalThis, { fmscManifest: await Promise.race([manifest, new Promise((resolve) => setTimeout(resolve, 10_000))]) });
    early.abort();
    await go.run(instance);
    throw new Error("the page's program exited");
  }

  Object.assign(globalThis, { fmscStartWorker: startWorker, fmscFetchExample: fetchExample });
  run().catch((error) => {
    console.error(error);
    document.getElementById("broken")?.removeAttribute("hidden");
    document.querySelector("main")?.setAttribute("data-state", "error");
  });
})();
