package controllers

import (
	"context"
	"net/http"

	"k8s.io/client-go/transport"
)

type userKey struct{}

// asUser has the requests of a context made as a user. With "" they are the manager's own.
func asUser(ctx context.Context, user string) context.Context {
	return context.WithValue(ctx, userKey{}, user)
}

// impersonator lets one client serve every identity.
type impersonator struct{ next http.RoundTripper }

// RoundTrip implements http.RoundTripper.
func (i impersonator) RoundTrip(request *http.Request) (*http.Response, error) {
	user, _ := request.Context().Value(userKey{}).(string)
	if user == "" {
		return i.next.RoundTrip(request)
	}
	// Any identity of the manager's own config gives way, so that no write is ever made with its rights.
	request = request.Clone(request.Context())
	request.Header.Del(transport.ImpersonateGroupHeader)
	request.Header.Set(transport.ImpersonateUserHeader, user)
	return i.next.RoundTrip(request)
}
