package dom

import (
	"slices"
	"strconv"
	"strings"
	"syscall/js"

	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/wasm/port"
)

// intake turns what was chosen or dropped into an event's files: it walks
// folders, and decodes the recordings that only the browser can.
type intake struct {
	handle func(state.Event)
	// turn changes to abandon the gathering under way.
	turn int
}

// StopGathering abandons the files that are being gathered.
func (r *Root) StopGathering() { r.intake.turn++ }

// take raises e with some files and with those in some FileSystemEntry folders.
func (in *intake) take(e state.Event, files []port.Handle, folders []js.Value) {
	in.turn++
	turn := in.turn
	wanted := func() bool { return in.turn == turn }
	report := func(what string) { in.handle(state.Event{Action: state.ActionGather, Value: what}) }
	report("the files")
	go func() {
		for _, folder := range folders {
			files = append(files, inOrder(walk(folder, wanted))...)
		}
		for i, f := range files {
			if wanted() && mayBeForeign(f) && isForeign(f.Blob) && wanted() {
				report("recording " + strconv.Itoa(i+1) + " of " + strconv.Itoa(len(files)))
				files[i].Blob = decoded(f.Blob)
			}
		}
		if !wanted() {
			return
		}
		if len(files) == 0 {
			e.Action = state.ActionNoFiles
		}
		e.Files = port.Files(files)
		report("")
		in.handle(e)
	}()
}

// chosen lists a picker's files, under their paths if they are a folder's.
func chosen(list js.Value) []port.Handle {
	var loose, inFolder []port.Handle
	for _, file := range items(list) {
		if path := file.Get("webkitRelativePath"); path.Truthy() {
			inFolder = append(inFolder, port.Handle{Name: path.String(), Blob: file})
		} else {
			loose = append(loose, port.Handle{Name: file.Get("name").String(), Blob: file})
		}
	}
	return append(loose, inOrder(inFolder)...)
}

// dropped lists a DataTransfer's files and folders, which it yields only during its event.
func dropped(transfer js.Value) (files []port.Handle, folders []js.Value) {
	for _, item := range items(transfer.Get("items")) {
		if entry := item.Call("webkitGetAsEntry"); entry.Truthy() && entry.Get("isDirectory").Bool() {
			folders = append(folders, entry)
		} else if file := item.Call("getAsFile"); file.Truthy() {
			files = append(files, port.Handle{Name: file.Get("name").String(), Blob: file})
		}
	}
	return files, folders
}

// inOrder sorts a folder's files as the command line walks them, and drops the hidden ones.
func inOrder(files []port.Handle) []port.Handle {
	files = slices.DeleteFunc(files, func(f port.Handle) bool { return strings.Contains(f.Name, "/.") })
	slices.SortFunc(files, func(a, b port.Handle) int {
		return slices.Compare(strings.Split(a.Name, "/"), strings.Split(b.Name, "/"))
	})
	return files
}

func walk(entry js.Value, wanted func() bool) (files []port.Handle) {
	name := strings.TrimPrefix(entry.Get("fullPath").String(), "/")
	// An empty file stands in for what cannot be read, so that the loaders name it.
	unreadable := port.Handle{Name: name, Blob: port.Blob(nil, "")}
	if !entry.Get("isDirectory").Bool() {
		if file, ok := await(func(resolve, reject js.Func) { entry.Call("file", resolve, reject) }); ok {
			return []port.Handle{{Name: name, Blob: file}}
		}
		return []port.Handle{unreadable}
	}
	// A reader gives the entries a batch at a time, and then an empty batch.
	for reader := entry.Call("createReader"); wanted(); {
		batch, ok := await(func(resolve, reject js.Func) { reader.Call("readEntries", resolve, reject) })
		if !ok {
			return append(files, unreadable)
		}
		if batch.Length() == 0 {
			break
		}
		for _, child := range items(batch) {
			files = append(files, walk(child, wanted)...)
		}
	}
	return files
}
