package cli

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"
)

func TestAwaitOutlastsALostConnection(t *testing.T) {
	var log strings.Builder
	lost := errors.New("connection refused")
	err := console{log: &log}.await(t.Context(), "prod", 0, func(context.Context) (_ state, err error) {
		err, lost = lost, nil
		return state{"Stalled", "Rejected", "a\x1bb"}, err
	})
	if !errors.Is(err, errStalled) || !strings.HasSuffix(err.Error(), `a\x1bb`) ||
		!strings.Contains(log.String(), "retrying: connection refused") {
		t.Errorf("error %q, log %q", err, &log)
	}
}

func TestLiveLineNeverWraps(t *testing.T) {
	for _, width := range []int{2, 10, 80} {
		if line := liveLine(time.Minute, width); len([]rune(line)) >= width {
			t.Errorf("%q fills %d columns", line, width)
		}
	}
}
