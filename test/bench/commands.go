package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync/atomic"
	"time"

	"k8s.io/client-go/rest"
)

const (
	// maxPlannedWhole is the largest fleet that is also planned as a whole.
	maxPlannedWhole = 1000
	// repeats is how often a command for one cluster runs. The median counts.
	repeats = 5
)

// command is what one use of the command line costs.
type command struct {
	name            string
	wall, cpu       time.Duration
	requests, bytes int64
}

// timeCommands times plan, export and status for one cluster, and a plan for all, with a file for each.
func (b *bench) timeCommands(ctx context.Context) error {
	dir := filepath.Join(b.scratch, "manifests")
	if err := b.writeManifests(dir); err != nil {
		return err
	}
	// With that flag, a plan fails unless it is empty.
	plan := []string{"plan", "--detailed-exitcode", "-f"}
	one := b.fleet[len(b.fleet)-1].Name // It has the template.
	for _, args := range [][]string{
		slices.Concat(plan, []string{filepath.Join(dir, one+".yaml")}),
		{"export", one},
		{"status", "-n", workspace, one},
	} {
		measured, err := b.measureCommand(ctx, args)
		if err != nil {
			return err
		}
		b.result.commands = append(b.result.commands, measured)
	}
	if len(b.fleet) > maxPlannedWhole {
		return nil
	}
	whole, err := b.runCommand(ctx, slices.Concat(plan, []string{dir}), "KUBECONFIG="+b.env.Kubeconfig)
	b.result.wholePlan = &whole
	return err
}

func (b *bench) writeManifests(dir string) error {
	write := func(name, file string, data any) error {
		text, err := render(file, data)
		return errors.Join(err, os.WriteFile(filepath.Join(dir, name+".yaml"), text, 0o600))
	}
	if err := os.Mkdir(dir, 0o750); err != nil {
		return err
	}
	for _, c := range b.fleet {
		if err := write(c.Name, "cluster.yaml", c); err != nil {
			return err
		}
	}
	return write("credential", "credential.yaml", nil)
}

func (b *bench) measureCommand(ctx context.Context, args []string) (measured command, err error) {
	var times []time.Duration
	for range repeats {
		if measured, err = b.runCommand(ctx, args, "KUBECONFIG="+b.env.Kubeconfig); err != nil {
			return measured, err
		}
		times = append(times, measured.wall)
	}
	measured.wall = percentile(times, 50)

	var counted traffic
	proxy, err := counted.startProxy(b.env.Config)
	if err != nil {
		return measured, err
	}
	defer proxy.Close()
	_, err = b.runCommand(ctx, slices.Concat(args, []string{"--server", proxy.URL}))
	measured.requests, measured.bytes = counted.requests.Load(), counted.bytes.Load()
	return measured, err
}

func (b *bench) runCommand(ctx context.Context, args []string, env ...string) (command, error) {
	cmd := exec.CommandContext(ctx, b.cliPath, args...) //nolint:gosec // The user names the binary.
	cmd.Env = append([]string{"HOME=" + b.scratch}, env...)
	began := time.Now()
	if output, err := cmd.CombinedOutput(); err != nil {
		return command{}, fmt.Errorf("drover %s: %w\n%s", args[0], err, output[:min(len(output), 4000)])
	}
	cpu := cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
	return command{name: args[0], wall: time.Since(began), cpu: cpu}, nil
}

// traffic counts the requests that pass a proxy, and the bytes of their answers, uncompressed.
type traffic struct{ requests, bytes atomic.Int64 }

func (t *traffic) startProxy(config *rest.Config) (*httptest.Server, error) {
	target, err := url.Parse(config.Host)
	if err != nil {
		return nil, err
	}
	proxy := &httputil.ReverseProxy{
		Rewrite: func(request *httputil.ProxyRequest) {
			request.SetURL(target)
			request.Out.Header.Del("Accept-Encoding")
		},
		ModifyResponse: func(response *http.Response) error {
			t.requests.Add(1)
			response.Body = countingBody{response.Body, &t.bytes}
			return nil
		},
	}
	if proxy.Transport, err = rest.TransportFor(config); err != nil {
		return nil, err
	}
	return httptest.NewServer(proxy), nil
}

type countingBody struct {
	io.ReadCloser
	count *atomic.Int64
}

func (c countingBody) Read(into []byte) (int, error) {
	n, err := c.ReadCloser.Read(into)
	c.count.Add(int64(n))
	return n, err
}
