//go:build cgo && !homeward_nobots

package c

import _ "github.com/homeward-go/homeward/bind/internal/python" // which exports functions of its own
