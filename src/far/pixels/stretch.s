# twin::stretch. In: AX the sheet, BX the Stretch, ECX a far pointer to the floors, EDX the
# patch's height, and EDI its far pointer.
#
# An enlarged sprite often has the same pixels in two neighbouring columns. They are painted
# together, as the columns of a coarse sprite always are.

# Paints the block that is `index` blocks below DI. BL is the sheet's column, DX the place down
# it, BP the step, and ESI the table of colours.
.macro stretch_block columns, rows, index
    mov bh, dh
    add dx, bp
.if \columns == 1
    mov al, fs:[bx]
.else
    movzx eax, byte ptr fs:[bx]
.endif
    test al, al
    jz 9f
    mov al, [esi + eax]
.if \columns == 1
    mov gs:[di + \index * {stride}], al
.else
    mov ah, al
    mov gs:[di + \index * \rows * {stride}], ax
.if \rows == 2
    mov gs:[di + \index * \rows * {stride} + {stride}], ax
.endif
.endif
9:
.endm

# Paints CX blocks: four a turn, then the rest one by one.
.macro stretch_blocks columns, rows
    push cx
    shr cx, 2
    jz 7f
6:
    stretch_block \columns, \rows, 0
    stretch_block \columns, \rows, 1
    stretch_block \columns, \rows, 2
    stretch_block \columns, \rows, 3
    add di, 4 * \rows * {stride}
    dec cx
    jnz 6b
7:
    pop cx
    and cx, 3
    jz 8f
6:
    stretch_block \columns, \rows, 0
    add di, \rows * {stride}
    loop 6b
8:
.endm

# Paints CX pixels of a sprite at its own height, four a turn, and leaves in CX those that are over.
.macro stretch_unscaled
    mov bh, dh
    jmp 7f
6:
.irp index, 0, 1, 2, 3
    mov al, fs:[bx + \index * {sheet_stride}]
    test al, al
    jz 9f
    mov al, [esi + eax]
    mov gs:[di + \index * {stride}], al
9:
.endr
    add bh, 4
    add di, 4 * {stride}
7:
    sub cx, 4
    jae 6b
    add cx, 4
    mov dh, bh
.endm

# Finds the first row not to paint in column BP: its floor, or EDX if that is higher up.
.macro stretch_bottom result
    and bp, [si + {floor_mask}]
    add bp, [esp + 4]
    movzx \result, byte ptr es:[bp]
    cmp \result, edx
    jle 9f
    mov \result, edx
9:
.endm

.macro stretch_next_column
    mov ebp, [si + {lean}]
    add [si + {top}], ebp
    mov bp, [si + {u_step}]
    add [si + {u}], bp
    inc word ptr [si + {column}]
.endm

    pushad
    push es
    mov fs, ax
    push di                                 # [esp + 6]: the patch's offset
    push cx                                 # [esp + 4]: the floors
    push edx                                # [esp]: the patch's height
    shr edi, 16
    mov gs, di
    shr ecx, 16
    mov es, cx
    movzx esi, bx
    mov di, [si + {column}]

2:                                          # Column DI.
    movsx eax, word ptr [si + {top} + 2]
    mov edx, [si + {rows}]
    add edx, eax
    cmp edx, [esp]
    jle 3f
    mov edx, [esp]
3:
    mov bp, di
    stretch_bottom ecx
    movzx bx, byte ptr [si + {u} + 1]       # BH is set if the next column is painted too
    stretch_next_column
    cmp bl, [si + {u} + 1]
    je 3f
    cmp [si + {is_coarse}], bh
    je 4f
3:
    mov bp, [si + {column}]
    cmp bp, [si + {end_column}]
    jae 4f
    cmp [si + {is_coarse}], bh
    jne 3f
    cmp dword ptr [si + {lean}], 0
    jne 4f
    stretch_bottom ebp
    cmp ebp, ecx
    jne 4f
3:
    stretch_next_column
    inc bh

4:
    mov bp, [si + {v_step}]
    mov dx, [si + {v}]
    test ax, ax
    jns 3f
    imul ax, bp                             # skip what lies above the patch
    sub dx, ax
    xor eax, eax
3:
    sub ecx, eax
    jle 25f
    imul ax, ax, {stride}
    add di, ax
    add di, [esp + 6]
    push si
    test bh, bh
    jz 23f
    cmp byte ptr [si + {is_coarse}], 0
    mov si, [si + {colours}]
    je 22f

    push cx
    shr cx, 1
    add bp, bp
    stretch_blocks 2, 2
    pop cx
    and cx, 1                               # an odd row is left over
22:
    stretch_blocks 2, 1
    jmp 24f
23:
    mov si, [si + {colours}]
    xor eax, eax
    cmp bp, 0x100
    jne 3f
    stretch_unscaled
3:
    stretch_blocks 1, 1
24:
    pop si
25:
    mov di, [si + {column}]
    cmp di, [si + {end_column}]
    jb 2b

    add sp, 8
    pop es
    popad
    nop                                     # a 386 can fail on an address straight after POPAD
.purgem stretch_block
.purgem stretch_blocks
.purgem stretch_unscaled
.purgem stretch_bottom
.purgem stretch_next_column
