// Stands in front of INT 15h while the layout is read. Function 4Fh is the keyboard driver's offer
// of the scan code in AL, which this replaces.
.section .text.kernel.intercept, "ax"

fronts_intercept_stub:
    pushf
    cmp ah, 0x4F
    jne 2f
.Lload_code:
    mov al, 0
2:
    popf
.Lload_next_handler:
    // PUSH DWORD, whose operand `fronts_intercept_prepare` fills in, and RETF.
    .byte 0x66, 0x68, 0, 0, 0, 0
    .byte 0xCB

.global fronts_intercept_prepare
fronts_intercept_prepare:
    mov dword ptr cs:[.Lload_next_handler + 2], eax
    mov ax, cs
    shl eax, 16
    mov ax, offset fronts_intercept_stub
    ret

.global fronts_intercept_set_code
fronts_intercept_set_code:
    mov byte ptr cs:[.Lload_code + 1], al
    ret

.text
