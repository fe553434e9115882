package port

import (
	"io"
	"sync"
	"syscall/js"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/core/data"
)

// Each read is a round trip to the browser's process, so chunks grow as a file
// is read on. The first is small, since a batch's files are all sniffed.
const (
	firstChunk   = 64 << 10
	largestChunk = 4 << 20
)

// chunk is the part last fetched. There is one for all blobs, or a batch of
// files would stay in memory.
var chunk struct {
	sync.Mutex
	of      *blob
	at      int64
	content []byte
}

// Handle is a browser Blob with a file's name.
type Handle struct {
	Name string
	Blob js.Value
}

// Bytes returns a copy of an ArrayBuffer.
func Bytes(buffer js.Value) []byte { return copyIn(nil, buffer) }

// Files returns handles in the form that jobs take.
func Files(handles []Handle) []job.File {
	files := make([]job.File, len(handles))
	for i, h := range handles {
		b := &blob{handle: h.Blob, name: h.Name, size: int64(h.Blob.Get("size").Float())}
		files[i] = job.File{Name: b.name, Size: b.size, Content: b}
	}
	return files
}

// Blob returns a browser Blob with a copy of content.
func Blob(content []byte, mediaType string) js.Value {
	return js.Global().Get("Blob").New([]any{copyOut(content)}, map[string]any{"type": mediaType})
}

func handleOf(f job.File) js.Value {
	if b, ok := f.Content.(*blob); ok {
		return b.handle
	}
	content := make([]byte, f.Size)
	n, _ := f.Content.ReadAt(content, 0) // other files are in memory already
	return Blob(content[:n], "")
}

// blob reads a browser Blob. Only the worker's program reads it; the page's just holds it.
type blob struct {
	handle js.Value
	name   string
	size   int64
}

func (b *blob) ReadAt(p []byte, offset int64) (n int, err error) {
	chunk.Lock()
	defer chunk.Unlock()
	for n < len(p) {
		if offset >= b.size {
			return n, io.EOF
		}
		held := chunk.of == b && offset >= chunk.at && offset < chunk.at+int64(len(chunk.content))
		if !held && !b.fetch(offset) {
			return n, &data.Error{
				File:   b.name,
				Cause:  "it was moved or changed after it was chosen",
				Remedy: "choose the file again",
			}
		}
		copied := copy(p[n:], chunk.content[offset-chunk.at:])
		n, offset = n+copied, offset+int64(copied)
	}
	return n, nil
}

func (b *blob) fetch(offset int64) (ok bool) {
	length := int64(firstChunk)
	if last := int64(len(chunk.content)); chunk.of == b && offset == chunk.at+last {
		length = min(length+4*last, largestChunk)
	}
	buffer := read(b.handle, offset, min(offset+length, b.size))
	if buffer.IsNull() {
		return false
	}
	chunk.of, chunk.at, chunk.content = b, offset, copyIn(chunk.content, buffer)
	return len(chunk.content) > 0
}

// read returns part of a Blob as an ArrayBuffer, or null. It blocks, so an event listener must not call it.
func read(handle js.Value, start, end int64) js.Value {
	arrived := make(chan js.Value, 1)
	done := js.FuncOf(func(_ js.Value, args []js.Value) any {
		arrived <- args[0]
		return nil
	})
	defer done.Release()
	js.Global().Call("fmscRead", handle, start, end, done)
	return <-arrived
}
