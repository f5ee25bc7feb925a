package main

import (
	"fmt"
	"os"
	"runtime"
	"strings"
	"time"

	"github.com/prometheus/procfs"
)

func cpuTime(process procfs.Proc) (time.Duration, error) {
	stat, err := process.Stat()
	return time.Duration(stat.CPUTime() * float64(time.Second)), err
}

func peakMemory(process procfs.Proc) (uint64, error) {
	status, err := process.NewStatus()
	return status.VmHWM, err
}

// child finds the process of that name that this one started, with some text among its arguments.
func child(name, mention string) (procfs.Proc, error) {
	processes, err := procfs.AllProcs()
	if err != nil {
		return procfs.Proc{}, err
	}
	for _, process := range processes {
		stat, err := process.Stat()
		if err != nil || stat.PPID != os.Getpid() || stat.Comm != name {
			continue
		}
		if words, err := process.CmdLine(); err == nil && strings.Contains(strings.Join(words, " "), mention) {
			return process, nil
		}
	}
	return procfs.Proc{}, fmt.Errorf("no child process is named %s", name)
}

func hardware() (string, error) {
	proc, err := procfs.NewDefaultFS()
	if err != nil {
		return "", err
	}
	cpus, err := proc.CPUInfo()
	if err != nil {
		return "", err
	}
	installed, err := proc.Meminfo()
	if err != nil {
		return "", err
	}
	return fmt.Sprintf("%d cores (%s) and %.0f GiB, shared by all processes; %s on %s/%s", runtime.NumCPU(),
		cpus[0].ModelName,
		float64(*installed.MemTotalBytes)/(1<<30), runtime.Version(), runtime.GOOS, runtime.GOARCH), nil
}
