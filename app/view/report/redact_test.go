package report

import (
	"html"
	"slices"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/app/project"
	"github.com/fmsc-go/fmsc/app/work"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/load"
	"github.com/fmsc-go/fmsc/core/notice"
)

// wantReport checks that the report has each part, or lacks one that starts with "!".
func wantReport(t *testing.T, p *project.Project, rows *core.Dataset, options Options, parts ...string) {
	t.Helper()
	var page strings.Builder
	if err := Write(&page, p, rows, options); err != nil {
		t.Fatal(err)
	}
	for _, part := range parts {
		if text, lacks := strings.CutPrefix(part, "!"); strings.Contains(html.UnescapeString(page.String()), text) == lacks {
			t.Errorf("%+v: the report fails %q", options, part)
		}
	}
}

func TestNoticesThatAreNotUnderstoodAreWithheld(t *testing.T) {
	p, rows := clinic(t)
	r := p.Result
	stray := slices.IndexFunc(r.Notices, func(n notice.Notice) bool { return n.Code == "stray-cell" })
	r.Notices[stray].Args[3] = notice.Arg{Kind: "from-the-future", Text: "Secret kind"}
	r.Notices = append(r.Notices, notice.Notice{Code: "from-the-future", Text: "Secret code"})
	r.Warnings = append(r.Warnings, "Secret code", "Secret text")
	wantReport(t, p, rows, Options{}, "!Secret", "!line 52", `clinic.csv: in column "b"`, "Some notices are left out", "!has alerts that are left out")
	wantReport(t, p, rows, Options{Rows: true}, "Secret code", "Secret text", "line 52", "!Some notices are left out")

	// As the first release saved it.
	r.Notices, r.TargetMet, r.Alerts = nil, new(false), []string{"Secret miss", "Secret doubt"}
	r.Warnings = r.Alerts
	wantReport(t, p, rows, Options{}, "!Secret", "not met", "The reason is left out", "has alerts that are left out")
	wantReport(t, p, rows, Options{Rows: true}, "Secret miss", "Secret doubt")
}

func TestRowsPlacedByHandAreShownOnlyWithRows(t *testing.T) {
	p, rows := clinic(t)
	p.Spec.Pins = []core.Pin{{Row: 6, Cluster: 1}, {Row: 8, Cluster: 1}}
	p.Moves = &work.Moves{RunPins: p.Spec.Pins[:1], From: []core.Pin{{Row: 8, Cluster: 2}}}
	for _, options := range []Options{{}, {HideUnder: 5}} {
		wantReport(t, p, rows, options, "!--pin", "!--move", "leaves out the rows placed by hand", "!gives the same clusters")
	}
	wantReport(t, p, rows, Options{Rows: true}, "--pin 7=1", "--move 9=", "gives the same clusters")
}

func TestNoRecordingIsNamed(t *testing.T) {
	p, _ := clinic(t)
	p.Media, p.Paths = data.Recording, []string{"more", "alice.wav"}
	p.Inputs = []data.File{{Name: "more/bob.wav"}, {Name: "alice.wav"}}
	p.Result.Notices = []notice.Notice{notice.New("low-sample-rate", []string{"more/bob.wav"}), notice.New("files-left-out", []string{"carol.wav"}, "it is silent")}
	p.Result.Warnings, p.Result.Alerts = notice.Texts(p.Result.Notices), nil
	wantReport(t, p, nil, Options{}, "!.wav", "low sample rate", "Some files were left out", "FOLDER")
}

func TestNothingIsSaidOfAHiddenCluster(t *testing.T) {
	csv := "illness,a,b,sex\n" + strings.Repeat("flu,1,1,F\nflu,2,3,M\ncold,50,2,F\ncold,51,4,M\nflu,3,2,M\nflu,1,4,F\n", 12) +
		"Pox,25,90,F\nPox,26,91,M\nPox,25,92,F\n"
	job := project.Job{
		Inputs: []data.File{load.Bytes("ward.csv", []byte(csv))},
		Spec:   core.Spec{Clusters: 3, Protected: []core.Attribute{{Column: "sex"}}, MeasureOnly: true, MinSize: 3},
	}
	p := projectOf(t, &job)
	p.Names = []string{"Keen readers"}
	wantReport(t, p, nil, Options{}, "decides cluster 3", "illness=Pox", ">1. Keen readers<", "--min-size 3")
	wantReport(t, p, nil, Options{HideUnder: 5},
		"!Pox", "!cluster 3", "!"+p.Profiles[2].Name, "decides cluster 1", ">1. Keen readers<", "!--min-size", "!Smallest size", "leaves out the size limits")
}
