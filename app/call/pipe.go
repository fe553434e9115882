package call

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
)

// Receive reads a request from a pipe: a line that lists the sizes of the parts
// as JSON, a line with the Request, and then the parts.
func Receive(in *bufio.Reader) (request []byte, parts [][]byte, err error) {
	var sizes []uint32
	line, err := in.ReadBytes('\n')
	if err == nil {
		err = json.Unmarshal(line, &sizes)
	}
	if err == nil {
		request, err = in.ReadBytes('\n')
	}
	for i := 0; i < len(sizes) && err == nil; i++ {
		parts = append(parts, make([]byte, sizes[i]))
		_, err = io.ReadFull(in, parts[i])
	}
	if err != nil {
		return nil, nil, fmt.Errorf("reading the request: %w", err)
	}
	return request, parts, nil
}

// Send writes the response to a pipe: a line of JSON, and then any project.
func (r Response) Send(out io.Writer) error {
	if err := json.NewEncoder(out).Encode(r); err != nil {
		return err
	}
	_, err := out.Write(r.Project)
	return err
}
