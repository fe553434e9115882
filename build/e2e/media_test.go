//go:build !js

package e2e_test

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/fmsc-go/fmsc/build/e2e"
)

// stripes draws a noisy picture of one of three kinds.
func stripes(t *testing.T, kind int, random *rand.Rand) string {
	t.Helper()
	picture := image.NewRGBA(image.Rect(0, 0, 48, 40))
	for y := range 40 {
		for x := range 48 {
			tint := [3]uint8{uint8(random.IntN(60)), uint8(random.IntN(60)), uint8(random.IntN(60))}
			tint[kind] += uint8(190 * ([]int{x, y, x + y}[kind] / 6 % 2))
			picture.Set(x, y, color.RGBA{tint[0], tint[1], tint[2], 255})
		}
	}
	var out bytes.Buffer
	if err := png.Encode(&out, picture); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// writeFolder returns a new folder, and the paths of the files put in it.
func writeFolder(t *testing.T, files map[string]string) (folder string, paths []string) {
	t.Helper()
	folder = filepath.Join(t.TempDir(), "album")
	for _, name := range slices.Sorted(maps.Keys(files)) {
		path := filepath.Join(folder, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(files[name]), 0o600)); err != nil {
			t.Fatal(err)
		}
		paths = append(paths, path)
	}
	return folder, paths
}

func wantNothingBlocked(t *testing.T, p *e2e.Page) {
	t.Helper()
	if blocked := e2e.Eval[[]string](p, "blocked"); len(blocked) > 0 {
		t.Errorf("the page tried what its policy forbids: %q", blocked)
	}
}

// wantOneKindPerShelf takes the first letter of a file's name for its kind.
func wantOneKindPerShelf(t *testing.T, p *e2e.Page) {
	t.Helper()
	for _, kinds := range e2e.Eval[[]string](p, `[...document.querySelectorAll(".shelf")].map((shelf) =>
		[...shelf.children].map((sample) => sample.title.split("/").pop()[0]).join(""))`) {
		if kinds == "" || strings.Trim(kinds, kinds[:1]) != "" {
			t.Errorf("one cluster shows files of the kinds %q", kinds)
		}
	}
}

func TestPicturesShowAsThumbnails(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 0))
	files := map[string]string{"broken.png": "not a picture", "about.csv": "file,camera\n"}
	for i := range 36 {
		name := fmt.Sprintf("%c%02d.png", "rgb"[i%3], i)
		files["shots/"+name] = stripes(t, i%3, random)
		files["about.csv"] += name + "," + []string{"old", "new"}[i%2] + "\n"
	}
	folder, _ := writeFolder(t, files)
	archive := writeFile(t, "album.zip", zipped(t, files))

	p, _ := start(t)
	for way, open := range map[string]func(){
		"a dropped folder": func() { p.Drop(folder) },
		"a chosen folder":  func() { p.Choose("Data folder", folder) },
		"a zip":            func() { p.Drop(archive) },
	} {
		t.Log(way)
		open()
		p.WaitState("ready")
		wantText(t, p, "#data-notes", "broken.png")
		runProtecting(p, "camera")
		p.Wait("[...document.querySelectorAll('#gallery img')].filter((i) => i.naturalWidth === 48).length === 18")
		wantOneKindPerShelf(t, p)
		wantCommandLabels(t, p, folder, "--protected", "camera", "--clusters", "3")
		p.Click("Start over")
	}
	wantNothingBlocked(t, p)
}

// wantPlayback plays a typical recording to its end.
func wantPlayback(t *testing.T, p e2e.Tab) {
	t.Helper()
	p.Wait("document.querySelector('#gallery[aria-busy=false]')")
	e2e.Eval[bool](p, `(() => {
		const set = Object.getOwnPropertyDescriptor(HTMLMediaElement.prototype, "src").set;
		Object.defineProperty(HTMLMediaElement.prototype, "src", {set(address) {
			this.addEventListener("ended", () => { window.heard = this.currentTime; }, {capture: true});
			set.call(this, address);
		}});
		return true;
	})()`)
	p.ClickOn("#gallery button")
	p.Wait("window.heard > 0.2 && !document.querySelector('#gallery [aria-pressed=true]') || document.getElementById('messages').innerText")
	if message := p.Text("#messages"); message != "" {
		t.Errorf("after playing, the page says %q", message)
	}
}

