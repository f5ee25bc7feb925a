defaultNamespace: fleet-default
helm:
  releaseName: clusters # fixed, so that the release does not depend on the folder's name
