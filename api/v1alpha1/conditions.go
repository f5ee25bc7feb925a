package v1alpha1

// Condition types. Reconciling and Stalled are present only while true, and never together.
const (
	// ConditionReady is true once Rancher has rolled out what the manifest says.
	ConditionReady = "Ready"
	// ConditionReconciling means that something is under way or awaited.
	ConditionReconciling = "Reconciling"
	// ConditionStalled means that nothing will improve until someone acts.
	ConditionStalled = "Stalled"
	// ConditionSynced is true once Rancher's objects match the manifest, rolled out or not.
	ConditionSynced = "Synced"
)

// Reasons of a true Ready or Synced condition.
const (
	// ReasonSucceeded means that there is nothing left to do.
	ReasonSucceeded = "Succeeded"
	// ReasonSnapshotsGone means that a backup succeeded, and that Rancher no longer has any copy of it.
	ReasonSnapshotsGone = "SnapshotsGone"
)

// Reasons of Reconciling.
const (
	// ReasonRollingOut means that Rancher is still working on what Drover wrote.
	ReasonRollingOut = "RollingOut"
	// ReasonRetrying means that a write failed for a passing cause.
	ReasonRetrying = "Retrying"
	// ReasonSuspended means that spec.suspend is set. It also appears on a Ready cluster.
	ReasonSuspended = "Suspended"
	// ReasonSettling means that a disruptive step waits for the rest of a commit to arrive.
	ReasonSettling = "Settling"
	// ReasonAwaitingApproval means that the plan waits for the drover.dev/approve annotation.
	ReasonAwaitingApproval = "AwaitingApproval"
	// ReasonAwaitingWindow means that a disruptive step waits for one of rollout.windows to open.
	ReasonAwaitingWindow = "AwaitingWindow"
	// ReasonAwaitingGracePeriod means that a destruction leaves time to put its manifest back.
	ReasonAwaitingGracePeriod = "AwaitingGracePeriod"
	// ReasonAwaitingCanary means that an upgrade waits for a cluster that rollout.upgradeAfter names.
	ReasonAwaitingCanary = "AwaitingCanary"
	// ReasonAwaitingWave means that a change waits for the RolloutPolicy to open the cluster's wave.
	ReasonAwaitingWave = "AwaitingWave"
	// ReasonAwaitingBudget means that a disruptive change waits until fewer clusters of its
	// RolloutPolicy are disrupted.
	ReasonAwaitingBudget = "AwaitingBudget"
	// ReasonSoaking means that a wave has finished, and the next waits to see that it stays healthy.
	ReasonSoaking = "Soaking"
	// ReasonAwaitingSnapshot means that an upgrade waits for its etcd snapshot, or a cluster for a new one.
	ReasonAwaitingSnapshot = "AwaitingSnapshot"
	// ReasonAwaitingTurn means that a replacement or upgrade waits for the one before it.
	ReasonAwaitingTurn = "AwaitingTurn"
	// ReasonAwaitingCluster means that a pool waits for its cluster's manifest to be acted on.
	ReasonAwaitingCluster = "AwaitingCluster"
	// ReasonAwaitingCredential means that a CloudCredential has not reached Rancher yet.
	ReasonAwaitingCredential = "AwaitingCredential"
	// ReasonAwaitingMachines means that machines are removed only after others are ready or gone, and once
	// Cluster API has seen which are to go.
	ReasonAwaitingMachines = "AwaitingMachines"
	// ReasonAwaitingAgent means that Rancher is not in contact with an imported cluster.
	ReasonAwaitingAgent = "AwaitingAgent"
	// ReasonCredentialInUse means that a deleted credential stays for those that use it.
	ReasonCredentialInUse = "CredentialInUse"
	// ReasonRefreshing means that a write waits for Rancher to read the cluster's present state from its cloud.
	ReasonRefreshing = "Refreshing"
	// ReasonQueued means that a backup, restore or operation waits for the cluster, or for another of them.
	ReasonQueued = "Queued"
	// ReasonSnapshotting means that Rancher is taking a snapshot, or has yet to list its files.
	ReasonSnapshotting = "Snapshotting"
	// ReasonRestoring means that Rancher is restoring etcd.
	ReasonRestoring = "Restoring"
	// ReasonOperating means that certificates or keys are being rotated, or that a ClusterOperation replaces machines.
	ReasonOperating = "Operating"
	// ReasonDeleting means that Rancher is deleting machines, or Drover a backup's files.
	ReasonDeleting = "Deleting"
)

