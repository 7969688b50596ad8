// Package stack is a stack that is a value: a copy shares the items, costs
// nothing, and neither sees nor disturbs what is done to the original.
package stack

import "iter"

// Of is a stack of T. Its zero value is empty.
type Of[T any] struct {
	top *node[T]
	len int
}

// A node never changes once it is made.
type node[T any] struct {
	item  T
	below *node[T]
	skip  *node[T] // the top when the stack had skipTo(len) items
}

// skipTo clears the lowest bit of a length. As in a Fenwick tree, few such steps
// lead to any lower length.
func skipTo(length int) int { return length & (length - 1) }

// Len returns the number of items.
func (s Of[T]) Len() int { return s.len }

// Top returns the item pushed last. There must be one.
func (s Of[T]) Top() T { return s.top.item }

// Push adds an item.
func (s *Of[T]) Push(item T) {
	*s = Of[T]{&node[T]{item, s.top, s.Bottom(skipTo(s.len + 1)).top}, s.len + 1}
}

// Pop removes and returns the item pushed last. There must be one.
func (s *Of[T]) Pop() T {
	item := s.Top()
	*s = s.Bottom(s.len - 1)
	return item
}

// Clear removes every item.
func (s *Of[T]) Clear() { *s = Of[T]{} }

// Bottom returns the stack as it was when it had n items, in polylogarithmic time.
func (s Of[T]) Bottom(n int) Of[T] {
	for s.len > n {
		if skipTo(s.len) >= n {
			s = Of[T]{s.top.skip, skipTo(s.len)}
		} else {
			s = Of[T]{s.top.below, s.len - 1}
		}
	}
	return s
}

// Down yields the items from the top down.
func (s Of[T]) Down() iter.Seq[T] {
	return func(yield func(T) bool) {
		for n := s.top; n != nil && yield(n.item); n = n.below {
		}
	}
}

// AppendAbove appends all but the bottom n items to dst, in the order that they
// were pushed.
func (s Of[T]) AppendAbove(dst []T, n int) []T {
	start := len(dst)
	dst = append(dst, make([]T, s.len-n)...)
	for i := len(dst) - 1; i >= start; i-- {
		dst[i] = s.Pop()
	}
	return dst
}
