// Libhomeward is the shared library that the Python module loads. Installing the
// module builds it, with -buildmode=c-shared; as a program it does nothing.
//
// Only export.go uses cgo. Each call answers with a reply in JSON, or with
// nothing if it succeeds and has nothing to say.
package main

import _ "github.com/homeward-go/homeward/python/internal/variants"

func main() {}
