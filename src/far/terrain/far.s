# twin::paint_far. In: AX the heights, BX the ground map, CX the screen.

.set .Lmap_eye,    {locals}                 # the eye's packed place
.set .Lhalf_cell,  {locals} + 4
.set .Lfar_span,   {locals} + 8             # the span routine in use

# Paints colour BL from the floor in ECX up to the row in EAX. Both are in 8.8.
.set .Lspan_rows, 32
.macro far_span wide
.if \wide
    mov bh, bl
.endif
    test eax, eax
    js 5f
3:
    xchg ch, ah                             # the new floor
    sub ah, ch                              # the rows to paint
    cmp ah, .Lspan_rows
    ja 6f
    movzx ax, ah
    imul ax, ax, -{stride}
    add di, ax
    sar ax, 6                               # five bytes of code for each row
    add ax, offset .Lfar_span_end\wide
    jmp ax
.set .Lspan_row, .Lspan_rows
.rept .Lspan_rows
.set .Lspan_row, .Lspan_row - 1
    .byte 0x26, 0x88 + \wide, 0x9D          # mov es:[di + word], bl or bx, never shortened
    .word .Lspan_row * {stride}
.endr
.Lfar_span_end\wide:
    .byte 0xC3                              # a 16-bit near return
5:                                          # Above the view: paint to its top, unless that is done.
    xor eax, eax
    test ch, ch
    jnz 3b
    .byte 0xC3
6:                                          # A tall span.
    sub di, {stride}
.if \wide
    mov es:[di], bx
.else
    mov es:[di], bl
.endif
    dec ah
    jnz 6b
    .byte 0xC3
.endm

    mov fs, ax
    mov gs, bx
    mov es, cx
    mov eax, [{eye} + 4]
    sar eax, 8
    shl eax, 16
    mov ebx, [{eye}]
    sar ebx, 8
    add eax, ebx
    mov [.Lmap_eye], eax
    mov word ptr [.Lfar_span], offset .Lnarrow_far_span
    cmp word ptr [{ray_width}], 1
    je .Lfar_span_chosen
    mov word ptr [.Lfar_span], offset .Lwide_far_span
.Lfar_span_chosen:
    mov si, [{column}]

# SI is the column, ECX the floor and DI its pixel, EDX the packed place and EBP the stride.
.Lfar_column:
    mov edx, [{direction} + 4]
    sar edx, 9
    shl edx, 16
    mov eax, [{direction}]
    sar eax, 9
    add edx, eax
    mov [.Lhalf_cell], edx
    imul ebp, edx, {first_stride}
    imul edx, [{far_start}]
    add edx, [.Lmap_eye]
    movzx ecx, byte ptr [si + {skyline} - {view_size}]
    imul di, cx, {stride}
    add di, [{origin}]
    add di, si
    shl cx, 8

.set .Lfar_step, 0
.rept {steps}
.set .Lthis, {far} + .Lfar_step * {step_bytes}
.set .Lhaze_level, .Lfar_step * (.Lfar_step + {steps}) * {haze_levels} / (2 * {steps} * {steps})
.if .Lfar_step > 0 && .Lfar_step % {steps_per_stride} == 0
    add ebp, [.Lhalf_cell]
.endif
    add edx, ebp
    shld ebx, edx, 16
    mov bl, dh
    movzx eax, byte ptr fs:[bx]
    imul eax, [.Lthis + {slope}]
    add eax, [.Lthis + {base}]
    cmp eax, ecx
    jge 2f
    movzx bx, byte ptr gs:[bx]
    mov bl, [bx + {haze} + .Lhaze_level * 256]
    call word ptr [.Lfar_span]
2:
.if .Lfar_step % 2 == 1
    mov [si + {skyline} + .Lfar_step / 2 * {view_size}], ch
.endif
.set .Lfar_step, .Lfar_step + 1
.endr

    mov eax, [{turn}]
    add [{direction}], eax
    mov eax, [{turn} + 4]
    add [{direction} + 4], eax
    add si, [{ray_width}]
    cmp si, [{end_column}]
    jb .Lfar_column
    jmp .Lfar_done

.Lnarrow_far_span:
    far_span 0
.Lwide_far_span:
    far_span 1

.Lfar_done:
.purgem far_span
