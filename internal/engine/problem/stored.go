package problem

import (
	"regexp"
	"strings"
)

var describedStep = regexp.MustCompile(`^(cluster|pool/\S+)( /.*?)? \((InPlace|Scale|Restart|Replace|Destroy)[^)]*\) `)

// WithoutStep returns a hold's message without the Describe that it starts with, if it does.
func WithoutStep(message string) string { return describedStep.ReplaceAllString(message, "") }

// WithoutCommand returns a hold's message without the command that approves or expedites a plan, if it ends in that.
func WithoutCommand(message, planID string) string {
	if command := strings.LastIndex(message, ". To "); command >= 0 && strings.HasSuffix(message, " "+planID) {
		return message[:command]
	}
	return message
}
