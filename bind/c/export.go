package c

/*
#include <stdlib.h>
#include "homeward.h" // so that the compiler checks it against what is exported

typedef const char const_char;
*/
import "C"

import (
	"unsafe"

	"github.com/homeward-go/homeward/bind"
)

//export homeward_call
func homeward_call(name, arguments *C.const_char) *C.char {
	return C.CString(bind.Call(C.GoString(name), C.GoString(arguments)))
}

//export homeward_free
func homeward_free(answer *C.char) { C.free(unsafe.Pointer(answer)) }