// Reasons of Stalled.
const (
	// ReasonInvalidSpec means that a field of the manifest is wrong.
	ReasonInvalidSpec = "InvalidSpec"
	// ReasonForbidden means that the manifest reaches for something outside its namespace's rights.
	ReasonForbidden = "Forbidden"
	// ReasonNotOwned means that Rancher's object exists and this manifest may not take it over.
	ReasonNotOwned = "NotOwned"
	// ReasonUnreadableRecord means that Drover's annotation on Rancher's object is damaged or from a later release.
	ReasonUnreadableRecord = "UnreadableRecord"
	// ReasonNameConflict means that a name or ID is taken.
	ReasonNameConflict = "NameConflict"
	// ReasonClusterNotFound means that clusterRef names nothing.
	ReasonClusterNotFound = "ClusterNotFound"
	// ReasonTemplateNotFound means that templateRef names nothing.
	ReasonTemplateNotFound = "TemplateNotFound"
	// ReasonPolicyNotFound means that rollout.policyRef names nothing.
	ReasonPolicyNotFound = "PolicyNotFound"
	// ReasonHalted means that more clusters of a RolloutPolicy have failed than it allows.
	ReasonHalted = "Halted"
	// ReasonSecretNotFound means that a Secret or ConfigMap, its drover.dev/source label or one of its keys
	// is missing.
	ReasonSecretNotFound = "SecretNotFound"
	// ReasonCredentialNotFound means that a credential is needed and none is named, or the one named is missing.
	ReasonCredentialNotFound = "CredentialNotFound"
	// ReasonMachineConfigNotFound means that machineConfigRef names nothing.
	ReasonMachineConfigNotFound = "MachineConfigNotFound"
	// ReasonDriverInactive means that Rancher has no active driver of that name.
	ReasonDriverInactive = "DriverInactive"
	// ReasonImmutableField means that a change cannot be made to an existing cluster or pool.
	ReasonImmutableField = "ImmutableField"
	// ReasonUnsafeVersion means a downgrade, a skipped minor version, or a switch of distribution.
	ReasonUnsafeVersion = "UnsafeVersion"
	// ReasonUnsupportedVersion means a new minor version of Kubernetes that this Rancher does not support.
	ReasonUnsupportedVersion = "UnsupportedVersion"
	// ReasonUpgradeCycle means that clusters name each other in rollout.upgradeAfter.
	ReasonUpgradeCycle = "UpgradeCycle"
	// ReasonLastMachine means that the change would leave a role without a healthy machine.
	ReasonLastMachine = "LastMachine"
	// ReasonRejected means that Rancher refused a write.
	ReasonRejected = "Rejected"
	// ReasonValueNotKept means that Rancher keeps dropping or rewriting a value.
	ReasonValueNotKept = "ValueNotKept"
	// ReasonRancherError means that Rancher reports an error. The message is Rancher's.
	ReasonRancherError = "RancherError"
	// ReasonMachineFailed means that a machine could not be provisioned. The message is Rancher's.
	ReasonMachineFailed = "MachineFailed"
	// ReasonSnapshotFailed means that a node could not take or upload a snapshot.
	ReasonSnapshotFailed = "SnapshotFailed"
	// ReasonTimedOut means that a backup or an operation was not complete within its timeout.
	ReasonTimedOut = "TimedOut"
	// ReasonCancelled means that a restore, or someone else, took the request away from Rancher or overtook it.
	ReasonCancelled = "Cancelled"
	// ReasonSnapshotNotFound means that a restore names a snapshot or backup that does not exist.
	ReasonSnapshotNotFound = "SnapshotNotFound"
	// ReasonSnapshotUnusable means that the snapshot failed, is another cluster's, is out of reach,
	// or does not support the mode.
	ReasonSnapshotUnusable = "SnapshotUnusable"
	// ReasonMachineUnreachable means that a restore or an operation needs an answer from a machine that gives none.
	ReasonMachineUnreachable = "MachineUnreachable"
	// ReasonMachineNotFound means that an operation names a machine or a pool that the cluster does not have.
	ReasonMachineNotFound = "MachineNotFound"
	// ReasonUnsupported means that Rancher cannot carry out an operation on this cluster or machine, or has no RKE1.
	ReasonUnsupported = "Unsupported"
	// ReasonExpired means that notAfter passed before the restore or operation could start.
	ReasonExpired = "Expired"
	// ReasonUnknownPrincipal means that a member is misspelt, names a provider that is off, or is no User.
	ReasonUnknownPrincipal = "UnknownPrincipal"
	// ReasonUserRemoved means that a member's User was deleted in Rancher.
	ReasonUserRemoved = "UserRemoved"
	// ReasonRoleUnusable means that a role does not exist, is locked, or is not for a cluster or a project as needed.
	ReasonRoleUnusable = "RoleUnusable"
	// ReasonQuotaInUse means that a project's namespaces have more quota than its new limit.
	ReasonQuotaInUse = "QuotaInUse"
	// ReasonNoProgress means that a restore, an operation or a rollout has not moved within its limit.
	ReasonNoProgress = "NoProgress"
)

// Reasons that appear only in events.
const (
	// EventApplied tells of changes that were written to Rancher.
	EventApplied = "Applied"
	// EventDriftCorrected tells of an outside edit that was undone.
	EventDriftCorrected = "DriftCorrected"
	// EventAdopted tells that a cluster was taken over.
	EventAdopted = "Adopted"
	// EventManagedElsewhere warns that Helm, Fleet, Argo CD or Flux still manages an adopted cluster.
	EventManagedElsewhere = "ManagedElsewhere"
	// EventApproved tells that a plan is approved, and waits for something else.
	EventApproved = "Approved"
	// EventApprovalWithdrawn tells that the annotation of such a plan was removed.
	EventApprovalWithdrawn = "ApprovalWithdrawn"
	// EventApprovalLapsed warns of an annotation that has matched no plan for too long to approve one.
	EventApprovalLapsed = "ApprovalLapsed"
	// EventDeletionPending warns that a deleted manifest is going to destroy something.
	EventDeletionPending = "DeletionPending"
	// EventDeletionCancelled tells that a manifest has come back in time.
	EventDeletionCancelled = "DeletionCancelled"
	// EventOrphaned tells of a deleted manifest whose Rancher object stays despite deletionPolicy Delete.
	EventOrphaned = "Orphaned"
)
