//go:build !js

package bridge

func serve() { panic(notLoaded) }
