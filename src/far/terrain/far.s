# twin::paint_far. In: AX the heights, BX the ground map, CX the screen.
#
# The loop is assembled three times. `width` is 1 for fine rays and 2 for coarse ones, and `leap` is
# how many steps are taken as one.

.set .Lmap_eye,       {locals}              # the eye's packed place
.set .Lstride_growth, {locals} + 4
.set .Lskyline,       {locals} + 8          # this column's entry in the next band

# ECX is the floor in 8.8 and DI its pixel, EDX the packed place and EBP the stride.
.macro far_columns name, width, leap
.Lfar_column_\name:
    mov edx, [{direction} + 4]
    sar edx, 9
    shl edx, 16
    mov eax, [{direction}]
    sar eax, 9
    add edx, eax
.if \leap == 1
    mov [.Lstride_growth], edx
.else
    imul eax, edx, \leap
    mov [.Lstride_growth], eax
.endif
    imul ebp, edx, {first_stride} * \leap
    imul edx, [{far_start}]
    add edx, [.Lmap_eye]
    mov si, [{column}]
    movzx ecx, byte ptr [si + {skyline} - {view_size}]
    imul di, cx, {stride}
    add di, [{origin}]
    add di, si
    shl cx, 8
    add si, {skyline}
    mov [.Lskyline], si
    mov si, {far}

# The steps that share one stride. SI is the first.
.Lfar_group_\name:
.set .Lfar_step, \leap - 1
.rept {steps_per_stride} / \leap
.set .Lthis, .Lfar_step * {step_bytes}
    add edx, ebp
    shld ebx, edx, 16
    mov bl, dh
    movzx eax, byte ptr fs:[bx]
    imul eax, [si + .Lthis + {slope}]
    add eax, [si + .Lthis + {base}]
    cmp eax, ecx
    jge 4f
    test eax, eax
    jns 2f
    jcxz 4f                                 # Above the view: paint to its top, unless that is done.
    xor ax, ax
2:
    mov bl, gs:[bx]
    mov bh, [si + .Lthis + {haze_level}]
    mov bl, [bx + {haze}]
.if \width == 2
    mov bh, bl
.endif
    xchg ch, ah                             # the new floor
    sub ah, ch                              # the rows to paint, which are seldom more than three
3:
    sub di, {stride}
.if \width == 2
    mov es:[di], bx
.else
    mov es:[di], bl
.endif
    dec ah
    jnz 3b
4:
.if .Lfar_step % 2 == 1
    mov bx, [.Lskyline]
    mov [bx + .Lfar_step / 2 * {view_size}], ch
.endif
.set .Lfar_step, .Lfar_step + \leap
.endr
    add word ptr [.Lskyline], {steps_per_stride} / 2 * {view_size}
    add ebp, [.Lstride_growth]
    add si, {steps_per_stride} * {step_bytes}
    cmp si, {far} + {steps} * {step_bytes}
    jb .Lfar_group_\name

    mov eax, [{turn}]
    add [{direction}], eax
    mov eax, [{turn} + 4]
    add [{direction} + 4], eax
    add word ptr [{column}], \width
    mov si, [{column}]
    cmp si, [{end_column}]
    jb .Lfar_column_\name
    jmp .Lfar_done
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
    cmp word ptr [{ray_width}], 1
    je .Lfar_column_fine
    cmp dword ptr [{is_hurried}], 0
    je .Lfar_column_coarse
    far_columns hurried, 2, 2
    far_columns coarse, 2, 1
    far_columns fine, 1, 1

.Lfar_done:
.purgem far_columns
