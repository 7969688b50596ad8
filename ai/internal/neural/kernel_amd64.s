//go:build !purego

#include "textflag.h"

// func hasAVX() bool
TEXT ·hasAVX(SB), NOSPLIT, $0-1
	MOVB $0, ret+0(FP)
	MOVL $1, AX
	XORL CX, CX
	CPUID
	ANDL $(3<<27), CX // AVX, and XGETBV
	CMPL CX, $(3<<27)
	JNE  done
	XORL CX, CX
	XGETBV
	ANDL $6, AX       // the system saves the wide registers
	CMPL AX, $6
	SETEQ ret+0(FP)

done:
	RET

// ACCUMULATE adds one input times its row to four sums.
#define ACCUMULATE(input, at, a, b, c, d) \
	VBROADCASTSS input(DX), Y8;   \
	VMULPS (at+0)(SI), Y8, Y9;    \
	VMULPS (at+32)(SI), Y8, Y10;  \
	VMULPS (at+64)(SI), Y8, Y11;  \
	VMULPS (at+96)(SI), Y8, Y12;  \
	VADDPS Y9, a, a;              \
	VADDPS Y10, b, b;             \
	VADDPS Y11, c, c;             \
	VADDPS Y12, d, d

#define STORE(even, odd, at) \
	VADDPS  odd, even, even; \
	VMAXPS  Y8, even, even;  \
	VMOVUPS even, at(DI)

// func affineAVX(out, start *row, rows []row, x []float32, floor float32)
TEXT ·affineAVX(SB), NOSPLIT, $0-68
	MOVQ    out+0(FP), DI
	MOVQ    start+8(FP), AX
	MOVQ    rows_base+16(FP), SI
	MOVQ    x_base+40(FP), DX
	MOVQ    x_len+48(FP), CX
	VMOVUPS 0(AX), Y0
	VMOVUPS 32(AX), Y1
	VMOVUPS 64(AX), Y2
	VMOVUPS 96(AX), Y3
	VXORPS  Y4, Y4, Y4
	VXORPS  Y5, Y5, Y5
	VXORPS  Y6, Y6, Y6
	VXORPS  Y7, Y7, Y7
	SUBQ    $2, CX
	JLT     last

pair:
	ACCUMULATE(0, 0, Y0, Y1, Y2, Y3)
	ACCUMULATE(4, 128, Y4, Y5, Y6, Y7)
	ADDQ $256, SI
	ADDQ $8, DX
	SUBQ $2, CX
	JGE  pair

last:
	TESTQ $1, CX
	JEQ   done
	ACCUMULATE(0, 0, Y0, Y1, Y2, Y3)

done:
	VBROADCASTSS floor+64(FP), Y8
	STORE(Y0, Y4, 0)
	STORE(Y1, Y5, 32)
	STORE(Y2, Y6, 64)
	STORE(Y3, Y7, 96)
	VZEROUPPER
	RET

#define ADD_OUTER(delta, at) \
	VMULPS  delta, Y8, Y9;  \
	VADDPS  at(SI), Y9, Y9; \
	VMOVUPS Y9, at(SI)

// func addOuterAVX(rows []row, x []float32, delta *row)
TEXT ·addOuterAVX(SB), NOSPLIT, $0-56
	MOVQ    rows_base+0(FP), SI
	MOVQ    x_base+24(FP), DX
	MOVQ    x_len+32(FP), CX
	MOVQ    delta+48(FP), AX
	VMOVUPS 0(AX), Y0
	VMOVUPS 32(AX), Y1
	VMOVUPS 64(AX), Y2
	VMOVUPS 96(AX), Y3
	JMP     test

next:
	VBROADCASTSS (DX), Y8
	ADD_OUTER(Y0, 0)
	ADD_OUTER(Y1, 32)
	ADD_OUTER(Y2, 64)
	ADD_OUTER(Y3, 96)
	ADDQ $128, SI
	ADDQ $4, DX

test:
	DECQ CX
	JGE  next
	VZEROUPPER
	RET
