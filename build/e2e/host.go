//go:build !js

// Package e2e drives the built site in a browser, for the tests beside it and
// for the screenshots. It is not API.
package e2e

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"sync"
)

// SubPath is where a Host puts the site, which must not rely on being at the root.
const SubPath = "/teaching/fmsc/"

// Host is a plain file server on loopback that notes what it is asked.
type Host struct {
	*httptest.Server
	mu       sync.Mutex
	requests []string
}

// Serve starts a Host for a site, such as an http.FileServer.
func Serve(site http.Handler) *Host {
	h := &Host{}
	site = http.StripPrefix(SubPath, site)
	h.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h.mu.Lock()
		h.requests = append(h.requests, r.Method+" "+r.RequestURI)
		h.mu.Unlock()
		if r.URL.Path+"/" == SubPath { // as file servers answer for a folder
			http.Redirect(w, r, (&url.URL{Path: SubPath, RawQuery: r.URL.RawQuery}).String(), http.StatusMovedPermanently)
			return
		}
		site.ServeHTTP(w, r)
	}))
	return h
}

// Address returns the page's address.
func (h *Host) Address() string { return h.URL + SubPath }

// Requests lists the requests so far, as in "GET /path". Unlike the page's own
// events, it includes those of workers.
func (h *Host) Requests() []string {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Clone(h.requests)
}
