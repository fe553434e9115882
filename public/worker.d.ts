// What only a worker has. TypeScript's library for workers clashes with the page's.
declare class FileReaderSync {
  readAsArrayBuffer(blob: Blob): ArrayBuffer;
}
