package rule

import (
	"encoding/base64"
	"net/url"
	"regexp"
	"strings"
)

// These follow minio-go, with which RKE2 and K3s upload snapshots.
var (
	S3Endpoint = Text(isS3Endpoint, "no snapshot would reach S3; write only the host and any port, "+
		"such as s3.example.com:9000, with no https:// and no path")
	S3Bucket = Text(isS3Bucket, "no snapshot would reach S3; write only the bucket's name, "+
		"with no s3://, and give any path as the folder")
	S3CA = Text(isS3CA, "no snapshot would reach S3; give a certificate in PEM, plain or in base64")
)

func isS3Endpoint(endpoint string) bool {
	address, err := url.Parse("https://" + endpoint)
	return err == nil && address.Hostname() != "" && strings.TrimPrefix(address.Path, "/") == ""
}

var bucketName = regexp.MustCompile(`^[A-Za-z0-9]([-\w.:]{0,61}[A-Za-z0-9])?$`)

func isS3Bucket(name string) bool {
	return bucketName.MatchString(name) && !strings.Contains(name, "..")
}

// isS3CA also takes the name of a file on the nodes, as Rancher does.
func isS3CA(text string) bool {
	if decoded, err := base64.StdEncoding.DecodeString(text); err == nil {
		text = string(decoded)
	}
	return strings.Contains(text, "-----BEGIN CERTIFICATE-----") || strings.HasSuffix(text, ".crt")
}
