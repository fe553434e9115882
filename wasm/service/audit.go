package service

import (
	"context"

	"github.com/fmsc-go/fmsc/core"
)

func (s *Service) audit(ctx context.Context, spec core.AuditSpec) (*core.Audit, error) {
	return s.held.Audit(ctx, spec)
}
