package testenv

import (
	"flag"
	"strconv"
)

// RaiseParallelism lets that many tests run at once, unless -parallel was given. Call it after flag.Parse.
func RaiseParallelism(tests int) error {
	chosen := false
	flag.Visit(func(f *flag.Flag) { chosen = chosen || f.Name == "test.parallel" })
	if chosen {
		return nil
	}
	return flag.Set("test.parallel", strconv.Itoa(tests))
}
