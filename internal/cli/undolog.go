package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// undoLog changes files in a way that can be taken back.
type undoLog struct{ undo, commit []func() error }

func (u *undoLog) mkdirAll(dir string) error {
	if _, err := os.Stat(dir); !errors.Is(err, fs.ErrNotExist) || filepath.Dir(dir) == dir {
		return err
	}
	if err := u.mkdirAll(filepath.Dir(dir)); err != nil {
		return err
	}
	if err := os.Mkdir(dir, 0o755); err != nil {
		return err
	}
	u.undo = append(u.undo, func() error { return os.Remove(dir) })
	return nil
}

func (u *undoLog) setAside(path string) error {
	aside := fmt.Sprintf("%s.%d.old", path, os.Getpid())
	if err := os.Rename(path, aside); err != nil {
		return err
	}
	u.undo = append(u.undo, func() error { return os.Rename(aside, path) })
	u.commit = append(u.commit, func() error { return os.Remove(aside) })
	return nil
}

func (u *undoLog) create(path, content string, mode fs.FileMode) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	u.undo = append(u.undo, func() error { return os.Remove(path) })
	_, err = file.WriteString(content)
	return errors.Join(err, file.Close())
}

func (u *undoLog) finish(failed bool) (err error) {
	steps := u.commit
	if failed {
		steps = u.undo
	}
	for _, step := range slices.Backward(steps) {
		err = errors.Join(err, step())
	}
	return err
}
