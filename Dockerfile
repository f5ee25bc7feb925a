# The manager's image. The compiler runs natively and cross-compiles, so no platform needs emulation.
ARG GO_IMAGE=golang:1.26

FROM --platform=$BUILDPLATFORM $GO_IMAGE AS build
ARG GOPROXY
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG TARGETOS TARGETARCH
ARG VERSION=devel
RUN --mount=type=cache,target=/root/.cache/go-build \
    CGO_ENABLED=0 GOOS=$TARGETOS GOARCH=$TARGETARCH go build -trimpath \
    -ldflags "-s -w -X github.com/drover-dev/drover/internal/version.stamp=$VERSION" -o /manager ./cmd/manager

# The manager talks only to the API server, whose CA the pod mounts, and it embeds the time zones.
FROM scratch
ARG VERSION=devel
LABEL org.opencontainers.image.title=Drover \
      org.opencontainers.image.version=$VERSION \
      org.opencontainers.image.licenses=Apache-2.0
COPY LICENSE /
COPY --from=build /manager /
USER 65532:65532
ENTRYPOINT ["/manager"]
