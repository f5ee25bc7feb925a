package faults

import (
	"fmt"

	"github.com/stretchr/testify/require"

	"github.com/drover-dev/drover/test/simrancher"
)

var removeNamed = story{name: "remove-named", tell: tellRemoveNamed}

// tellRemoveNamed names the two youngest machines, which Cluster API would take last.
func tellRemoveNamed(r *run) {
	c := r.provision("main")
	r.step(effects{machineCreated("main"): 3}, func() { r.Patch(c.pools[0], `quantity: 4`) })
	created := env.Rancher.Log(r.key(), simrancher.Created)
	first, second := created[3].Machine, created[2].Machine
	r.begin()
	r.step(effects{machineDeleted("main"): 2}, func() {
		r.Patch(c.pools[0], fmt.Sprintf(`quantity: 2, removeFirst: [%s, %s]`, first, second))
	})
	deleted := env.Rancher.Log(r.key(), simrancher.Deleting)
	require.Equal(r.T, []string{first, second}, []string{deleted[0].Machine, deleted[1].Machine})
	r.step(effects{machineDeleted("main"): 1}, func() { r.Patch(c.pools[0], `quantity: 1`) })
}
