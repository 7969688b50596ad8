package stack_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/homeward-go/homeward/variant/internal/stack"
)

func TestACopyIsIndependent(t *testing.T) {
	var s stack.Of[int]
	for i := range 4 {
		s.Push(i)
	}
	c := s
	assert.Equal(t, 3, s.Pop())
	s.Push(7)
	c.Push(8)
	assert.Equal(t, []int{7, 2, 1, 0}, slices.Collect(s.Down()))
	assert.Equal(t, []int{9, 2, 3, 8}, c.AppendAbove([]int{9}, 2))
	assert.Equal(t, 1, c.Bottom(2).Top())
	s.Clear()
	assert.Equal(t, [2]int{0, 5}, [2]int{s.Len(), c.Len()})
}

func TestBottomFindsEveryLength(t *testing.T) {
	var s stack.Of[int]
	for i := 1; i <= 70; i++ {
		s.Push(i)
		for n := 1; n <= i; n++ {
			assert.Equal(t, [2]int{n, n}, [2]int{s.Bottom(n).Len(), s.Bottom(n).Top()})
		}
	}
}
