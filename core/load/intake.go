package load

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/load/internal/answer"
	"github.com/fmsc-go/fmsc/core/load/internal/archive"
	"github.com/fmsc-go/fmsc/core/load/internal/limit"
	"github.com/fmsc-go/fmsc/core/notice"
)

// maxNesting is how many archives may lie one inside the other.
const maxNesting = 3

// intake unpacks the user's files and sorts them by kind.
type intake struct {
	// only, unless empty, names the one file to look for.
	only   string
	tables []tableFile // matrices too
	media  []File
	passed []failure
	// files and unpacked count towards the limits; unpacked is of the current outermost archive.
	files    int
	unpacked int64
}

type tableFile struct {
	File
	read reader
}

// failure is why a file was left out.
type failure struct {
	file string
	err  error
}

// add takes in a file that lies inside depth archives.
func (in *intake) add(ctx context.Context, file File, depth int) error {
	if file.InFolder && IsClutter(file.Name) || in.only != "" && !strings.HasPrefix(in.only+"/", file.Name+"/") {
		return nil
	}
	if in.files++; depth == 0 {
		in.unpacked = 0
	}
	head, err := headOf(ctx, file)
	if err := cmp.Or(ctx.Err(), limit.Files(in.files)); err != nil {
		return inFile(file.Name, err)
	}
	var read reader
	switch packed := archive.IsZip(head) || archive.IsGzip(head); {
	case !packed && isMedia(file.Name, head):
		in.media = append(in.media, file)
		return nil
	case err != nil:
	case file.InFolder && isDocumentation(file.Name):
		err = fault.New(say.Documentation)
	case packed && depth == maxNesting:
		err = fault.New(say.ArchivesTooDeep)
	case archive.IsGzip(head):
		content, err := archive.Gzip(ctx, memberOf(file))
		if err != nil {
			return cmp.Or(ctx.Err(), in.pass(file, err))
		}
		file.Size, file.Open = content.Size, content.Open
		return in.addUnpacked(ctx, []File{file}, depth)
	case archive.IsZip(head):
		var members []archive.Member
		if members, err = archive.Zip(ctx, memberOf(file)); err != nil {
			break
		}
		if read, err = zipReader(file.Name, members); read == nil && err == nil {
			return in.addUnpacked(ctx, filesIn(file, members), depth)
		}
	default:
		read, err = readerFor(file.Name, head)
	}
	if err != nil {
		return in.pass(file, err)
	}
	in.tables = append(in.tables, tableFile{file, read})
	return nil
}

func (in *intake) addUnpacked(ctx context.Context, files []File, depth int) error {
	for _, file := range files {
		if in.unpacked += file.Size; in.unpacked > limit.MaxBytes {
			return inFile(file.Name, archive.ErrTooLarge)
		}
		if err := in.add(ctx, file, depth+1); err != nil {
			return err
		}
	}
	return nil
}

// pass leaves out a file that only came with its folder, and refuses one that the user chose.
func (in *intake) pass(file File, err error) error {
	if !file.InFolder {
		return inFile(file.Name, err)
	}
	in.passed = append(in.passed, failure{file.Name, err})
	return nil
}

func headOf(ctx context.Context, file File) (head []byte, err error) {
	err = withContent(ctx, file, func(_ *bufio.Reader, start []byte) error {
		head = bytes.Clone(start)
		return nil
	})
	return head, err
}

func memberOf(f File) archive.Member {
	return archive.Member{Name: f.Name, Size: f.Size, Open: f.Open}
}

// filesIn returns an archive's members as the files of a folder, in the order of their names.
func filesIn(zip File, members []archive.Member) []File {
	var files []File
	for _, m := range members {
		if !slices.ContainsFunc(strings.Split(m.Name, "/"), IsClutter) {
			files = append(files, File{Name: zip.Name + "/" + m.Name, Size: m.Size, Open: m.Open, InFolder: true})
		}
	}
	slices.SortStableFunc(files, func(a, b File) int { return cmp.Compare(a.Name, b.Name) })
	return distinctlyNamed(files)
}

// Member returns the file that a name in Media.Files stands for: one of files,
// or a member of an archive among them.
func Member(ctx context.Context, files []File, name string) (File, error) {
	for _, file := range distinctlyNamed(files) {
		found := &intake{only: name}
		if err := found.add(ctx, file, 0); err != nil {
			return File{}, err
		}
		if len(found.media) > 0 && found.media[0].Name == name {
			return found.media[0], nil
		}
	}
	return File{}, fault.In(name, fault.New(say.UnknownMember))
}

// readTables reads all that is no recording or picture. Beside those, a folder's
// other files need not be tables.
func (in *intake) readTables(ctx context.Context, opts Options) (parts []*data.Dataset, err error) {
	values := 0
	for _, file := range in.tables {
		var part *data.Dataset
		own := opts.For(file.Name)
		if !slices.Contains([]data.Reading{"", data.AsFeatures, data.AsSimilarity, data.AsDistance, data.AsEdges}, own.As) {
			return nil, fault.In(file.Name, fault.New(say.UnknownReading, own.As))
		}
		err = withContent(ctx, file.File, func(content *bufio.Reader, _ []byte) (err error) {
			part, err = file.read(ctx, content, file.Size, own)
			return err
		})
		if err == nil && cmp.Or(part.Sources[0].As, data.AsFeatures) == data.AsFeatures {
			// A matrix file's vectors hold labels, which only the user knows the meaning of.
			err = answer.Read(ctx, part, own, opts.Recognise && len(part.Blocks) == 0, opts.Earlier)
		}
		if err != nil && ctx.Err() == nil && len(in.media) > 0 && file.InFolder {
			in.passed = append(in.passed, failure{file.Name, err})
			continue
		}
		if err == nil {
			values += countValues(part)
			err = limit.Values(values)
		}
		if err != nil {
			return nil, inFile(file.Name, err)
		}
		nameParts(part, file.Name)
		parts = append(parts, part)
	}
	return parts, nil
}

func (in *intake) nothingToRead(first string) error {
	if i := slices.IndexFunc(in.passed, func(f failure) bool { return !isDocumentation(f.file) }); i >= 0 {
		return inFile(in.passed[i].file, in.passed[i].err)
	}
	return fault.In(first, fault.New(say.NoDataFiles))
}

// leftOut gives one notice per cause, naming its files.
func leftOut(failures []failure) (notices []notice.Notice) {
	var causes []string
	files := map[string][]string{}
	for _, f := range failures {
		cause := strings.TrimSuffix(f.err.Error(), ".")
		if files[cause] == nil {
			causes = append(causes, cause)
		}
		files[cause] = append(files[cause], f.file)
	}
	for _, cause := range causes {
		notices = append(notices, notice.New(say.FilesLeftOut, files[cause], cause))
	}
	return notices
}
