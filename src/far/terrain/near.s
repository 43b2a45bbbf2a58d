# twin::paint_near. In: AX the grain, BX the screen.
#
# The loop is assembled twice, with `size` 1 for fine pixels and 2 for coarse ones.

.set .Lgrain_eye,     {locals}              # the eye's place in the grain
.set .Lgrain_quarter, {locals} + 4          # a quarter cell along this ray
.set .Lshade_step,    {locals} + 8          # for a pair of pixels
.set .Lcolumn_top,    {locals} + 12         # the offset of this column's row 0
.set .Lfloor,         {locals} + 14

.set .Lrow,   {sample} + 3
.set .Lshade, {sample} + 1
.set .Ltint,  {sample}

# How many pairs of pixels a span can paint without looping.
.set .Lunrolled, 10

# The assembler's own CALL and RET are the 32-bit ones, which the link step makes far.
.macro near_call target
    .byte 0xE8
    .word \target - 9f
9:
.endm
.macro near_return
    .byte 0xC3
.endm

# Leaves a pair of colours in the high bytes of EAX's halves. EDX is the place in the grain, ECX
# the shade twice over, and ESI eight times the tint.
.macro look_up_pair
    movzx bx, dh
    shld ebx, edx, 4
    movzx ebx, byte ptr fs:[bx]
    mov eax, [ebx + esi*8 + {grain_colours}]
    add eax, ecx
.endm

# Paints colour AH so many pixels above DI.
.macro put size, pixels_up
.if \size == 2
    mov al, ah
    mov es:[di - (\pixels_up) * 2 * {stride}], ax
    mov es:[di - (\pixels_up) * 2 * {stride} + {stride}], ax
.else
    mov es:[di - (\pixels_up) * {stride}], ah
.endif
.endm

# CX is the floor and BX the column, except inside a span.
.macro near_columns size
.Lnear_column\size:
    mov eax, [{direction} + 4]
    sar eax, 2
    shl eax, 15
    mov edx, [{direction}]
    shr edx, 7
    mov ax, dx
    mov [.Lgrain_quarter], eax
    mov ax, [{origin}]
    add ax, bx
    mov [.Lcolumn_top], ax
    mov cx, {view_size}
    mov eax, [{near} + {change}]
    add [{near} + {sample}], eax

.set .Lnear_step, \size
.rept {steps} / \size
.set .Lthis, {near} + .Lnear_step * {step_bytes}
    mov eax, [.Lthis + {change}]
    add [.Lthis + {sample}], eax
    cmp [.Lthis + .Lrow], cl
    jae 2f
    mov si, .Lthis
    near_call .Lnear_span\size
    mov cx, [.Lfloor]
2:
.if .Lnear_step % 2 == 0
    mov bx, [{column}]
    mov [bx + {skyline} + (.Lnear_step / 2 - 1) * {view_size}], cl
.endif
.set .Lnear_step, .Lnear_step + \size
.endr

    mov eax, [{turn}]
    add [{direction}], eax
    mov eax, [{turn} + 4]
    add [{direction} + 4], eax
    add bx, \size
    mov [{column}], bx
    cmp bx, [{end_column}]
    jb .Lnear_column\size
    jmp .Lnear_done

# twin::paint_near_span, for the step at SI.
.Lnear_span\size:
    imul di, cx, {stride}
    add di, [.Lcolumn_top]
    movzx ax, byte ptr [si + .Lrow]
    movzx ebx, byte ptr [si - \size * {step_bytes} + .Lrow]
    sub bl, al
    movzx ebp, word ptr [{reciprocals} + ebx*2]
.if \size == 2
    and al, 0xFE
.endif
    mov [.Lfloor], ax
    mov bx, cx
    sub bx, ax                              # the rows to paint

    movzx ecx, byte ptr [si + .Lshade]
    movzx eax, byte ptr [si - \size * {step_bytes} + .Lshade]
    sub eax, ecx
    imul eax, ebp
    sar eax, 4 - \size
    imul eax, eax, 0x10001
    mov [.Lshade_step], eax
    imul ecx, ecx, 0x100010

    imul bp, [si + {length}]
    shr bp, 3 - \size
    imul ebp, [{grain_back}]
    mov edx, [.Lgrain_quarter]
    imul edx, [si + {depth}]
    add edx, [.Lgrain_eye]
    movzx esi, byte ptr [si + .Ltint]
    and si, 0xF8

    shr bx, \size
    jc .Lodd_span\size
.Lpaint_pairs\size:                         # BX of them
    cmp bx, .Lunrolled
    ja .Ltall_span\size
.Lpaint_few_pairs\size:
    .byte 0x69, 0xDB                        # imul bx, bx, minus the code's length for one pair
    .word (.Lpairs\size - .Lpairs_end\size) / .Lunrolled
    add bx, offset .Lpairs_end\size
    jmp bx

.Lodd_span\size:
    sub di, \size * {stride}
    test bx, bx
    jz .Llast_pixel\size
    near_call .Lpaint_pairs\size
.Llast_pixel\size:
    look_up_pair
    put \size, 0
    near_return

# Paints the top of the span as if it were a whole one, and goes back for the rest.
.Ltall_span\size:
    push di
    sub bx, .Lunrolled
    push bx
    imul bx, bx, 2 * \size * {stride}
    sub di, bx
    mov bx, .Lunrolled
    near_call .Lpaint_few_pairs\size
    pop bx
    pop di
    jmp .Lpaint_pairs\size

# A span jumps into this run as many pairs from its end as it needs. DI is the pixel below them,
# and EBP the step through the grain.
.Lpairs\size:
.set .Lpixels_left, .Lunrolled * 2
.rept .Lunrolled
    look_up_pair
    put \size, .Lpixels_left
    shr eax, 16
    put \size, .Lpixels_left-1
    add edx, ebp
    add ecx, [.Lshade_step]
.set .Lpixels_left, .Lpixels_left - 2
.endr
.Lpairs_end\size:
    near_return
.endm

    mov fs, ax
    mov es, bx
    mov eax, [{eye} + 4]
    shl eax, 15
    mov ebx, [{eye}]
    shr ebx, 5
    mov ax, bx
    mov [.Lgrain_eye], eax
    mov bx, [{column}]
    cmp word ptr [{ray_width}], 1
    jne .Lnear_column2
    near_columns 1
    near_columns 2

.Lnear_done:
.purgem near_call
.purgem near_return
.purgem look_up_pair
.purgem put
.purgem near_columns
