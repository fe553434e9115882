package service

import (
	"context"
	"fmt"
	"io"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/load"
)

// thumbnailSize is in pixels, and keeps a thumbnail sharp on a dense screen.
const thumbnailSize = 192

func (s *Service) samples(ctx context.Context, rows []int32) ([]job.Sample, error) {
	samples := make([]job.Sample, len(rows))
	for i, row := range rows {
		file, err := s.mediaFile(ctx, row)
		if err == nil && s.held.Data.Media.Kind == data.Picture {
			samples[i].Thumbnail, err = load.Thumbnail(ctx, file, thumbnailSize)
		}
		if err != nil {
			return nil, err
		}
		samples[i].Row, samples[i].Name = row, file.Name
	}
	return samples, nil
}

func (s *Service) listen(ctx context.Context, row int32) (job.Document, error) {
	file, err := s.mediaFile(ctx, row)
	if err != nil {
		return job.Document{}, err
	}
	stream, err := file.Open()
	if err != nil {
		return job.Document{}, err
	}
	defer func() { _ = stream.Close() }() // it was only read
	content, err := io.ReadAll(stream)
	return job.Document{Content: content}, err
}

// mediaFile returns the recording or picture behind a row.
func (s *Service) mediaFile(ctx context.Context, row int32) (load.File, error) {
	media := s.held.Data.Media
	if media == nil || row < 0 || int(row) >= len(media.Files) {
		return load.File{}, fmt.Errorf("row %d is no recording or picture", row+1)
	}
	return load.Member(ctx, s.held.Files, media.Files[row])
}
