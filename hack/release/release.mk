# The Makefile includes this.

# REGISTRY is where "make publish" pushes the image and the chart, such as registry.example.com/platform.
REGISTRY ?=
# IMAGE is what "make publish" and "make image" name the image, and what dist/install.yaml runs.
IMAGE ?= $(addsuffix /,$(REGISTRY))drover:$(subst +,_,$(VERSION))
# PLATFORMS each get a CLI archive. Those of Linux are the image's too.
ALL_PLATFORMS := linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64
PLATFORMS ?= $(ALL_PLATFORMS)
# DOWNLOAD_URL is where the krew manifest expects the CLI archives.
DOWNLOAD_URL ?= https://github.com/drover-dev/drover/releases/download/$(VERSION)
# IMAGEFLAGS go to the container engine: make image IMAGEFLAGS='--platform=linux/amd64,linux/arm64 --push'
IMAGEFLAGS ?=
CONTAINER_ENGINE ?= docker

# Helm and krew need a semantic version, which a commit without a tag lacks.
SEMVER = $(if $(shell grep -E '^v?[0-9]+\.[0-9]+\.[0-9]+([-+].+)?$$' <<<'$(VERSION)'),$(VERSION:v%=%),0.0.0-g$(VERSION))
# The image bears the commit's time, and other files a fixed one, so that two builds give the same bytes.
SOURCE_DATE_EPOCH ?= $(shell git log -1 --format=%ct 2>/dev/null || echo 0)
IMAGE_ARCHIVE = drover_$(VERSION)_image.tar
# A release is put together here, so that dist/ never holds half of one. goreleaser.yaml names this directory too.
STAGE := bin/release

##@ Release

.PHONY: dist publish image test-release test-dockerfile
dist: $(GORELEASER) bin/release-tools ## Write the image, the chart, install.yaml, the CLIs, SBOMs and checksums into dist/
	$(if $(filter-out $(ALL_PLATFORMS),$(PLATFORMS)),$(error PLATFORMS may hold only $(ALL_PLATFORMS)))
	$(if $(filter linux/%,$(PLATFORMS)),,$(error PLATFORMS needs linux/amd64 or linux/arm64, for the image))
	rm -rf $(STAGE)
	mkdir -p $(STAGE)/dist
	VERSION='$(VERSION)' SEMVER='$(SEMVER)' PLATFORMS='$(PLATFORMS)' LDFLAGS='$(LDFLAGS)' DOWNLOAD_URL='$(DOWNLOAD_URL)' \
		PATH="$(CURDIR)/bin/release-tools:$$PATH" $(GORELEASER) release --snapshot --config=hack/release/goreleaser.yaml
	cp $(STAGE)/goreleaser/*.{tar.gz,cdx.json} $(STAGE)/dist
	cp $(STAGE)/goreleaser/krew/drover.yaml $(STAGE)/dist/krew.yaml
	bin/release-tools/image --output=$(STAGE)/dist/$(IMAGE_ARCHIVE) --version='$(VERSION)' --tag='$(subst +,_,$(VERSION))' \
		--created=$(SOURCE_DATE_EPOCH) $(STAGE)/goreleaser/manager-*/manager
	cp -R charts/drover $(STAGE)/chart
	find $(STAGE)/chart -exec env TZ=UTC touch -t 200001010000 {} +
	"$$(hack/helm.sh)" package $(STAGE)/chart --version='$(SEMVER)' --app-version='$(VERSION)' --destination=$(STAGE)/dist
	"$$(hack/envtest-assets.sh)/kubectl" kustomize config/default | \
		sed 's|image: drover:devel$$|image: $(IMAGE)|' >$(STAGE)/dist/install.yaml
	cd $(STAGE)/dist && LC_ALL=C && shasum -a 256 -- * >../checksums.txt && mv ../checksums.txt .
	rm -rf dist
	mv $(STAGE)/dist dist

publish: ## Make dist/, and push its image and chart to REGISTRY
	$(if $(REGISTRY),,$(error say where to push: make publish REGISTRY=registry.example.com/platform))
	$(MAKE) --no-print-directory dist
	mkdir $(STAGE)/image
	tar -xf dist/$(IMAGE_ARCHIVE) -C $(STAGE)/image
	bin/release-tools/crane push $(STAGE)/image '$(IMAGE)'
	"$$(hack/helm.sh)" push 'dist/drover-$(SEMVER).tgz' 'oci://$(REGISTRY)/charts'

image: ## Build the Dockerfile as IMAGE, with a container engine
	$(CONTAINER_ENGINE) build --build-arg VERSION='$(VERSION)' --tag '$(IMAGE)' $(IMAGEFLAGS) .

test-release: ## Release the last commit to a registry on loopback, install it as the README says, and run its image
	$(WITH_API_SERVER) cd test && $(GO_TEST) -timeout=60m -tags=release -run '^TestRelease' $(TESTFLAGS) ./install

test-dockerfile: ## Build the Dockerfile with buildah, as root and with no network
	hack/release/test-dockerfile.sh

# The SBOMs hold a digest of the tool that wrote them, so that is built reproducibly too.
bin/release-tools: hack/release/go.mod $(wildcard hack/release/image/*.go)
	CGO_ENABLED=0 go -C hack/release build -trimpath -buildvcs=false -ldflags='-s -w' -o $(CURDIR)/$@/ ./image tool
	@touch $@
