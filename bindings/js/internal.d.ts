// What index.js and worker.js say to each other.

import type { Progress } from "./index.js";

export interface Engine {
  program: WebAssembly.Module;
  kernel: BufferSource;
}

export interface Task {
  engine: Engine;
  request: string;
  parts: Uint8Array[];
}

export type Reply =
  | { kind: "progress"; progress: Progress }
  | { kind: "answer"; response: string; project: Uint8Array }
  | { kind: "stopped"; reason: string };

/** What a browser and Node each do their own way. */
export interface Host {
  read(url: URL): Promise<ArrayBuffer | Uint8Array<ArrayBuffer>>;
  start(): {
    send(task: Task, transfer: ArrayBuffer[]): void;
    listen(hear: (reply: Reply) => void): void;
    end(): void;
  };
}
