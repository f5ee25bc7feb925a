# What "make dist" has GoReleaser do: compile, archive the CLI, and write the SBOMs and the krew manifest.
version: 2
project_name: drover
dist: bin/release/goreleaser

# Always a snapshot: VERSION need not be a tag, and nothing is read from or sent to a Git host.
snapshot:
  version_template: "{{ .Env.SEMVER }}"
release:
  disable: true
changelog:
  disable: true
# The Makefile sums these files together with the image and the chart.
checksum:
  disable: true

# Files bear the first day of 2000, as GoReleaser knows no commit in a clone without a remote.
# Each platform is a build of its own, as GoReleaser can skip only whole builds.
builds:
- &cli
  id: cli-linux-amd64
  targets: [linux_amd64]
  skip: '{{ not (contains .Env.PLATFORMS "linux/amd64") }}'
  main: ./cmd/drover
  binary: drover
  env: [CGO_ENABLED=0]
  flags: [-trimpath, -buildvcs=false]
  ldflags: ["-s -w {{ .Env.LDFLAGS }}"]
  mod_timestamp: "946684800"
- <<: *cli
  id: cli-linux-arm64
  targets: [linux_arm64]
  skip: '{{ not (contains .Env.PLATFORMS "linux/arm64") }}'
- <<: *cli
  id: cli-darwin-amd64
  targets: [darwin_amd64]
  skip: '{{ not (contains .Env.PLATFORMS "darwin/amd64") }}'
- <<: *cli
  id: cli-darwin-arm64
  targets: [darwin_arm64]
  skip: '{{ not (contains .Env.PLATFORMS "darwin/arm64") }}'
- <<: *cli
  id: cli-windows-amd64
  targets: [windows_amd64]
  skip: '{{ not (contains .Env.PLATFORMS "windows/amd64") }}'
- &manager
  <<: *cli
  id: manager-linux-amd64
  main: ./cmd/manager
  binary: manager
- <<: *manager
  id: manager-linux-arm64
  targets: [linux_arm64]
  skip: '{{ not (contains .Env.PLATFORMS "linux/arm64") }}'

archives:
- ids: [cli-linux-amd64, cli-linux-arm64, cli-darwin-amd64, cli-darwin-arm64, cli-windows-amd64]
  name_template: "drover_{{ .Env.VERSION }}_{{ .Os }}_{{ .Arch }}"
  builds_info: {owner: root, group: root, mode: 0755}
  files:
  - src: LICENSE
    info: {owner: root, group: root, mode: 0644, mtime: "2000-01-01T00:00:00Z"}

sboms:
- artifacts: binary
  cmd: cyclonedx-gomod
  args: [bin, -json, -std, -noserial, -notimestamp, -version, "v{{ .Version }}", -output, $document, $artifact]
  documents: ["{{ trimsuffix .Binary \".exe\" }}_{{ .Env.VERSION }}_{{ .Os }}_{{ .Arch }}.cdx.json"]

krews:
- name: drover
  url_template: "{{ .Env.DOWNLOAD_URL }}/{{ .ArtifactName }}"
  homepage: https://github.com/drover-dev/drover
  short_description: Preview, approve and follow changes to Rancher clusters
  description: The command line of Drover, a Kubernetes operator that runs Rancher clusters from Git.
  # Without a repository GoReleaser writes no manifest.
  repository: {owner: drover-dev, name: drover}
  skip_upload: true
