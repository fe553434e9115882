//go:build !js

package browser

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// Firefox starts a headless Firefox with an empty profile, until the test ends.
// A missing Firefox is treated as in [Require].
func Firefox(t testing.TB) Driver {
	t.Helper()
	path := program(t, "FMSC_FIREFOX", "firefox-esr", "install firefox-esr, or set FMSC_FIREFOX to a Firefox's path")
	profile, downloads := home(t), home(t)

	// Firefox calls its maker at every start. A proxy that serves nothing keeps that on this machine.
	proxy := httptest.NewServer(http.NotFoundHandler())
	t.Cleanup(proxy.Close)
	port := proxy.Listener.Addr().(*net.TCPAddr).Port
	var preferences []byte
	for name, value := range map[string]any{
		"network.proxy.type": 1, "network.proxy.failover_direct": false, "network.proxy.allow_bypass": false,
		"network.proxy.http": "127.0.0.1", "network.proxy.http_port": port, "network.proxy.ssl": "127.0.0.1", "network.proxy.ssl_port": port,
		"network.dns.disabled": true, "network.connectivity-service.enabled": false, "network.captive-portal-service.enabled": false,
		"datareporting.policy.dataSubmissionEnabled": false, "browser.preonboarding.enabled": false, "browser.aboutwelcome.enabled": false,
		"browser.download.folderList": 2, "browser.download.dir": downloads, "browser.download.alwaysOpenPanel": false,
		"marionette.port": 0, // any free one, which it writes in the profile
	} {
		preferences = fmt.Appendf(preferences, "user_pref(%q, %#v);\n", name, value)
	}
	if err := os.WriteFile(filepath.Join(profile, "user.js"), preferences, 0o600); err != nil {
		t.Fatal(err)
	}
	output := launch(t, []string{"HOME=" + profile, "MOZ_CRASHREPORTER_DISABLE=1"}, path, "--headless", "--no-remote", "--marionette", "--profile", profile)
	go func() { _, _ = io.Copy(io.Discard, output) }() // a full pipe would stall it

	var m marionette
	await(t, "Firefox", func() error {
		port, err := os.ReadFile(filepath.Join(profile, "MarionetteActivePort"))
		if err == nil {
			m.connection, err = new(net.Dialer).DialContext(t.Context(), "tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
		}
		return err
	})
	t.Cleanup(func() { _ = m.connection.Close() })
	m.incoming = bufio.NewReader(m.connection)
	var greeting any
	err := m.receive(&greeting)
	if err == nil {
		_, err = m.send(Command{marionette: "WebDriver:NewSession"}, map[string]any{})
	}
	if err != nil {
		t.Fatalf("Firefox did not start: %v", err)
	}
	return Driver{Send: m.send, Downloads: downloads}
}

// marionette speaks Firefox's own form of WebDriver, which needs no driver program.
// A message is its length, a colon and JSON.
type marionette struct {
	connection net.Conn
	incoming   *bufio.Reader
	sent       int
}

func (m *marionette) send(c Command, parameters map[string]any) (json.RawMessage, error) {
	const commandType = 0
	m.sent++
	message, err := json.Marshal([]any{commandType, m.sent, c.marionette, parameters})
	if err != nil {
		return nil, err
	}
	if _, err := fmt.Fprintf(m.connection, "%d:%s", len(message), message); err != nil {
		return nil, err
	}
	var problem *failure
	var result struct{ Value json.RawMessage }
	if err := m.receive(&[]any{new(int), new(int), &problem, &result}); err != nil {
		return nil, err
	}
	if problem != nil {
		return nil, problem
	}
	return result.Value, nil
}

func (m *marionette) receive(into any) error {
	if err := m.connection.SetReadDeadline(time.Now().Add(patience)); err != nil {
		return err
	}
	var length int
	if _, err := fmt.Fscanf(m.incoming, "%d:", &length); err != nil {
		return err
	}
	message := make([]byte, length)
	if _, err := io.ReadFull(m.incoming, message); err != nil {
		return err
	}
	return json.Unmarshal(message, into)
}
