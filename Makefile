SHELL := bash
.SHELLFLAGS := -euo pipefail -c
.DEFAULT_GOAL := help
.DELETE_ON_ERROR:

VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo devel)
GOLANGCI_LINT_VERSION := 2.12.2
GORELEASER_VERSION := 2.11.2
ACTIONLINT_VERSION := 1.7.12
DELVE_VERSION := 1.27.2
LDFLAGS := -X github.com/drover-dev/drover/internal/version.stamp=$(VERSION)

# BINDIR is where "make install" puts the CLI.
BINDIR ?= $(or $(shell go env GOBIN),$(firstword $(subst :, ,$(shell go env GOPATH)))/bin)

# TESTFLAGS go to every "go test": make test TESTFLAGS='-race -run Credential'
TESTFLAGS ?=
# BENCHFLAGS go to the benchmark: make bench BENCHFLAGS='--clusters=50 --secrets=100'
BENCHFLAGS ?=
# MANAGER=false starts the sandbox without Drover, so that a debugger can.
MANAGER ?= true
# RKE1=true has the sandbox play Rancher 2.11, the last release with RKE1.
RKE1 ?= false
# ALL_CLOUDS=true gives the sandbox EKS and AKS too.
ALL_CLOUDS ?= false

# The tools' modules have no code of their own. Only test/operators compiles the clouds' SDKs.
TESTED_MODULES := . test
MODULES := $(TESTED_MODULES) test/operators hack/release
TOOL_MODULES := hack/tools hack/etcd
GENERATED := api/v1alpha1/zz_generated.deepcopy.go config/crd/bases config/schemas config/rbac/role.yaml charts/drover/files docs/api.md
GOLANGCI_LINT := $(CURDIR)/bin/golangci-lint-$(GOLANGCI_LINT_VERSION)/bin/golangci-lint
GORELEASER := $(CURDIR)/bin/goreleaser-$(GORELEASER_VERSION)/bin/goreleaser
ACTIONLINT := $(CURDIR)/bin/actionlint-$(ACTIONLINT_VERSION)/bin/actionlint
DELVE := $(CURDIR)/bin/delve-$(DELVE_VERSION)/dlv
SANDBOX_KUBECONFIG := bin/sandbox.kubeconfig

# -count=1 because Go's test cache does not see the API server's binaries; vet has a target of its own.
GO_TEST := go test -count=1 -shuffle=on -vet=off -timeout=20m
WITH_API_SERVER := KUBEBUILDER_ASSETS=$$(hack/envtest-assets.sh); export KUBEBUILDER_ASSETS;

.PHONY: help
help: ## List these targets
	@awk -F ':.*## ' '/^##@/ {print "\n" substr($$0, 5)} /^[a-z0-9-]+:.*## / {printf "  %-16s %s\n", $$1, $$2}' $(MAKEFILE_LIST)

##@ Try

.PHONY: demo sandbox debug
demo: build bin/sandbox ## Take a tour of Drover on a simulated Rancher
	@$(WITH_API_SERVER) bin/sandbox hack/demo.sh

sandbox: build bin/sandbox ## Run an API server, a simulated Rancher and Drover until Ctrl-C
	@$(WITH_API_SERVER) bin/sandbox --kubeconfig=$(SANDBOX_KUBECONFIG) --manager=$(MANAGER) --rke1=$(RKE1) \
		--all-clouds=$(ALL_CLOUDS)

debug: bin/sandbox $(DELVE) ## Run the manager under Delve in a sandbox
	@$(WITH_API_SERVER) bin/sandbox --kubeconfig=$(SANDBOX_KUBECONFIG) --manager=false \
		$(DELVE) debug --output=bin/manager.debug ./cmd/manager -- --metrics-bind-address=0 --health-probe-bind-address=0

##@ Build

.PHONY: build install generate tidy
build: ## Write bin/manager, and bin/drover also as a kubectl plugin
	go build -ldflags '$(LDFLAGS)' -o bin/ ./cmd/...
	ln -sf drover bin/kubectl-drover
	ln -sf drover bin/kubectl_complete-drover

install: ## Install the CLI into BINDIR, also as a kubectl plugin
	go build -ldflags '$(LDFLAGS)' -o '$(BINDIR)/' ./cmd/drover
	ln -sf drover '$(BINDIR)/kubectl-drover'
	ln -sf drover '$(BINDIR)/kubectl_complete-drover'

