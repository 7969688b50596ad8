//go:build !purego

#include "textflag.h"

// Go's assembler has only the fused forms of these, which round differently.
// Each sets the four floats of register d from those of n and m.
#define MUL(d, n, m) WORD $(0x6e20dc00 | (m)<<16 | (n)<<5 | (d))
#define SUM(d, n, m) WORD $(0x4e20d400 | (m)<<16 | (n)<<5 | (d))
#define MOST(d, n, m) WORD $(0x4e20f400 | (m)<<16 | (n)<<5 | (d))

// A row takes eight registers. EACH applies an operation to the rows that start
// at d, n and m; with a stride of 0, m is one register.
#define EACH(op, d, n, m, stride) \
	op(d+0, n+0, m+0*stride); \
	op(d+1, n+1, m+1*stride); \
	op(d+2, n+2, m+2*stride); \
	op(d+3, n+3, m+3*stride); \
	op(d+4, n+4, m+4*stride); \
	op(d+5, n+5, m+5*stride); \
	op(d+6, n+6, m+6*stride); \
	op(d+7, n+7, m+7*stride)

// ACCUMULATE adds the next input times its row to the sums that start at a register.
#define ACCUMULATE(sums) \
	VLD1R.P 4(R2), [V24.S4];                          \
	VLD1.P  64(R1), [V16.S4, V17.S4, V18.S4, V19.S4]; \
	VLD1.P  64(R1), [V20.S4, V21.S4, V22.S4, V23.S4]; \
	EACH(MUL, 16, 16, 24, 0);                         \
	EACH(SUM, sums, sums, 16, 1)

// func affineNEON(out, start *row, rows []row, x []float32, floor float32)
TEXT ·affineNEON(SB), NOSPLIT, $0-68
	MOVD   out+0(FP), R0
	MOVD   start+8(FP), R4
	MOVD   rows_base+16(FP), R1
	MOVD   x_base+40(FP), R2
	MOVD   x_len+48(FP), R3
	VLD1.P 64(R4), [V0.S4, V1.S4, V2.S4, V3.S4]
	VLD1   (R4), [V4.S4, V5.S4, V6.S4, V7.S4]
	VMOVI  $0, V8.B16
	VMOVI  $0, V9.B16
	VMOVI  $0, V10.B16
	VMOVI  $0, V11.B16
	VMOVI  $0, V12.B16
	VMOVI  $0, V13.B16
	VMOVI  $0, V14.B16
	VMOVI  $0, V15.B16
	SUBS   $2, R3
	BLT    last

pair:
	ACCUMULATE(0)
	ACCUMULATE(8)
	SUBS $2, R3
	BGE  pair

last:
	TBZ $0, R3, done
	ACCUMULATE(0)

done:
	FMOVS  floor+64(FP), F24
	VDUP   V24.S[0], V24.S4
	EACH(SUM, 0, 0, 8, 1)
	EACH(MOST, 0, 0, 24, 0)
	VST1.P [V0.S4, V1.S4, V2.S4, V3.S4], 64(R0)
	VST1   [V4.S4, V5.S4, V6.S4, V7.S4], (R0)
	RET

// func addOuterNEON(rows []row, x []float32, delta *row)
TEXT ·addOuterNEON(SB), NOSPLIT, $0-56
	MOVD   rows_base+0(FP), R1
	MOVD   x_base+24(FP), R2
	MOVD   x_len+32(FP), R3
	MOVD   delta+48(FP), R4
	MOVD   R1, R0
	VLD1.P 64(R4), [V0.S4, V1.S4, V2.S4, V3.S4]
	VLD1   (R4), [V4.S4, V5.S4, V6.S4, V7.S4]
	CBZ    R3, done

next:
	VLD1R.P 4(R2), [V24.S4]
	VLD1.P  64(R1), [V8.S4, V9.S4, V10.S4, V11.S4]
	VLD1.P  64(R1), [V12.S4, V13.S4, V14.S4, V15.S4]
	EACH(MUL, 16, 0, 24, 0)
	EACH(SUM, 8, 8, 16, 1)
	VST1.P  [V8.S4, V9.S4, V10.S4, V11.S4], 64(R0)
	VST1.P  [V12.S4, V13.S4, V14.S4, V15.S4], 64(R0)
	SUBS    $1, R3
	BNE     next

done:
	RET
