// Starts the worker's Go program. The site builder puts wasm_exec.js and
// kernel.js before this file. Go talks to the page through a port of its own;
// a message sent from here says why the program has stopped, or asks for a reading.

/**
 * Reads part of a file for Go. Where the worker may not, as in WebKit when the
 * page came from a disk, the page reads that part and hands its bytes over.
 * @param {Blob} file
 * @param {number} start
 * @param {number} end
 * @param {(bytes: ArrayBuffer | null) => void} done Given null if neither can read it.
 */
function readPart(file, start, end, done) {
  let bytes;
  try {
    bytes = new FileReaderSync().readAsArrayBuffer(file.slice(start, end));
  } catch {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (event) => {
      port1.close();
      done(event.data);
    };
    postMessage({ file, start, end }, { transfer: [port2] });
    return;
  }
  done(bytes);
}

addEventListener("message", async (event) => {
  try {
    /** @type {{program: WebAssembly.Module, kernel: ArrayBuffer | null}} */
    const { program, kernel } = event.data;
    Object.assign(globalThis, { fmscPort: event.ports[0], fmscRead: readPart });
    const go = new Go();
    const bindKernel = linkKernel(go.importObject, kernel);
    const instance = await WebAssembly.instantiate(program, go.importObject);
    await bindKernel(instance.exports.mem);
    await go.run(instance);
    // Go exits when its memory cannot grow, and raises no error event.
    postMessage("it most likely ran out of memory");
  } catch (error) {
    postMessage(String(error));
  }
}, { once: true });