generate: bin/controller-gen bin/crd-ref-docs ## Write deep copies, CRDs, JSON Schemas, RBAC, the chart's files and docs/api.md
	bin/controller-gen object crd paths=./api/... output:crd:dir=config/crd/bases
	go run ./config/crd/tighten config/crd/bases/*.yaml
	go run ./hack/schemas config/schemas
	bin/controller-gen rbac:roleName=drover-manager paths=./controllers/... paths=./internal/kinds/... output:rbac:dir=config/rbac
	hack/chart.sh
	bin/crd-ref-docs --config=hack/api-docs/config.yaml --templates-dir=hack/api-docs --source-path=api \
		--renderer=markdown --output-path=docs/api.md --log-level=ERROR

tidy: ## Tidy every go.mod
	for module in $(MODULES) $(TOOL_MODULES); do go -C $$module mod tidy; done

##@ Check

.PHONY: presubmit test test-e2e test-clouds test-alerts test-tutorial test-faults test-rancher bench deflake lint vet verify
presubmit: verify vet lint test test-clouds test-tutorial test-release ## Run every check that needs no Rancher

test: ## Run all tests but those of test-clouds and test-release, on a real API server and a simulated Rancher
	$(WITH_API_SERVER) for module in $(TESTED_MODULES); do (cd $$module && $(GO_TEST) $(TESTFLAGS) ./...); done

test-e2e: ## Run only the end-to-end suite
	$(WITH_API_SERVER) cd test && $(GO_TEST) $(TESTFLAGS) ./e2e/...

test-clouds: ## Run EKS and AKS on Rancher's real operators, over fake clouds
	$(WITH_API_SERVER) cd test && $(GO_TEST) -tags=clouds $(TESTFLAGS) ./clouds/...

test-alerts: ## Run the alerts through promtool
	hack/test-alerts.sh

test-tutorial: build bin/sandbox ## Run the commands of docs/tutorial.md in a sandbox
	$(WITH_API_SERVER) bin/sandbox --deletion-grace-period=15s hack/test-tutorial.sh

# Its one API server may use every core, which testenv denies where several suites share a small machine.
test-faults: export GOMAXPROCS ?= $(shell getconf _NPROCESSORS_ONLN)
test-faults: ## Run every story through every fault
	$(WITH_API_SERVER) cd test/faults && $(GO_TEST) -timeout=90m $(TESTFLAGS) -all

test-rancher: ## Run what needs no cloud on the real Rancher in DROVER_RANCHER_KUBECONFIG
	@: "$${DROVER_RANCHER_KUBECONFIG:?set it to the kubeconfig of a Rancher management cluster that tests may write to}"
	DROVER_RANCHER_KUBECONFIG=$$(realpath "$$DROVER_RANCHER_KUBECONFIG"); cd test && $(GO_TEST) -v -tags=rancher $(TESTFLAGS) ./realrancher/...

bench: build ## Measure the manager and the CLI at 1,000 and 5,000 clusters
	$(WITH_API_SERVER) go -C test run ./bench --manager=../bin/manager --cli=../bin/drover $(BENCHFLAGS)

deflake: ## Repeat the tests until one fails; narrow them with TESTFLAGS='-run Name'
	@for ((round = 1; ; round++)); do echo "Round $$round"; $(MAKE) --no-print-directory test; done

lint: $(GOLANGCI_LINT) $(ACTIONLINT) ## Run golangci-lint and actionlint
	for module in $(TESTED_MODULES) hack/release; do (cd $$module && $(GOLANGCI_LINT) run); done
	hack/operators.sh $(GOLANGCI_LINT) run
	$(ACTIONLINT) .github/workflows/*.yaml

vet: ## Run go vet
	for module in $(TESTED_MODULES) hack/release; do go -C $$module vet -tags=clouds,rancher,release ./...; done
	hack/operators.sh go vet ./...

verify: ## Fail if a generated file or a go.mod is out of date
	for module in $(MODULES) $(TOOL_MODULES); do go -C $$module mod tidy -diff; done
	@before=$$(mktemp -d); trap 'rm -rf "$$before"' EXIT; \
	tar -cf - $(GENERATED) | tar -xf - -C "$$before"; \
	$(MAKE) --no-print-directory generate; \
	for path in $(GENERATED); do \
		diff -ru "$$before/$$path" "$$path" || { echo "$$path was out of date and has been regenerated; commit it." >&2; exit 1; }; \
	done

include hack/release/release.mk

# Tools

.PHONY: bin/sandbox
bin/sandbox:
	go -C test build -ldflags=-s -o ../$@ ./cmd/sandbox

bin/controller-gen bin/crd-ref-docs: hack/tools/go.mod
	go -C hack/tools build -o $(CURDIR)/bin/ tool
	@touch bin/controller-gen bin/crd-ref-docs

$(DELVE):
	GOBIN=$(@D) go install github.com/go-delve/delve/cmd/dlv@v$(DELVE_VERSION)

$(GOLANGCI_LINT): TOOL_VERSION := $(GOLANGCI_LINT_VERSION)
$(GOLANGCI_LINT): TOOL_PACKAGE := github.com/golangci/golangci-lint/v2/cmd/golangci-lint
$(GORELEASER): TOOL_VERSION := $(GORELEASER_VERSION)
$(GORELEASER): TOOL_PACKAGE := github.com/goreleaser/goreleaser/v2
$(ACTIONLINT): TOOL_VERSION := $(ACTIONLINT_VERSION)
$(ACTIONLINT): TOOL_PACKAGE := github.com/rhysd/actionlint/cmd/actionlint

# Prebuilt tools save minutes of compiling.
$(GOLANGCI_LINT) $(GORELEASER) $(ACTIONLINT):
ifneq ($(shell command -v micromamba),)
	micromamba create --yes --quiet --prefix $(abspath $(@D)/..) --channel conda-forge $(@F)=$(TOOL_VERSION)
else
	GOBIN=$(@D) go install $(TOOL_PACKAGE)@v$(TOOL_VERSION)
endif
