package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"os"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
)

// startProfiles starts a CPU profile as soon as the manager listens. Save ends it, and writes it and a heap
// profile to files whose names start with the prefix.
func startProfiles(ctx context.Context, address, prefix string) (save func() error, err error) {
	var conn *net.TCPConn
	if wait.PollUntilContextTimeout(ctx, 5*time.Millisecond, time.Minute, true, func(context.Context) (bool, error) {
		conn, err = net.DialTCP("tcp", nil, net.TCPAddrFromAddrPort(netip.MustParseAddrPort(address)))
		return err == nil, nil
	}) != nil {
		return nil, errors.Join(err, context.Cause(ctx))
	}
	if _, err := fmt.Fprintf(conn, "GET /debug/pprof/profile?seconds=%.0f HTTP/1.1\r\nHost: %s\r\n\r\n",
		phaseTimeout.Seconds(), address); err != nil {
		return nil, errors.Join(err, conn.Close())
	}
	return func() error {
		defer conn.Close()
		// The handler ends a profile early when the client hangs up, and can still answer if it hangs up only half.
		if err := conn.CloseWrite(); err != nil {
			return err
		}
		cpu, err := bodyOf(http.ReadResponse(bufio.NewReader(conn), nil))
		if err != nil {
			return err
		}
		heap, err := download(ctx, "http://"+address+"/debug/pprof/heap?gc=1")
		if err != nil {
			return err
		}
		return errors.Join(os.WriteFile(prefix+".cpu.pprof", cpu, 0o600),
			os.WriteFile(prefix+".heap.pprof", heap, 0o600))
	}, nil
}
