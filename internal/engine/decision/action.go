package decision

// Action is what happens to an object as a whole. The code that decides sets it, and a preview shows it.
type Action string

// The actions. A cluster and its pools have steps instead.
const (
	Create  Action = "create"
	Update  Action = "update"
	Adopt   Action = "adopt"
	Rotate  Action = "rotate"
	Orphan  Action = "orphan"
	Destroy Action = "destroy"
	Backup  Action = "backup"
	Restore Action = "restore"
	Operate Action = "operate"
	Grant   Action = "grant"
	Revoke  Action = "revoke"
)
