package main

import (
	"errors"
	"fmt"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

// deployed returns the arguments and the environment that an installed manager has.
func (s *server) deployed() (args, env []string, err error) {
	objects, err := s.readConfig("manager/manager.yaml")
	if err != nil {
		return nil, nil, err
	}
	for _, object := range objects {
		if object.GetKind() != "Deployment" {
			continue
		}
		var deployment appsv1.Deployment
		if err := runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, &deployment); err != nil {
			return nil, nil, err
		}
		container := deployment.Spec.Template.Spec.Containers[0]
		env, err := environment(container)
		return container.Args, env, err
	}
	return nil, nil, errors.New("config/manager/manager.yaml has no Deployment")
}

// environment resolves a container's variables as the kubelet would.
func environment(container corev1.Container) (env []string, err error) {
	amounts := map[string]int64{
		"limits.memory":   container.Resources.Limits.Memory().Value(),
		"requests.memory": container.Resources.Requests.Memory().Value(),
	}
	for _, variable := range container.Env {
		if from := variable.ValueFrom; from != nil {
			if from.ResourceFieldRef == nil || amounts[from.ResourceFieldRef.Resource] == 0 {
				return nil, fmt.Errorf("the manager's variable %s is neither a literal nor an amount of memory",
					variable.Name)
			}
			variable.Value = fmt.Sprint(amounts[from.ResourceFieldRef.Resource] / max(1,
				from.ResourceFieldRef.Divisor.Value()))
		}
		for _, earlier := range env {
			name, value, _ := strings.Cut(earlier, "=")
			variable.Value = strings.ReplaceAll(variable.Value, "$("+name+")", value)
		}
		env = append(env, variable.Name+"="+variable.Value)
	}
	return env, nil
}
