# twin::sample. In: AX the heights, BX the ground map, ECX and EDX the ray's quarter cell.

.set .Lquarter_x, {locals}
.set .Lquarter_y, {locals} + 4
.set .Lheight,    {locals} + 8
.set .Lsample_stride, {locals} + 12

# Adds the cell at BX, weighted by a register, to the height and to the look in EBP.
.macro add_corner weight
    movzx eax, byte ptr fs:[bx]
    imul eax, \weight
    add [.Lheight], eax
    movzx eax, byte ptr gs:[bx]
    mov eax, [{looks} + eax*4]
    imul eax, \weight
    add ebp, eax
.endm

    mov fs, ax
    mov gs, bx
    mov [.Lquarter_x], ecx
    mov [.Lquarter_y], edx
    imul ax, [{ray_width}], {step_bytes}
    mov [.Lsample_stride], ax
    mov si, {near}

.Lsample_step:
    mov ecx, [.Lquarter_x]
    imul ecx, [si + {depth}]
    add ecx, [{eye}]
    mov edx, [.Lquarter_y]
    imul edx, [si + {depth}]
    add edx, [{eye} + 4]
    shld ebx, edx, 24                       # BH = the cell's y
    shr ecx, 8
    mov bl, ch                              # BL = its x
    movzx ecx, cl                           # how far east
    movzx edx, dh                           # how far south
    mov edi, ecx
    imul edi, edx
    shr edi, 8                              # the south-east corner's weight
    sub ecx, edi                            # the north-east's
    sub edx, edi                            # the south-west's

    mov ebp, 256
    sub ebp, ecx
    sub ebp, edx
    sub ebp, edi                            # the north-west's
    movzx eax, byte ptr fs:[bx]
    imul eax, ebp
    mov [.Lheight], eax
    movzx eax, byte ptr gs:[bx]
    imul ebp, [{looks} + eax*4]
    inc bl
    add_corner ecx
    inc bh
    add_corner edi
    dec bl
    add_corner edx

    movsx eax, word ptr [si + {scale}]
    imul eax, [.Lheight]
    sar eax, 8
    mov edx, [si + {base}]
    sub edx, eax
    cmp edx, 0xFFFF
    jbe .Lrow_in_range
    sar edx, 31                             # to 0 if negative, and FFFFh if too big
    not edx
.Lrow_in_range:
    shld edx, ebp, 8                        # row, shade
    shl edx, 8
    mov ax, bp
    mov dl, ah                              # row, shade, tint
    and edx, 0xFFF8F8F8

    mov eax, [si + {sample}]
    shr eax, {strip_shift}
    shr edx, {strip_shift}
    sub edx, eax
    mov [si + {change}], edx

    add si, [.Lsample_stride]
    cmp si, {near} + {steps} * {step_bytes}
    jb .Lsample_step

.purgem add_corner
