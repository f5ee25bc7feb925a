package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"time"

	dto "github.com/prometheus/client_model/go"
	"github.com/prometheus/common/expfmt"
	"github.com/prometheus/common/model"
)

const (
	// A manager that uses less than idleCPU in an idleWindow may have nothing left to do.
	idleWindow = 500 * time.Millisecond
	idleCPU    = 25 * time.Millisecond
)

// scraped is what the manager's metrics say.
type scraped struct {
	requests requests
	// passes and workers are those of the loop for ClusterV2.
	passes, workers int
	// busy counts the keys, of any loop, that are queued or being worked on.
	busy int
}

// awaitQuiet returns once the manager has looked at every cluster, has nothing queued, and has stopped making requests.
// A scrape costs it CPU, so it is scraped only while it is idle.
func (b *bench) awaitQuiet(ctx context.Context) error {
	for m := b.manager; m != nil; {
		before, err := cpuTime(m.process)
		if err := errors.Join(err, sleep(ctx, idleWindow)); err != nil {
			return err
		}
		if after, err := cpuTime(m.process); err != nil {
			return err
		} else if after-before >= idleCPU {
			continue
		}
		previous := m.lastScrape
		if m.lastScrape, err = scrape(ctx, m.metricsAddress); err != nil {
			return err
		}
		if now := m.lastScrape; now.busy == 0 && now.passes >= b.applied && now.passes == previous.passes &&
			now.requests.total() == previous.requests.total() {
			break
		}
	}
	return nil
}

func scrape(ctx context.Context, address string) (scraped, error) {
	text, err := download(ctx, "http://"+address+"/metrics")
	if err != nil {
		return scraped{}, err
	}
	return parseMetrics(text)
}

func parseMetrics(text []byte) (scraped, error) {
	parser := expfmt.NewTextParser(model.UTF8Validation)
	families, err := parser.TextToMetricFamilies(bytes.NewReader(text))
	if err != nil {
		return scraped{}, err
	}
	s := scraped{requests: requests{}}
	for name, family := range families {
		for _, series := range family.GetMetric() {
			value := int(series.GetCounter().GetValue() + series.GetGauge().GetValue())
			switch ofClusters := label(series, "controller") == "clusterv2"; {
			case name == "rest_client_requests_total":
				s.requests[request{label(series, "method"), label(series, "code")}] += value
			case name == "workqueue_depth", name == "controller_runtime_active_workers":
				s.busy += value
			case name == "controller_runtime_reconcile_total" && ofClusters:
				s.passes += value
			case name == "controller_runtime_max_concurrent_reconciles" && ofClusters:
				s.workers = value
			}
		}
	}
	return s, nil
}

func label(series *dto.Metric, name string) string {
	for _, pair := range series.GetLabel() {
		if pair.GetName() == name {
			return pair.GetValue()
		}
	}
	return ""
}

// managerClient has a transport of its own, as the fake GKE takes over the default one.
var managerClient = &http.Client{Transport: &http.Transport{}}

func download(ctx context.Context, url string) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return nil, err
	}
	return bodyOf(managerClient.Do(request))
}

func bodyOf(response *http.Response, err error) ([]byte, error) {
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("the manager answered %s: %s", response.Status, body)
	}
	return body, err
}
