package service

// SpendAheadBudget is as if hints had taken all the time that the held data allows them.
func (s *Service) SpendAheadBudget() { s.ahead = aheadBudget }
