# Teaches Argo CD the health of every Drover kind:
#   kubectl -n argocd patch configmap argocd-cm --patch-file argocd-cm.patch.yaml
# If your argocd-cm already has resource.customizations, add the entry to it: the patch would replace it.
data:
  resource.customizations: |
    "drover.dev/*":
      health.lua: |
        local status = obj.status or {}
        if status.observedGeneration ~= obj.metadata.generation then
          return {status = "Progressing", message = "Waiting for Drover to read this generation"}
        end

        local conditions = {}
        for _, condition in ipairs(status.conditions or {}) do
          conditions[condition.type] = condition
        end
        local ready, stalled = conditions.Ready, conditions.Stalled
        if ready == nil then
          return {status = "Progressing", message = "Waiting for Drover to report"}
        end

        local health = "Progressing"
        if stalled ~= nil and stalled.status == "True" then
          health = "Degraded"
        elseif ready.reason == "Suspended" or ready.reason == "AwaitingApproval" then
          health = "Suspended"
        elseif ready.status == "True" and obj.metadata.deletionTimestamp == nil then
          health = "Healthy"
        end
        return {status = health, message = ready.reason .. ": " .. (ready.message or "")}
