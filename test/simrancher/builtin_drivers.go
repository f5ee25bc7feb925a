package simrancher

// noList is a list field with no default.
var noList []string

// builtinDrivers has every flag of these drivers, with its default. Rancher renames the flag for an SSH key's path to
// sshKeyContents, and treats it as a password.
var builtinDrivers = []Driver{
	{
		Name:                    "amazonec2",
		PublicCredentialFields:  []string{"accessKey"},
		PrivateCredentialFields: []string{"secretKey"},
		PasswordFields:          []string{"sshKeyContents"},
		Fields: map[string]any{
			"ami": "", "blockDurationMinutes": "0", "deviceName": "", "enablePrimaryIpv6": false,
			"encryptEbsVolume": false, "endpoint": "", "httpEndpoint": "", "httpProtocolIpv6": "disabled",
			"httpTokens": "", "iamInstanceProfile": "", "insecureTransport": false, "instanceType": "t2.micro",
			"ipv6AddressCount": "0", "ipv6AddressOnly": false, "keypairName": "", "kmsKey": "", "monitoring": false,
			"openPort": noList, "privateAddressOnly": false, "region": "us-east-1", "requestSpotInstance": false,
			"retries": "5", "rootSize": "16", "securityGroup": []string{"rancher-nodes"},
			"securityGroupReadonly": false, "sessionToken": "", "spotPrice": "0.50", "sshUser": "ubuntu",
			"subnetId": "", "tags": "", "useEbsOptimizedInstance": false, "usePrivateAddress": false,
			"userdata": "", "volumeType": "gp2", "vpcId": "", "zone": "a",
		},
	},
	{
		Name:                     "azure",
		PublicCredentialFields:   []string{"clientId", "subscriptionId", "tenantId", "environment"},
		PrivateCredentialFields:  []string{"clientSecret"},
		OptionalCredentialFields: []string{"tenantId"},
		Fields: map[string]any{
			"acceleratedNetworking": false, "availabilitySet": "docker-machine", "availabilityZone": "",
			"customData": "",
			"diskSize":   "30", "dns": "", "dockerPort": "2376", "enablePublicIpStandardSku": false,
			"environment": "AzurePublicCloud", "faultDomainCount": "3",
			"image":    "canonical:ubuntu-24_04-lts:server-gen1:latest",
			"location": "westus", "managedDisks": false, "noPublicIp": false, "nsg": "", "openPort": noList, "plan": "",
			"privateIpAddress": "", "resourceGroup": "docker-machine", "size": "Standard_D2_v2",
			"sshUser":        "docker-user",
			"staticPublicIp": false, "storageType": "Standard_LRS", "subnet": "docker-machine",
			"subnetPrefix": "192.168.0.0/16",
			"tags":         "", "updateDomainCount": "5", "usePrivateIp": false, "vnet": "docker-machine-vnet",
		},
	},
	{
		Name:                    "digitalocean",
		PrivateCredentialFields: []string{"accessToken"},
		PasswordFields:          []string{"sshKeyContents"},
		Fields: map[string]any{
			"backups": false, "image": "ubuntu-20-04-x64", "ipv6": false, "monitoring": false,
			"privateNetworking": false, "region": "nyc3", "size": "s-1vcpu-1gb", "sshKeyFingerprint": "",
			"sshPort": "22", "sshUser": "root", "tags": "", "userdata": "",
		},
	},
	{
		Name:                    "linode",
		PrivateCredentialFields: []string{"token"},
		PasswordFields:          []string{"rootPass"},
		Fields: map[string]any{
			"authorizedUsers": "", "createPrivateIp": false, "dockerPort": "2376", "image": "linode/ubuntu18.04",
			"instanceType": "g6-standard-4", "label": "", "region": "us-east", "sshPort": "22", "sshUser": "",
			"stackscript": "", "stackscriptData": "", "swapSize": "512", "tags": "", "uaPrefix": "",
		},
	},
	{
		Name:                    "vmwarevsphere",
		PublicCredentialFields:  []string{"username", "vcenter", "vcenterPort"},
		PrivateCredentialFields: []string{"password"},
		CredentialDefaults:      "vcenterPort:443",
		Fields: map[string]any{
			"boot2dockerUrl": "", "cfgparam": noList, "cloneFrom": "", "cloudConfig": "", "cloudinit": "",
			"contentLibrary": "", "cpuCount": "2", "creationType": "legacy", "customAttribute": noList,
			"datacenter": "", "datastore": "", "datastoreCluster": "", "diskSize": "20480", "folder": "",
			"gracefulShutdownTimeout": "0", "hostsystem": "", "memorySize": "2048", "network": noList, "os": "linux",
			"pool": "", "sshPassword": "tcuser", "sshPort": "22", "sshUser": "docker", "sshUserGroup": "staff",
			"tag": noList, "vappIpallocationpolicy": "", "vappIpprotocol": "", "vappProperty": noList,
			"vappTransport": "", "vcenterPort": "443",
		},
	},
	{
		Name:                     "harvester",
		PublicCredentialFields:   []string{"clusterType", "clusterId"},
		PrivateCredentialFields:  []string{"kubeconfigContent"},
		OptionalCredentialFields: []string{"clusterId"},
		CredentialDefaults:       "clusterType:imported",
		Fields: map[string]any{
			"cloudConfig": "", "clusterName": "", "cpuCount": "2", "cpuModel": "", "cpuPinning": false,
			"diskBus": "", "diskInfo": "", "diskSize": "0",
			"enableEfi": false, "enableSecureBoot": false, "enableTpm": false, "imageName": "",
			"isolateEmulatorThread": false, "keyPairName": "", "memorySize": "4", "networkData": "",
			"networkInfo": "", "networkModel": "", "networkName": "", "networkType": "", "reservedMemorySize": "-1",
			"sshPassword": "", "sshPort": "22", "sshPrivateKeyPath": "", "sshUser": "root", "userData": "",
			"vgpuInfo": "", "vmAffinity": "", "vmNamespace": "default",
		},
	},
	{
		Name:                    "google",
		Inactive:                true,
		PrivateCredentialFields: []string{"authEncodedJson"},
		Fields: map[string]any{
			"address": "", "diskSize": "10", "diskType": "pd-standard", "externalFirewallRulePrefix": "",
			"internalFirewallRulePrefix": "",
			"machineImage":               "ubuntu-os-cloud/global/images/ubuntu-2204-jammy-v20220420",
			"machineType":                "n1-standard-1", "network": "default", "openPort": noList,
			"preemptible": false, "project": "",
			"scopes": "https://www.googleapis.com/auth/devstorage.read_only,https://www.googleapis.com/auth/logging.write," +
				"https://www.googleapis.com/auth/monitoring.write",
			"subnetwork": "", "tags": "", "useExisting": false, "useInternalIp": false, "useInternalIpOnly": false,
			"userdata": "", "username": "docker-user", "vmLabels": "", "zone": "us-central1-a",
		},
	},
}
