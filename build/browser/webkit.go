//go:build !js

package browser

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// WebKit starts WebKitGTK, which shares Safari's engine, on a display of its own
// until the test ends. A missing WebKit is treated as in [Require].
func WebKit(t testing.TB) Driver {
	t.Helper()
	const remedy = "on Debian, run make webkit; or install Xvfb, and set FMSC_WEBKIT to WebKitWebDriver's path"
	driver, screen := program(t, "FMSC_WEBKIT", "WebKitWebDriver", remedy), program(t, "", "Xvfb", remedy)

	// Xvfb picks a free display, and prints its number once it is ready.
	display, err := launch(t, nil, screen, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1100x24").ReadString('\n')
	if err != nil {
		t.Fatalf("Xvfb did not start: %v", err)
	}
	profile, downloads, port := home(t), home(t), freePort(t)
	if err := os.WriteFile(filepath.Join(profile, "user-dirs.dirs"), fmt.Appendf(nil, "XDG_DOWNLOAD_DIR=%q\n", downloads), 0o600); err != nil {
		t.Fatal(err)
	}
	launch(t, []string{
		"HOME=" + profile, "XDG_CONFIG_HOME=" + profile, "XDG_DATA_HOME=" + profile, "XDG_CACHE_HOME=" + profile,
		"DISPLAY=:" + strings.TrimSpace(display), "GDK_BACKEND=x11",
		"WEBKIT_DISABLE_COMPOSITING_MODE=1", "LIBGL_ALWAYS_SOFTWARE=1",
		"DBUS_SESSION_BUS_ADDRESS=disabled:", "NO_AT_BRIDGE=1", // or it would start a bus that outlives the test
	}, driver, fmt.Sprint("--port=", port))

	address := fmt.Sprint("http://127.0.0.1:", port)
	await(t, "WebKit's driver", func() error {
		_, err := request(http.MethodGet, address+"/status", nil)
		return err
	})
	var session struct{ SessionID string }
	value, err := request(http.MethodPost, address+"/session", map[string]any{"capabilities": map[string]any{}})
	if err == nil {
		err = json.Unmarshal(value, &session)
	}
	if err != nil {
		t.Fatalf("WebKit did not start: %v", err)
	}
	address += "/session/" + session.SessionID
	t.Cleanup(func() { _, _ = request(http.MethodDelete, address, nil) }) // failing that, it ends with its display
	return Driver{Downloads: downloads, Send: func(c Command, parameters map[string]any) (json.RawMessage, error) {
		return request(http.MethodPost, address+strings.Replace(c.path, "{id}", fmt.Sprint(parameters["id"]), 1), parameters)
	}}
}

func freePort(t testing.TB) int {
	t.Helper()
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = listener.Close() }()
	return listener.Addr().(*net.TCPAddr).Port
}

// request speaks WebDriver's HTTP protocol.
func request(method, address string, parameters map[string]any) (json.RawMessage, error) {
	var body bytes.Buffer
	if parameters != nil {
		if err := json.NewEncoder(&body).Encode(parameters); err != nil {
			return nil, err
		}
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	question, err := http.NewRequestWithContext(ctx, method, address, &body)
	if err != nil {
		return nil, err
	}
	question.Close = true // or a POST may meet a connection that the driver has just closed
	response, err := http.DefaultClient.Do(question)
	if err != nil {
		return nil, err
	}
	defer func() { _ = response.Body.Close() }()
	var answer struct{ Value json.RawMessage }
	if err := json.NewDecoder(response.Body).Decode(&answer); err != nil {
		return nil, err
	}
	if response.StatusCode != http.StatusOK {
		problem := &failure{Code: response.Status}
		_ = json.Unmarshal(answer.Value, problem) // failing that, the status says enough
		return nil, problem
	}
	return answer.Value, nil
}
