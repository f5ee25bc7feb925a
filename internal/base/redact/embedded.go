package redact

import (
	"regexp"
	"slices"
	"strings"
)

var (
	// assignment matches the start of "password: x", "TOKEN=x" or "tls.key: x".
	assignment    = regexp.MustCompile(`([\w-]+(?:\.key)?)["']?[ \t]*[:=][ \t]*`)
	onOrOff       = regexp.MustCompile(`(?i)^["']?(true|false)["']?,?\s*$`)
	blockScalar   = regexp.MustCompile(`^[|>][-+\d]*\s*(#.*)?$`)
	passwordInURL = regexp.MustCompile(`(://[^/\s:@]*:)[^/\s]+@`)
	privateKey    = regexp.MustCompile(`(?s)-----BEGIN [A-Z ]*PRIVATE KEY-----.*?(-----END [A-Z ]*PRIVATE KEY-----|$)`)
	secretKind    = regexp.MustCompile(`(?m)\bkind["']?[ \t]*:[ \t]*["']?Secret["']?[ \t\r]*($|[,}#])`)
	secretData    = regexp.MustCompile(`(?m)(^|[\s{,"'])(data|stringData)["']?[ \t]*:[ \t]*`)

	// passwordInAddress matches a proxy that is written without a scheme, as in me:secret@proxy.example:3128.
	passwordInAddress = regexp.MustCompile(`^([^/\s:@]+:)[^/\s]+(@[\w.-]+:\d{1,5}/?)$`)
)

// maskEmbedded masks the secrets inside a text such as a manifest, a script or a flag. The text need not parse.
func maskEmbedded(text string) string {
	text = passwordInURL.ReplaceAllString(privateKey.ReplaceAllString(text, Placeholder), "${1}"+Placeholder+"@")
	text = passwordInAddress.ReplaceAllString(text, "${1}"+Placeholder+"${2}")
	documents := strings.Split(text, "\n---")
	for i, document := range documents {
		if secretKind.MatchString(document) {
			document = maskSecretData(document)
		}
		documents[i] = maskAssignments(document)
	}
	return strings.Join(documents, "\n---")
}

// maskSecretData masks the data of a Secret, whatever its keys are called.
func maskSecretData(document string) string {
	lines := strings.Split(document, "\n")
	for i := 0; i < len(lines); i++ {
		match := secretData.FindStringSubmatchIndex(lines[i])
		if match == nil {
			continue
		}
		switch rest := strings.TrimSpace(lines[i][match[1]:]); {
		case rest == "" || rest[0] == '#':
			lines = maskBlock(lines, i, match[4])
		case rest != "{}":
			// Indentation does not say where JSON or a flow mapping ends.
			lines = append(lines[:i], lines[i][:match[1]]+Placeholder)
		}
	}
	return strings.Join(lines, "\n")
}

func maskAssignments(document string) string {
	lines := strings.Split(document, "\n")
	parent := ""
	column := 0
	for i := 0; i < len(lines); i++ {
		line := lines[i]
		for _, match := range assignment.FindAllStringSubmatchIndex(line, -1) {
			key := line[match[2]:match[3]]
			value := strings.TrimSpace(line[match[1]:])
			if match[2] <= column {
				parent = ""
			}
			secret := looksSecretUnder(parent, key) && !onOrOff.MatchString(value)
			secretBlock := secret && blockScalar.MatchString(value)
			// Cloud-init lists passwords under chpasswd, with keys that do not say so.
			passwordList := key == "chpasswd" && value == ""
			if secretBlock || passwordList {
				lines = maskBlock(lines, i, match[2])
				break
			}
			if value == "" || value[0] == '{' {
				parent = key
				column = match[2]
			}
			if secret && value != "" {
				lines[i] = line[:match[1]] + Placeholder
				break
			}
		}
	}
	return strings.Join(lines, "\n")
}

// maskBlock puts one line in place of those below lines[head] that are indented past a column.
func maskBlock(lines []string, head, column int) []string {
	end := head + 1
	for i := end; i < len(lines); i++ {
		content := strings.TrimLeft(lines[i], " \t\r")
		if content != "" && len(lines[i])-len(content) > column {
			end = i + 1
		} else if content != "" && content[0] != '#' {
			break
		}
	}
	if end == head+1 {
		return lines
	}
	return slices.Replace(lines, head+1, end, strings.Repeat(" ", column+2)+Placeholder)
}
