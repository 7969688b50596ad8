// Package madeup has only tests. They hold the engine to its properties on
// random games with made-up boards, dice and rules, written from outside.
package madeup
