// Start-up, for .EXE and .COM alike. DOS enters with DS = ES = the PSP, and SS = our data segment.
// The link step and link.x both put this section first, so CS is where map addresses count from.
.section .text.kernel.start, "ax"

.global _start
_start:
    // 8086 instructions only, until the CPU has passed. An 8086 cannot clear bit 15 of FLAGS, and
    // a 286 in real mode cannot set bits 12-14.
    pushf
    xor ax, ax
    push ax
    popf
    pushf
    pop bx
    mov ax, 0x7000
    push ax
    popf
    pushf
    pop ax
    popf
    test bh, 0x80
    jnz 2f
    test ah, 0x70
    jnz 3f
2:
    mov dx, offset too_old_message
.Lrefuse:
    push ss
    pop ds
    mov ah, 0x09
    int 0x21
    mov ax, 0x4C01
    int 0x21

3:
    // DOS loads a .COM into any block that holds its file, as LH may, with no thought for the
    // statics and the stack that follow. The PSP gives the segment at which the block ends.
    movzx eax, word ptr [2]
    mov dx, ss
    sub ax, dx
    shl eax, 4
    mov dx, offset no_room_message
    cmp eax, offset __stack_top
    jb .Lrefuse

    mov dx, ds
    mov ax, ss
    mov ds, ax
    mov es, ax
    mov esp, offset __stack_top
    cld

    mov di, offset __bss_start
    mov cx, offset __stack_bottom
    sub cx, di
    mov al, 0
    rep stosb
    mov cx, sp
    sub cx, di
    mov al, {stack_paint}
    rep stosb

    mov word ptr [{psp_segment}], dx
    mov word ptr [{load_segment}], cs
    call fronts_start

.section .rodata.too_old_message, "a"
too_old_message:
    .ascii "This program needs a 386 or a later processor.\r\n$"
no_room_message:
    .ascii "Not enough memory. Try it without LH.\r\n$"

.text
