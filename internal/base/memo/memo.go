// Package memo remembers the results of pure functions.
package memo

import "k8s.io/utils/lru"

// Recent returns a function that answers as compute does, and remembers that many of its latest answers.
// It is safe for concurrent use. The answers are shared: never edit one.
func Recent[K comparable, V any](count int, compute func(K) V) func(K) V {
	answers := lru.New(count)
	return func(key K) V {
		if known, found := answers.Get(key); found {
			answer, _ := known.(V)
			return answer
		}
		answer := compute(key)
		answers.Add(key, answer)
		return answer
	}
}
