package api_test

const onlyReplacing = "rotateCertificates: null, replaceMachine: "

var operationRules = []rule{
	{operation, "an operation runs once and cannot be changed", update(""),
		[]string{"timeout: 120m"},
		[]string{
			"timeout: 1h", "notAfter: '2999-01-01T12:00:00Z'", "clusterRef: {name: other}",
			"rotateCertificates: {services: [etcd]}", "rotateCertificates: null, rotateEncryptionKeys: {}",
			onlyReplacing + "{pool: workers}",
		}},
	{operation, "set exactly one of rotateCertificates", create(""),
		[]string{"", "rotateCertificates: null, rotateEncryptionKeys: {}"},
		[]string{"rotateCertificates: null", "rotateEncryptionKeys: {}", "replaceMachine: {name: a}"}},
	{operation, "set exactly one of name and pool", create(onlyReplacing + "%s"),
		[]string{"{name: a}", "{pool: a}"}, []string{"{}", "{name: a, pool: a}"}},
	{operation, "must be a time such as", create("notAfter: '%s'"),
		[]string{"2027-01-01T12:00:00Z"}, []string{"0001-01-01T00:00:00Z", "9999-12-31T23:59:59-01:00"}},
	{operation, "must be a duration of at least a second", create("timeout: '%s'"),
		[]string{"1s"}, []string{"0s", "1d"}},
	{operation, "Unsupported value", create("rotateCertificates: {services: [%s]}"),
		[]string{"etcd", "api-server", "rke2-server"}, []string{"apiserver", "kube-apiserver", "Etcd"}},
	required(operation, "clusterRef: null", "notAfter: null"),
}
