// Runs before the page's own scripts, and notes what the benchmarks need.
const bench = {
  /** The longest main-thread task since the last timed action, in ms. Tasks under 50 are not seen. */
  longest: 0,
  /** The body of the last message that carried a result. */
  body: "",
  /** The bytes that the last plan foresaw for the tab. */
  foreseen: 0,
  /** Whether the worker gets the page's hints. Without them it does nothing ahead of Run. */
  hinting: false,
  /** The seconds that the worker had worked ahead when the last result was asked for. */
  ahead: 0,

  /**
   * Resolves once <main> has the state, and rejects on an error.
   * @param {string} state
   * @returns {Promise<void>}
   */
  reach(state) {
    const main = /** @type {HTMLElement} */ (document.querySelector("main"));
    return new Promise((resolve, reject) => {
      const check = () => {
        if (main.dataset.state === state) resolve();
        if (main.dataset.state === "error") reject(new Error(main.querySelector("[role=alert]")?.textContent ?? ""));
      };
      new MutationObserver(check).observe(main, { attributeFilter: ["data-state"] });
      check();
    });
  },

  /**
   * Times an action until its result is in the document.
   * @param {() => void} act
   * @param {number} before The milliseconds to wait first.
   */
  async time(act, before = 500) {
    const pause = (/** @type {number} */ milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
    await pause(before);
    bench.longest = 0;
    const running = bench.reach("running"), start = performance.now();
    act();
    await running;
    await bench.reach("done");
    const seconds = (performance.now() - start) / 1000;
    await pause(500); // for the paint, and the report of its task
    return { seconds, ahead: bench.ahead, longest: bench.longest, result: JSON.parse(bench.body || "{}").result };
  },
};

new PerformanceObserver((tasks) => {
  bench.longest = Math.max(bench.longest, ...tasks.getEntries().map((task) => task.duration));
}).observe({ type: "longtask" });

globalThis.MessageChannel = class extends MessageChannel {
  constructor() {
    super();
    const post = this.port1.postMessage.bind(this.port1);
    this.port1.postMessage = (/** @type {any} */ data, /** @type {any} */ transfer) => {
      if (bench.hinting || !data?.header?.includes('"kind":"hint"')) post(data, transfer);
    };
    this.port1.addEventListener("message", ({ data }) => {
      if (data?.body?.includes('"timings"')) {
        bench.body = data.body;
        bench.ahead = (JSON.parse(data.header).ahead ?? 0) / 1e9;
      }
      bench.foreseen = Number(data?.body?.match(/"TabMemory":(\d+)/)?.[1] ?? bench.foreseen);
    });
  }
};
