//! Small versions of the routines that the compiler calls to copy, fill and divide.
//!
//! The toolchain's own are built for speed and come in several copies, which costs each
//! micro:bit two or three kilobytes. They are weak symbols, so these replace them. The registers are
//! those of Arm's Run-time ABI.

core::arch::global_asm!(
    r#"
    .section .text.intrinsics, "ax"
    .syntax unified
    .thumb

    .macro entry names:vararg
    .irp name, \names
    .global \name
    .thumb_func
    \name:
    .endr
    .endm

    @ Copies r2 bytes from r1 to r0, which may overlap. Downwards, the first must go first.
    entry memmove, __aeabi_memmove, __aeabi_memmove4, __aeabi_memmove8
        cmp r0, r1
        bcs 3f
        mov r12, r0
        adds r0, r0, r2
        adds r1, r1, r2
        rsbs r2, r2, #0     @ It counts up to zero, from before both ends.
    1:  beq 2f
        ldrb r3, [r1, r2]
        strb r3, [r0, r2]
        adds r2, #1
        b 1b
    2:  mov r0, r12
        bx lr
    3:                      @ Upwards, it runs on into the plain copy.

    @ Copies r2 bytes from r1 to r0, last first. By words, once all three are aligned.
    entry memcpy, __aeabi_memcpy, __aeabi_memcpy4, __aeabi_memcpy8
        movs r3, r0
        orrs r3, r1
        lsls r3, r3, #30
        bne 4f
        b 2f
    1:  subs r2, #1
        ldrb r3, [r1, r2]
        strb r3, [r0, r2]
    2:  lsls r3, r2, #30
        bne 1b
        b 6f
    3:  ldrb r3, [r1, r2]
        strb r3, [r0, r2]
    4:  subs r2, #1
        bcs 3b
        bx lr
    5:  ldr r3, [r1, r2]
        str r3, [r0, r2]
    6:  subs r2, #4
        bcs 5b
        bx lr

    @ Fills r1 bytes at r0 with r2, or with zero: bytes up to an aligned address, words, bytes.
    entry __aeabi_memclr, __aeabi_memclr4, __aeabi_memclr8
        movs r2, #0
    entry __aeabi_memset, __aeabi_memset4, __aeabi_memset8
        uxtb r2, r2
        ldr r3, =0x01010101
        muls r2, r3, r2
    1:  lsls r3, r0, #30
        bne 3f
        cmp r1, #4
        bcc 3f
        subs r1, #4
    2:  stm r0!, {{r2}}
        subs r1, #4
        bcs 2b
        adds r1, #4
    3:  subs r1, #1
        bcc 4f
        strb r2, [r0]
        adds r0, #1
        b 1b
    4:  bx lr

    @ Divides r0 by r1, which Rust never lets be zero. The quotient is r0, and the remainder r1.
    entry __aeabi_uidiv, __aeabi_uidivmod
        movs r2, r1
        movs r1, r0
        movs r0, #0
        movs r3, #1
    1:  cmp r2, r1          @ Doubles the divisor until it is large enough, or would overflow.
        bcs 2f
        cmp r2, #0
        bmi 2f
        lsls r2, r2, #1
        lsls r3, r3, #1
        b 1b
    2:  cmp r1, r2          @ Long division, a bit at a time.
        bcc 3f
        subs r1, r1, r2
        orrs r0, r3
    3:  lsrs r2, r2, #1
        lsrs r3, r3, #1
        bne 2b
        bx lr
    .ltorg
"#
);
