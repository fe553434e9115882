# Go and make build everything. Node.js and Python serve only checks, and the browsers
# only tests and benchmarks.

GOLANGCI_VERSION := 2.12.2
CACHE := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/fmsc
# One environment serves the Python package's checks and the benchmarks.
PYTHON_PACKAGES := scikit-learn=1.9 pandas=3.0 pytest=9 ruff=0.16 mypy=2.3 pip
PYTHON_DIR := $(CACHE)/python-$(firstword $(shell echo '$(PYTHON_PACKAGES)' | cksum))
PYTHON := $(or $(FMSC_PYTHON),$(PYTHON_DIR)/bin/python)
HAVE_PYTHON := command -v '$(PYTHON)' >/dev/null
NO_PYTHON := Install micromamba, or set FMSC_PYTHON to a Python with $(foreach package,$(PYTHON_PACKAGES),$(firstword $(subst =, ,$(package)))).
GOLANGCI_DIR := $(CACHE)/golangci-lint-$(GOLANGCI_VERSION)
GOLANGCI := $(GOLANGCI_DIR)/bin/golangci-lint
APIDIFF_VERSION := v0.0.0-20261121134650-e1094eeca1b5
APIDIFF := $(CACHE)/apidiff-$(APIDIFF_VERSION)/apidiff
# The commits whose library API must keep working.
RELEASES := 9fd9be3

# As releases are built, so that checks, tests and builds share Go's cache.
export GOFLAGS += -trimpath
export CGO_ENABLED := 0

WASM := GOOS=js GOARCH=wasm
# Packages whose tests pin values that must be the same natively and in the browser.
WASM_TESTED := ./app/example/simulated ./core/metric
# Go's wasm runner has room for only a few kilobytes of environment.
WASM_EXEC = env -i 'PATH=$(PATH)' '$(shell go env GOROOT)/lib/wasm/go_js_wasm_exec'

# Quick tests whose data is large enough to be split between goroutines.
RACE_TESTS := ShortCuts CountsAreComparedByDirection MapKeepsNeighbours CancellingAnywhere \
	SearchIgnores SearchStopsWhenCancelled ProgressRisesToOne Batch
RACE_TESTED := ./core ./core/neighbor ./core/load
space := $() $()

# The same search as package build/browser makes.
HAVE_CHROMIUM := { [ -n "$$FMSC_CHROMIUM" ] \
	$(foreach name,chromium chromium-browser google-chrome google-chrome-stable chrome,|| command -v $(name) >/dev/null); }
HAVE_FIREFOX := { [ -n "$$FMSC_FIREFOX" ] || command -v firefox-esr >/dev/null; }
HAVE_WEBKIT := { { [ -n "$$FMSC_WEBKIT" ] || command -v WebKitWebDriver >/dev/null; } && command -v Xvfb >/dev/null; }
# WebKit needs a display, and GStreamer to play sound. dbus-x11 is the lightest of the buses that GTK asks for.
WEBKIT_PACKAGES := webkit2gtk-driver xvfb dbus-x11 gstreamer1.0-plugins-base gstreamer1.0-plugins-good gstreamer1.0-libav
HAVE_CC := command -v "$$(go env CC | cut -d ' ' -f 1)" >/dev/null

apt_install = if [ "$$(id -u)" = 0 ] && command -v apt-get >/dev/null; then \
	echo "Installing $(1) with apt."; \
	{ apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $(1) >/dev/null; } \
		|| echo "$(1) could not be installed."; \
	fi

.PHONY: help run site cli dist python js test race lint api reproduce bench chromium firefox webkit conda

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "make %-9s %s\n", $$1, $$2 }' Makefile

run: ## Build the site, serve it on this machine and print its address
	go run ./build/site -serve

site: ## Write the static site to build/out/site/
	go run ./build/site

cli: ## Write the command line to build/out/fmsc
	go build -o build/out/fmsc ./cmd/fmsc

dist: ## Write the release files to build/out/dist/, named VERSION if that is given
	go run ./build/dist -version '$(VERSION)'

python: ## Write the Python package's wheels to build/out/dist/
	go run ./build/dist -version '$(VERSION)' python

js: ## Write the JavaScript package to build/out/dist/
	go run ./build/dist -version '$(VERSION)' js

