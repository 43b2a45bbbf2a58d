# twin::add. In: EAX the gains, EBX the step, ECX the samples' segment and the count, EDX the
# position, and DI the sums.

.macro add_frame frame
    movsx eax, byte ptr fs:[si]
    imul eax, ebp
    add [di + 4 * \frame], eax
    add edx, ebx                            # the fractions are in the upper halves
    adc si, cx
.endm

    pushad
    mov ebp, eax
    movzx eax, cx
    lea eax, [edi + 4 * eax]
    push ax                                 # [esp]: the end of the sums
    shr ecx, 16
    mov fs, cx
    shld esi, edx, 16
    shl edx, 16
    shld ecx, ebx, 16
    shl ebx, 16
    jmp 3f
2:
    .irp frame, 0, 1, 2, 3, 4, 5, 6, 7
    add_frame \frame
    .endr
    add di, 32
3:
    mov ax, [esp]
    sub ax, di
    cmp ax, 32
    jae 2b
    jmp 5f
4:
    add_frame 0
    add di, 4
5:
    cmp di, [esp]
    jne 4b
    pop ax
    popad
    nop                                     # a 386 can fail on an address straight after POPAD

.purgem add_frame
