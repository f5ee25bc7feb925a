package problem

import "testing"

func TestMessageIsMadeOfTheParts(t *testing.T) {
	waiting := Wait("Settling", "waits")
	waiting.Step = Step{Pool: "web", Description: "pool/web /quantity (Scale, 2 machines)"}
	offered := waiting.Offering("To go ahead now", "drover approve prod abc")
	for want, got := range map[string]*Problem{
		"plain":                         Invalid("plain"),
		"spec.driver: unknown":          At("spec.driver").Invalid("unknown"),
		"spec.ignore cannot; see below": That("spec.ignore").Invalid("cannot").Adding("; see below"),
		"cluster prod: pool web: gone":  Invalid("gone").About("pool web").About("cluster prod"),
		"waits":                         offered.Gist(),

		"pool/web /quantity (Scale, 2 machines) waits": waiting,
		"pool/web /quantity (Scale, 2 machines) waits. To go ahead now: drover approve prod abc. !": offered.Adding(
			". !"),
	} {
		if got.Message() != want {
			t.Errorf("got %q, want %q", got.Message(), want)
		}
	}
}

func TestStoredMessageHasTheSameGist(t *testing.T) {
	for _, step := range []string{
		"cluster (Destroy, 3 machines)",
		"pool/web /machineConfig (Replace, 1 machine; destroys up to 2 local etcd snapshots)",
		"cluster /rkeConfig/chartValues (redeploys chart rke2-cilium)",
	} {
		hold := Wait("AwaitingWindow", "waits for the next window").Offering("To go ahead now", "drover approve a b")
		hold.Step.Description = step
		if got, want := WithoutStep(WithoutCommand(hold.Message(), "b")), hold.Gist().Message(); got != want {
			t.Errorf("%s: got %q, want %q", step, got, want)
		}
	}
}
