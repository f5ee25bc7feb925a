package main

import (
	"os"
	"os/exec"
	"syscall"
)

// runCommand leaves it to the command what a signal means: to a debugger, an interrupt is not the end.
func runCommand(command []string, signals <-chan os.Signal, managerExited <-chan error) (int, error) {
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = os.Stdin, os.Stdout, os.Stderr
	if err := cmd.Start(); err != nil {
		return 0, err
	}
	done := make(chan error, 1)
	go func() { done <- cmd.Wait() }()

	var managerErr error
	for {
		// Signal fails only when the command has ended, which done reports.
		select {
		case received := <-signals:
			_ = cmd.Process.Signal(received)
		case managerErr = <-managerExited:
			managerExited = nil
			_ = cmd.Process.Signal(syscall.SIGTERM)
		case <-done:
			return exitCode(cmd.ProcessState), managerErr
		}
	}
}

// exitCode follows the shell, where death by a signal is 128 plus its number.
func exitCode(state *os.ProcessState) int {
	if status, ok := state.Sys().(syscall.WaitStatus); ok && status.Signaled() {
		return 128 + int(status.Signal())
	}
	return state.ExitCode()
}
