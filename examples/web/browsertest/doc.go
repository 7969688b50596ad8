// Package browsertest plays the browser game in Chromium, as its users would.
// It is a module of its own so that the library need not require a browser driver.
//
// The tests need chromium, chromium-browser or google-chrome on PATH, and fail
// without. To keep a picture of every board, theme and screen:
//
//	go test -run TestLooks -screenshots DIR
package browsertest
