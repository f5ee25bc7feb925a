version: "2"

run:
  build-tags: [rancher]
  relative-path-mode: cfg

linters:
  default: standard
  enable:
    - asasalint
    - bidichk
    - bodyclose
    - copyloopvar
    - dupl
    - durationcheck
    - errname
    - errorlint
    - exptostd
    - gocheckcompilerdirectives
    - gocritic
    - gocyclo
    - intrange
    - loggercheck
    - makezero
    - misspell
    - modernize
    - nilerr
    - nilnesserr
    - nolintlint
    - predeclared
    - reassign
    - revive
    - thelper
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
    - wastedassign
  settings:
    errcheck:
      check-type-assertions: true
    gocyclo:
      min-complexity: 15
    modernize:
      # Kubernetes' generators read omitempty, even on a struct.
      disable: [omitzero]
    nolintlint:
      require-explanation: true
      require-specific: true
    thelper:
      # The body of a table test's case is not a helper.
      test:
        begin: false
  exclusions:
    generated: strict
    presets: [std-error-handling]

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/drover-dev/drover]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
