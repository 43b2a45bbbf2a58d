# twin::strip. In: ECX the skylines, and two words in each of these, the upper first: EAX the width
# of a column and the grain, EBX the last mark and the first, EDX the patch's height and the screen,
# and EDI the end and the start of its top row.
#
# The loop is assembled twice, with `size` 1 for fine columns and 2 for coarse ones.

# The locals on the stack.
.set .Lskylines,    0                       # the skyline of a mark at address zero
.set .Lfirst_mark,  4
.set .Llast_mark,   6
.set .Lcolumn,      8                       # the offset of this column's top
.set .Lend_column,  10
.set .Lheight,      12
.set .Lspan_bottom, 14

# Skylines lie a whole number of times as far apart as marks, so ESI can step through both.
.set .Lspread, {skyline_stride} / {mark_bytes}
# How many rows a span can paint without looping.
.set .Lunrolled, 24

.macro advance_mark
    mov eax, [si + {row_change}]
    add [si + {row}], eax
    mov eax, [si + {place_change}]
    add [si + {place}], eax
    mov ax, [si + {shade_change}]
    add [si + {shade}], ax
.endm

# Leaves in EAX's lower half what a word of the mark gains from one texel to the next.
.macro per_texel field
    mov ax, [si - {mark_bytes} + \field]
    sub ax, [si + \field]
    cwde
    imul eax, [si + {share}]
    sar eax, 16
.endm

# Leaves in BX the colour for the place in EDX, the shade in AX and the faintness in CL.
.macro look_up size
    movzx bx, dh
    shld ebx, edx, 6
    mov bl, fs:[bx]
    sar bl, cl
    add bl, ah
.if \size == 2
    mov bh, bl
.endif
.endm

# SI is the mark and CH the floor.
.macro strip size
.Lcolumn\size:
    movzx esi, word ptr [esp + .Lfirst_mark]
    mov ch, [esp + .Lheight]
    advance_mark

.Lmark\size:
    add si, {mark_bytes}
    advance_mark
    mov bx, [si + {row} + 2]
    movzx ax, ch
    cmp bx, ax
    jge .Lnote_skyline\size

    imul di, ax, {stride}
    add di, [esp + .Lcolumn]
    mov [esp + .Lspan_bottom], di
    mov dx, [si - {mark_bytes} + {row} + 2]
    sub dx, bx
    cmp dx, [si + {rows}]
    jne .Lnew_slope\size
.Lslope_known\size:
    per_texel {shade}
    mov [si + {shade_step}], ax
    mov ebp, [si + {place_step}]
    mov edx, [si + {place}]
    mov ax, [si + {shade}]
    test bx, bx
    js .Lcut_span\size
.Lspan_in_view\size:
    xchg ch, bl                             # the new floor
    sub bl, ch                              # the rows to paint
    cmp bl, .Lunrolled
    ja .Ltall_relief_span\size
.Lspan_fits\size:
    mov cl, [si + {faintness}]
    add bx, bx
    push word ptr [bx + .Lentries\size]
    look_up \size
    .byte 0xC3                              # a 16-bit near return, to the entry

# A span enters this run as many rows from its end as it has. DI is the pixel below them.
.Lrun\size:
.set .Lrows_left, .Lunrolled
.rept .Lunrolled / (2 * \size)
    add ax, [si + {shade_step}]
    add edx, ebp
    look_up \size
.rept 2 * \size
    .byte 0x65, 0x87 + \size, 0x9D          # mov gs:[di + word], bl or bx, never shortened
    .word -.Lrows_left * {stride}
.set .Lrows_left, .Lrows_left - 1
.endr
.endr
.Lrun_end\size:
    cmp di, [esp + .Lspan_bottom]
    jne .Lrun_again\size

.Lnote_skyline\size:
    mov ebx, [esp + .Lskylines]
    mov [ebx + esi * .Lspread], ch
    cmp si, [esp + .Llast_mark]
    jb .Lmark\size

    add dword ptr [esp + .Lskylines], \size
    mov ax, [esp + .Lcolumn]
    add ax, \size
    mov [esp + .Lcolumn], ax
    cmp ax, [esp + .Lend_column]
    jb .Lcolumn\size
    jmp .Lstrip_done

# Only a span whose height has changed since the last column needs a division.
.Lnew_slope\size:
    mov [si + {rows}], dx
    movsx ebp, dx
    test bp, bp
    jg 2f
    mov ebp, 1
2:
    mov eax, 2 * \size << 16
    xor edx, edx
    div ebp
    mov [si + {share}], eax
    per_texel {place}
    mov [si + {place_step}], ax
    per_texel {place}+2
    mov [si + {place_step} + 2], ax
    jmp .Lslope_known\size

# Skips the texels that lie above the patch.
.Lcut_span\size:
    test ch, ch
    jz .Lnote_skyline\size
    neg bx
    shr bx, \size
    movzx ebx, bx
    push ebx
    imul bx, [si + {shade_step}]
    add ax, bx
    pop ebx
    imul ebx, ebp
    add edx, ebx
    xor bx, bx
    jmp .Lspan_in_view\size

# Starts with the rows that are left over at the top, and then does whole runs.
.Ltall_relief_span\size:
    sub di, .Lunrolled * {stride}
    sub bl, .Lunrolled
    cmp bl, .Lunrolled
    ja .Ltall_relief_span\size
    jmp .Lspan_fits\size
.Lrun_again\size:
    add di, .Lunrolled * {stride}
    jmp .Lrun\size

# For each number of rows, the instruction that paints the first of them. One takes five bytes.
.pushsection .rodata.relief_entries\size, "a"
.Lentries\size:
    .word 0
.set .Lrows, 0
.rept .Lunrolled
    .word .Lrun_end\size - 5 * (.Lrows + 1) - .Lrows / (2 * \size) * ((.Lrun_end\size - .Lrun\size - 5 * .Lunrolled) / (.Lunrolled / (2 * \size)))
.set .Lrows, .Lrows + 1
.endr
.popsection
.endm

    pushad
    mov fs, ax
    mov ebp, eax
    shr ebp, 16
    mov gs, dx
    shr edx, 16
    push edx
    push edi
    push ebx
    movzx ebx, bx
    lea eax, [ebx * .Lspread + {skyline_stride}]
    sub ecx, eax
    push ecx
    cmp bp, 1
    jne .Lcolumn2
    strip 1
    strip 2

.Lstrip_done:
    add sp, 16
    popad
    nop                                     # a 386 can fail on an address straight after POPAD
.purgem advance_mark
.purgem per_texel
.purgem look_up
.purgem strip