// hums writes low and high MP3 files and a broken one, and a table of their studios.
func hums(t *testing.T) (clips []string, table string) {
	t.Helper()
	files, about := map[string]string{"broken.mp3": "not a recording"}, "file,studio\n"
	for i := range 24 {
		name := fmt.Sprintf("%s%02d.mp3", []string{"low", "high"}[i%2], i)
		files[name] = humMP3(12 + i%2*120 + i/2)
		about += name + "," + []string{"north", "south"}[i/2%2] + "\n"
	}
	_, clips = writeFolder(t, files)
	return clips, writeFile(t, "about.csv", about)
}

func TestMP3sClusterAndPlay(t *testing.T) {
	clips, table := hums(t)
	p, _ := start(t)
	p.Choose("Data files", clips...)
	p.WaitState("ready")
	wantText(t, p, "#data-notes", "broken.mp3")
	p.Choose("Add a table of attributes", table)
	p.Wait("document.querySelectorAll('.files li').length === 2")
	wantText(t, p, `[aria-label="Key of about.csv"]`, "file (guessed)")
	p.Type("Clusters", "2")
	runProtecting(p, "studio")
	wantCommandLabels(t, p, append(clips, table, "--protected", "studio", "--clusters", "2")...)
	wantPlayback(t, p)
	wantNothingBlocked(t, p)
	wantOneKindPerShelf(t, p)
}

func TestRealMP3sClusterAndPlay(t *testing.T) {
	dir := realData(t, "audio", "emodb")
	all, err := filepath.Glob(filepath.Join(dir, "mp3", "*.mp3"))
	if err != nil || len(all) == 0 {
		t.Fatalf("there are no MP3 files in %s (%v)", dir, err)
	}
	var clips []string
	for i := 0; i < len(all); i += 24 {
		clips = append(clips, all[i])
	}
	table := filepath.Join(dir, "metadata.csv")
	p, _ := start(t)
	p.Choose("Data files", append(clips, table)...)
	runProtecting(p, "gender")
	wantCommandLabels(t, p, append(clips, table, "--protected", "gender", "--clusters", "3")...)
	wantPlayback(t, p)
	wantNothingBlocked(t, p)
}

// dropMemos records low and high tones as .m4a files, and drops them on the page.
const dropMemos = `(async () => {
	const context = new AudioContext(), dataTransfer = new DataTransfer();
	await Promise.all([200, 204, 208, 212, 216, 220, 900, 910, 920, 930, 940, 950].map((frequency) => new Promise((done) => {
		const tone = new OscillatorNode(context, {frequency, type: "sawtooth"}), sink = context.createMediaStreamDestination();
		tone.connect(sink);
		const recorder = new MediaRecorder(sink.stream, {mimeType: "audio/mp4"});
		recorder.ondataavailable = (e) => done(dataTransfer.items.add(new File([e.data], frequency + ".m4a")));
		tone.onended = () => recorder.stop();
		recorder.onstart = () => tone.stop(context.currentTime + 1);
		tone.start();
		recorder.start();
	})));
	return document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
})()`

func TestVoiceMemosAreDecodedByTheBrowser(t *testing.T) {
	p, _ := start(t, chromedp.Flag("autoplay-policy", "no-user-gesture-required"))
	e2e.Eval[bool](p, dropMemos)
	p.WaitState("ready")
	wantText(t, p, ".files", "12 files")
	p.Type("Clusters", "2")
	p.Click("Run")
	p.WaitState("done")
	wantPlayback(t, p)
	wantNothingBlocked(t, p)
}

func TestARefusalToPlayIsExplainedAndTheNextPressPlays(t *testing.T) {
	p, _ := visit(t, siteFiles(t), "#example=sounds")
	p.WaitState("done")
	p.Wait("document.querySelector('#gallery[aria-busy=false]')")
	// Safari's rule: an element may play only once it has been started or loaded during a click.
	e2e.Eval[bool](p, `{
		const {play, load} = HTMLMediaElement.prototype;
		window.strict = true;
		const note = (audio) => { audio.allowed ||= !strict && window.event?.type === "click"; };
		HTMLMediaElement.prototype.load = function() { note(this); load.call(this); };
		HTMLMediaElement.prototype.play = function() {
			note(this);
			return this.allowed ? play.call(this) : Promise.reject(new DOMException("", "NotAllowedError"));
		};
		true }`)
	p.ClickOn("#gallery button")
	p.Wait("document.getElementById('messages').innerText.includes('Allow sound') && !document.querySelector('#gallery [aria-pressed=true]')")
	e2e.Eval[bool](p, "strict = false")
	wantPlayback(t, p)
}
