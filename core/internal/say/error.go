package say

import "slices"

// refusal defines an error that the user can mend. Errors keep no arguments, so
// their slots are only ever text or number.
func refusal(code, cause, remedy string) string {
	define("", code, cause, nil)
	byCode[code].Remedy = parse(remedy)
	return code
}

// Word returns an error's cause and remedy, whose slots the values fill in turn.
func (e *Entry) Word(values ...any) (cause, remedy string) {
	var args []string
	for i, slot := range slices.Concat(e.Wording.Slots(), e.Remedy.Slots()) {
		args = append(args, slot.write(values[i]))
	}
	return e.Wording.Fill(args), e.Remedy.Fill(args[len(e.Wording.Slots()):])
}

func (s *Slot) write(value any) string {
	if items, isList := value.([]string); isList {
		kept := s.Kept(len(items))
		return s.Join(items[:kept], len(items)-kept)
	}
	return s.Dress(s.Bare(value))
}
