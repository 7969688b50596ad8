// Package openapitest checks the OpenAPI file against the handler's real
// answers. It is a module of its own, since it needs a validator.
package openapitest
