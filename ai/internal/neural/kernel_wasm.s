//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// The frame holds two lists, of the even and of the odd inputs that are not 0.
// An entry is the address of a row and its input, in four bytes each.
#define LIST (8*(const_topInputs/2+1))
#define EVEN 0
#define ODD LIST

#define AT(register) Get register; I32WrapI64
#define BUMP(register, by) Get register; I64Const $(by); I64Add; Set register

// GATHER makes a list from every other input, and leaves its end in a register.
// It writes each entry, and moves on only past those that are not 0.
#define GATHER(first, list, end) \
	Get SP; I64ExtendI32U; Set end; BUMP(end, list);                                    \
	MOVD rows_base+16(FP), R4; BUMP(R4, 128*first);                                     \
	MOVD x_base+40(FP), R5; BUMP(R5, 4*first);                                          \
	Block; Loop;                                                                        \
	Get R5; Get R6; I64GeU; BrIf $1;                                                    \
	AT(end); Get R4; I64Store32 $0;                                                     \
	AT(end); AT(R5); I64Load32U $0; Tee R7; I64Store32 $4;                              \
	Get end; Get R7; I64Const $0; I64Ne; I64ExtendI32U; I64Const $3; I64Shl; I64Add; Set end; \
	BUMP(R4, 256); BUMP(R5, 8);                                                         \
	Br $0; End; End

// EIGHT applies a step to each of eight sums, and the offset of its unit.
#define EIGHT(step) \
	step(F0, 0); step(F1, 4); step(F2, 8); step(F3, 12); \
	step(F4, 16); step(F5, 20); step(F6, 24); step(F7, 28)

#define START(sum, at) AT(R1); F32Load $(at); Set sum
#define ACCUMULATE(sum, at) Get sum; Get F8; AT(R4); F32Load $(at); F32Mul; F32Add; Set sum
#define PARK(sum, at) AT(R0); Get sum; F32Store $(at); F32Const $(0.0); Set sum
#define FINISH(sum, at) \
	AT(R0); AT(R0); F32Load $(at); Get sum; F32Add; Tee sum; \
	Get F9; Get sum; Get F9; F32Gt; Select; F32Store $(at)

// ADD adds a list to the eight sums, whose units are R6 bytes into a row.
#define ADD(list, end) \
	Get SP; I64ExtendI32U; Set R5; BUMP(R5, list); \
	Block; Loop;                                   \
	Get R5; Get end; I64GeU; BrIf $1;              \
	AT(R5); I64Load32U $0; Get R6; I64Add; Set R4; \
	AT(R5); F32Load $4; Set F8;                    \
	EIGHT(ACCUMULATE);                                  \
	BUMP(R5, 8);                                   \
	Br $0; End; End

// func affineWasm(out, start *row, rows []row, x []float32, floor float32)
TEXT ·affineWasm(SB), 0, $1280-68
	MOVD out+0(FP), R0
	MOVD start+8(FP), R1
	F32Load floor+64(FP); Set F9
	I64Load x_len+48(FP); I64Const $2; I64Shl; I64Load x_base+40(FP); I64Add; Set R6
	GATHER(0, EVEN, R2)
	GATHER(1, ODD, R3)
	MOVD $0, R6
	Loop
	EIGHT(START)
	ADD(EVEN, R2)
	EIGHT(PARK)
	ADD(ODD, R3)
	EIGHT(FINISH)
	BUMP(R0, 32); BUMP(R1, 32); BUMP(R6, 32)
	Get R6; I64Const $128; I64LtU; BrIf $0
	End
	RET
