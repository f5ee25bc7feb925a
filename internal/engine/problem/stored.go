package problem

import (
	"regexp"
	"strings"
)

// A condition keeps only a problem's message. These functions are Gist for those who have nothing else, as
// `drover status` has. Whoever has the Problem uses its fields.

// describedStep matches "pool/web /quantity (Scale, 2 machines) " and "cluster /x (redeploys chart y) ".
var describedStep = regexp.MustCompile(
	`^(cluster|pool/\S+)( /.*?)? \((InPlace|Scale|Restart|Replace|Destroy|redeploys)[^)]*\) `)

// WithoutStep returns a stored message without the step that it starts with, if it does.
func WithoutStep(message string) string { return describedStep.ReplaceAllString(message, "") }

// WithoutCommand returns a stored message without the command that approves or expedites a plan, if it ends in that.
func WithoutCommand(message, planID string) string {
	if command := strings.LastIndex(message, ". To "); command >= 0 && strings.HasSuffix(message, " "+planID) {
		return message[:command]
	}
	return message
}
