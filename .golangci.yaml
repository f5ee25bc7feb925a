version: "2"

run:
  build-tags: [clouds, rancher, release]
  relative-path-mode: cfg

linters:
  default: standard
  enable:
    - asasalint
    - bidichk
    - bodyclose
    - copyloopvar
    - depguard
    - dupl
    - durationcheck
    - errname
    - errorlint
    - exptostd
    - forbidigo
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
    # The layers of docs/architecture.md. Of two prefixes that match an import, the longer decides.
    depguard:
      rules:
        # base < engine < store < rancher < family < kinds/* < kinds < controllers, cli
        base:
          list-mode: lax
          allow:
            - github.com/drover-dev/drover/internal/base/
          files: ["**/internal/base/**", "!$test"]
          deny:
            - {pkg: github.com/drover-dev/drover/internal/, desc: "base knows nothing of Drover"}
            - {pkg: github.com/drover-dev/drover/controllers, desc: "base knows nothing of Drover"}
            - {pkg: github.com/drover-dev/drover/api/, desc: "base knows nothing of Drover"}
        engine:
          list-mode: lax
          allow:
            - github.com/drover-dev/drover/internal/base/
            - github.com/drover-dev/drover/internal/engine/
          files: ["**/internal/engine/**", "!$test"]
          deny:
            - {pkg: github.com/drover-dev/drover/internal/, desc: "the engine knows no kind, and has no client"}
            - {pkg: github.com/drover-dev/drover/controllers, desc: "the engine knows no kind, and has no client"}
            - {pkg: k8s.io/client-go, desc: "the engine knows no kind, and has no client"}
            - {pkg: sigs.k8s.io/controller-runtime, desc: "the engine knows no kind, and has no client"}
            - {pkg: github.com/rancher/, desc: "the engine knows no kind, and has no client"}
        store:
          list-mode: lax
          allow:
            - github.com/drover-dev/drover/internal/base/
            - github.com/drover-dev/drover/internal/store
          files: ["**/internal/store/**", "!$test"]
          deny:
            - {pkg: github.com/drover-dev/drover/internal/, desc: "the store imports only base"}
            - {pkg: github.com/drover-dev/drover/controllers, desc: "the store imports only base"}
        rancher:
          list-mode: lax
          allow:
            - github.com/drover-dev/drover/internal/base/
            - github.com/drover-dev/drover/internal/engine/
            - github.com/drover-dev/drover/internal/store
            - github.com/drover-dev/drover/internal/rancher
          files: ["**/internal/rancher/**", "!$test"]
          deny:
            - {pkg: github.com/drover-dev/drover/internal/, desc: "rancher is below family"}
            - {pkg: github.com/drover-dev/drover/controllers, desc: "rancher is below family"}
        family:
          files: ["**/internal/family/**", "!$test"]
          deny:
            - {pkg: github.com/drover-dev/drover/internal/kinds, desc: "family is below the kinds"}
            - {pkg: github.com/drover-dev/drover/internal/cli, desc: "family is below the kinds"}
            - {pkg: github.com/drover-dev/drover/controllers, desc: "family is below the kinds"}
        kinds:
          files: ["**/internal/kinds/**", "!$test"]
          deny:
            - {pkg: github.com/drover-dev/drover/internal/kinds$, desc: "a kind is below the list and its users"}
            - {pkg: github.com/drover-dev/drover/internal/cli, desc: "a kind is below the list and its users"}
            - {pkg: github.com/drover-dev/drover/controllers, desc: "a kind is below the list and its users"}
        # Within the engine: problem, record < plan, rule < diff, decision < gate, ownership < cluster
        engine-1:
          files: ["**/internal/engine/problem/**", "**/internal/engine/record/**", "!$test"]
          deny:
            - {pkg: github.com/drover-dev/drover/internal/engine/, desc: "the engine imports downwards only"}
        engine-2:
          list-mode: lax
          allow:
            - github.com/drover-dev/drover/internal/engine/problem
            - github.com/drover-dev/drover/internal/engine/record
          files: ["**/internal/engine/plan/**", "**/internal/engine/rule/**", "!$test"]
          deny:
            - {pkg: github.com/drover-dev/drover/internal/engine/, desc: "the engine imports downwards only"}
        engine-3:
          list-mode: lax
          allow:
            - github.com/drover-dev/drover/internal/engine/problem
            - github.com/drover-dev/drover/internal/engine/record
            - github.com/drover-dev/drover/internal/engine/plan
            - github.com/drover-dev/drover/internal/engine/rule
          files: ["**/internal/engine/diff/**", "**/internal/engine/decision/**", "!$test"]
          deny:
            - {pkg: github.com/drover-dev/drover/internal/engine/, desc: "the engine imports downwards only"}
        engine-4:
          files: ["**/internal/engine/gate/**", "**/internal/engine/ownership/**", "!$test"]
          deny:
            - {pkg: github.com/drover-dev/drover/internal/engine/gate, desc: "the engine imports downwards only"}
            - {pkg: github.com/drover-dev/drover/internal/engine/ownership, desc: "the engine imports downwards only"}
            - {pkg: github.com/drover-dev/drover/internal/engine/cluster, desc: "the engine imports downwards only"}
        # Among the kinds
        decisions:
          files: ["**/internal/kinds/**", "!**/observe*.go", "!**/family.go", "!$test"]
          deny:
            - {pkg: github.com/drover-dev/drover/internal/store, desc: "only observe*.go and family.go read"}
            - {pkg: k8s.io/client-go, desc: "only observe*.go and family.go read"}
            - {pkg: sigs.k8s.io/controller-runtime, desc: "only observe*.go and family.go read"}
        siblings:
          list-mode: lax
          allow:
            - github.com/drover-dev/drover/internal/kinds/credential
            - github.com/drover-dev/drover/internal/kinds/management
            - github.com/drover-dev/drover/internal/kinds/rollout
            - github.com/drover-dev/drover/internal/kinds/template
          files: ["**/internal/kinds/*/**", "!**/kinds/rke2/**", "!**/kinds/rke1/**", "!**/kinds/hosted/*/**", "!$test"]
          deny:
            - {pkg: github.com/drover-dev/drover/internal/kinds/, desc: "kinds.All passes it in"}
        rke2:
          list-mode: lax
          allow:
            - github.com/drover-dev/drover/internal/kinds/credential
            - github.com/drover-dev/drover/internal/kinds/operation
            - github.com/drover-dev/drover/internal/kinds/rollout
            - github.com/drover-dev/drover/internal/kinds/template
          files: ["**/internal/kinds/rke2/**", "!$test"]
          deny:
            - {pkg: github.com/drover-dev/drover/internal/kinds/, desc: "kinds.All passes it in"}
        rke1:
          list-mode: lax
          allow:
            - github.com/drover-dev/drover/internal/kinds/credential
            - github.com/drover-dev/drover/internal/kinds/management
            - github.com/drover-dev/drover/internal/kinds/operation
            - github.com/drover-dev/drover/internal/kinds/rke1$
            - github.com/drover-dev/drover/internal/kinds/rollout
          files: ["**/internal/kinds/rke1/**", "!$test"]
          deny:
            - {pkg: github.com/drover-dev/drover/internal/kinds/, desc: "kinds.All passes it in"}
        clouds:
          list-mode: lax
          allow:
            - github.com/drover-dev/drover/internal/kinds/credential
            - github.com/drover-dev/drover/internal/kinds/hosted$
            - github.com/drover-dev/drover/internal/kinds/rollout
            - github.com/drover-dev/drover/internal/kinds/template
          files: ["**/internal/kinds/hosted/*/**", "!$test"]
          deny:
            - {pkg: github.com/drover-dev/drover/internal/kinds/, desc: "a cloud imports only hosted, and the kinds that any may"}
        # Those who serve all kinds
        manager:
          files: ["**/controllers/**", "**/cmd/manager/**", "!$test"]
          deny:
            - {pkg: github.com/drover-dev/drover/internal/kinds/, desc: "the manager knows only kinds.All and family"}
            - {pkg: github.com/drover-dev/drover/internal/cli, desc: "the manager knows only kinds.All and family"}
        cli:
          files: ["**/internal/cli/**", "!**/cli/{export,render}/**", "!**/cli/{backup,restore,restore_follow,snapshots,join,rollout}.go", "!**/cli/doctor/{rke1,report}.go", "!$test"]
          deny:
            - {pkg: github.com/drover-dev/drover/internal/kinds/, desc: "the CLI knows only kinds.All and family"}
            - {pkg: github.com/drover-dev/drover/controllers, desc: "the CLI knows only kinds.All and family"}
        commands:
          list-mode: lax
          allow:
            - github.com/drover-dev/drover/internal/kinds/operation
            - github.com/drover-dev/drover/internal/kinds/rke1$
            - github.com/drover-dev/drover/internal/kinds/rke2
            - github.com/drover-dev/drover/internal/kinds/rollout
          files: ["**/cli/{backup,restore,restore_follow,snapshots,join,rollout}.go", "**/cli/doctor/{rke1,report}.go"]
          deny:
            - {pkg: github.com/drover-dev/drover/internal/kinds/, desc: "a command imports only the kind that it exists for"}
            - {pkg: github.com/drover-dev/drover/controllers, desc: "a command imports only the kind that it exists for"}
        export:
          list-mode: lax
          allow:
            - github.com/drover-dev/drover/internal/kinds/rke2
            - github.com/drover-dev/drover/internal/kinds/hosted$
            - github.com/drover-dev/drover/internal/kinds/imported
            - github.com/drover-dev/drover/internal/kinds/rke1
            - github.com/drover-dev/drover/internal/kinds/template
            - github.com/drover-dev/drover/internal/kinds/access
          files: ["**/internal/cli/export/**", "!$test"]
          deny:
            - {pkg: github.com/drover-dev/drover/internal/kinds/, desc: "the clouds come from kinds.Clouds"}
            - {pkg: github.com/drover-dev/drover/controllers, desc: "the clouds come from kinds.Clouds"}
        render:
          list-mode: lax
          allow:
            - github.com/drover-dev/drover/internal/kinds/template
          files: ["**/internal/cli/render/**", "!$test"]
          deny:
            - {pkg: github.com/drover-dev/drover/internal/kinds/, desc: "render needs only the merge"}
            - {pkg: github.com/drover-dev/drover/controllers, desc: "render needs only the merge"}
        simulators:
          files: ["**/test/simrancher/**", "**/test/fake*/**", "**/test/operators/**", "**/test/realcapi/**"]
          deny:
            - {pkg: github.com/drover-dev/drover/internal/, desc: "a simulator shares nothing with the product"}
            - {pkg: github.com/drover-dev/drover/controllers, desc: "a simulator shares nothing with the product"}
            - {pkg: github.com/drover-dev/drover/api/, desc: "a simulator shares nothing with the product"}
    errcheck:
      check-type-assertions: true
    forbidigo:
      forbid:
        - {pattern: '^time\.(Now|Since|Until)$', msg: a decision takes the time from its Moment}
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
    rules:
      - {linters: [forbidigo], path-except: 'internal/(engine|family|kinds)/'}
      - {linters: [forbidigo], path: '(_test|/observe[a-z_]*)\.go$'}

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/drover-dev/drover]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