test: chromium firefox webkit conda ## Run every test, and say which could not run
	@if command -v npm >/dev/null; then $(MAKE) -s node_modules/.package-lock.json; fi
	FMSC_PYTHON="$$(command -v '$(PYTHON)')" go test -timeout 30m ./...
	@$(MAKE) -s race
	@if command -v node >/dev/null; then \
		echo "go test $(WASM_TESTED) (as WebAssembly)"; \
		$(WASM) go test -exec "$(WASM_EXEC)" $(WASM_TESTED); \
	else \
		echo "SKIPPED: the tests under WebAssembly and in Node, as Node.js is not installed."; \
	fi
	@$(HAVE_CHROMIUM) || echo "SKIPPED: the browser tests. Install Chromium, or set FMSC_CHROMIUM to its path."
	@$(HAVE_FIREFOX) || echo "SKIPPED: the Firefox test. Install firefox-esr, or set FMSC_FIREFOX to a Firefox's path."
	@$(HAVE_WEBKIT) || echo "SKIPPED: the WebKit tests. Install Debian's $(WEBKIT_PACKAGES), or their like."
	@$(HAVE_PYTHON) || echo "SKIPPED: the Python package's tests. $(NO_PYTHON)"
	@[ -d node_modules/axe-core ] || echo "SKIPPED: the accessibility test. Install npm, which fetches axe-core."
	@[ -n "$$FMSC_DATA" ] || echo "SKIPPED: the tests on real data. Set FMSC_DATA to the absolute path of its folder."

# Four threads, so that the loops run in parallel on any machine.
race: ## Run core's quick parallel tests under the race detector (needs a C compiler)
	@if $(HAVE_CC); then \
		echo "go test -race $(RACE_TESTED)"; \
		CGO_ENABLED=1 go test -race -cpu 4 -run '$(subst $(space),|,$(RACE_TESTS))' $(RACE_TESTED); \
	else \
		echo "SKIPPED: the tests under the race detector, as there is no C compiler."; \
	fi

lint: $(GOLANGCI) node_modules/.package-lock.json conda ## Check the Go, natively and for the browser, the JavaScript and the Python
	go vet ./...
	$(WASM) go vet ./...
	$(GOLANGCI) run --allow-parallel-runners ./...
	$(WASM) $(GOLANGCI) run --allow-parallel-runners ./...
	node_modules/.bin/tsc --checkJs --noEmit
	node_modules/.bin/tsc --project tsconfig.sw.json
	@$(HAVE_PYTHON) || { echo "The Python cannot be checked. $(NO_PYTHON)"; exit 1; }
	'$(PYTHON)' -m ruff check
	'$(PYTHON)' -m ruff format --check
	'$(PYTHON)' -m mypy

api: $(APIDIFF) ## Compare the library's API with that of each release (needs the git history)
	.ci/api $(APIDIFF) $(RELEASES)

reproduce: ## Rewrite the tables of docs/results.md from the data sets in FMSC_DATA
	go run ./build/reproduce

bench: chromium conda ## Run the benchmarks, or those named in BENCH
	@$(HAVE_PYTHON) || { echo "The benchmarks need Python. $(NO_PYTHON)"; exit 1; }
	FMSC_PYTHON='$(PYTHON)' go run ./build/bench $(BENCH)

conda: ## Install Python and its tools from conda-forge if they are missing (with micromamba)
	@if [ -z '$(FMSC_PYTHON)' ] && ! $(HAVE_PYTHON) && command -v micromamba >/dev/null; then \
		echo "Installing Python from conda-forge."; \
		micromamba create -y -q -p $(PYTHON_DIR) -c conda-forge $(PYTHON_PACKAGES) \
			|| { rm -rf $(PYTHON_DIR); echo "Python could not be installed."; }; \
	fi

chromium: ## Install Chromium if it is missing (as root, with apt)
	@$(HAVE_CHROMIUM) || $(call apt_install,chromium)

firefox: ## Install Firefox ESR if it is missing (as root, with apt)
	@$(HAVE_FIREFOX) || $(call apt_install,firefox-esr)

webkit: ## Install WebKitGTK and its driver if they are missing (as root, with apt)
	@$(HAVE_WEBKIT) || $(call apt_install,$(WEBKIT_PACKAGES))

# A ready build saves two minutes of compiling.
$(GOLANGCI):
	{ command -v micromamba >/dev/null && micromamba create -y -q -p $(GOLANGCI_DIR) -c conda-forge golangci-lint=$(GOLANGCI_VERSION); } \
		|| GOBIN=$(@D) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$(GOLANGCI_VERSION)

$(APIDIFF):
	GOBIN=$(@D) go install golang.org/x/exp/cmd/apidiff@$(APIDIFF_VERSION)

node_modules/.package-lock.json: package.json package-lock.json
	npm ci --no-audit --no-fund
