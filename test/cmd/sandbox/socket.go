package main

import (
	"errors"
	"fmt"
	"io"
	"net"
	"net/rpc"
	"os"
	"path/filepath"

	"github.com/drover-dev/drover/test/testenv"
)

// socketBeside names the sandbox's socket. It lies in the private directory of the kubeconfig, so KUBECONFIG
// is all that another terminal needs, and only the sandbox's owner can reach it.
func socketBeside(kubeconfig string) (string, error) {
	file, err := filepath.EvalSymlinks(kubeconfig)
	return filepath.Join(filepath.Dir(file), "sandbox.sock"), err
}

// Remote is what the socket serves.
type Remote struct{ env *testenv.Env }

// Run runs one control.
func (r Remote) Run(args []string, answer *string) (err error) {
	*answer, err = runControl(r.env, args)
	return err
}

func serveControls(env *testenv.Env) (io.Closer, error) {
	server := rpc.NewServer()
	socket, err := socketBeside(env.Kubeconfig)
	if err := errors.Join(err, server.Register(Remote{env})); err != nil {
		return nil, err
	}
	listener, err := net.Listen("unix", socket)
	if err != nil {
		return nil, err
	}
	go func() {
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			go server.ServeConn(conn)
		}
	}()
	return listener, nil
}

// sendControl has the sandbox that KUBECONFIG names run a control.
func sendControl(args []string) (answer string, err error) {
	var remote *rpc.Client
	socket, err := socketBeside(os.Getenv("KUBECONFIG"))
	if err == nil {
		remote, err = rpc.Dial("unix", socket)
	}
	if err != nil {
		return "", fmt.Errorf("KUBECONFIG names no running sandbox, so export the line that it prints: %w", err)
	}
	defer remote.Close()
	err = remote.Call("Remote.Run", args, &answer)
	return answer, err
}
