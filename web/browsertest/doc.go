// Package browsertest plays the browser game as its users would.
// It is a module of its own so that the library need not require a browser driver.
//
// Most tests need chromium, chromium-browser or google-chrome on PATH.
// TestFirefox needs firefox-esr or firefox, and TestWebKit needs WebKitWebDriver
// and Xvfb. Each fails without. To keep a picture of every board, theme and screen:
//
//	go test -run TestLooks -screenshots DIR
package browsertest
