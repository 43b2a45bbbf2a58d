# twin::blocks. In: AX the sheet, BX the Blocks, ECX a far pointer to the floors, and EDI a far
# pointer to the first block.

# Paints the block that is `index` blocks below DI. BL is the sheet's column, DX the place down
# it, BP the step, and ESI the table of colours.
.macro blocks_one size, is_stippled, index
    mov bh, dh
    add dx, bp
    mov al, fs:[bx]
    movzx cx, byte ptr [esi + eax]
    jcxz 9f
.if \is_stippled
    mov gs:[di + (\index * \size) * {stride}], cl
    mov gs:[di + (\index * \size + 1) * {stride} + 1], cl
.if \size == 4
    mov gs:[di + (\index * 4) * {stride} + 2], cl
    mov gs:[di + (\index * 4 + 1) * {stride} + 3], cl
    mov gs:[di + (\index * 4 + 2) * {stride}], cl
    mov gs:[di + (\index * 4 + 2) * {stride} + 2], cl
    mov gs:[di + (\index * 4 + 3) * {stride} + 1], cl
    mov gs:[di + (\index * 4 + 3) * {stride} + 3], cl
.endif
.elseif \size == 1
    mov gs:[di + \index * {stride}], cl
.else
    mov ch, cl
    mov gs:[di + (\index * \size) * {stride}], cx
    mov gs:[di + (\index * \size + 1) * {stride}], cx
.if \size == 3
    mov gs:[di + (\index * 3 + 2) * {stride}], cx
    mov gs:[di + (\index * 3) * {stride} + 2], cl
    mov gs:[di + (\index * 3 + 1) * {stride} + 2], cl
    mov gs:[di + (\index * 3 + 2) * {stride} + 2], cl
.endif
.endif
9:
.endm

# Paints as many blocks as the upper half of ECX says: three a turn, then the rest one by one.
.macro blocks_column size, is_stippled
    jmp 7f
6:
    blocks_one \size, \is_stippled, 0
    blocks_one \size, \is_stippled, 1
    blocks_one \size, \is_stippled, 2
    add di, 3 * \size * {stride}
7:
    sub ecx, 3 * 0x10000
    jnc 6b
    add ecx, 3 * 0x10000
    jmp 7f
6:
    blocks_one \size, \is_stippled, 0
    add di, \size * {stride}
7:
    sub ecx, 0x10000
    jnc 6b
.endm

    pushad
    push es
    mov fs, ax
    push cx                                 # [esp]: the floors
    shr ecx, 16
    mov es, cx
    mov eax, edi
    shr eax, 16
    mov gs, ax
    movzx esi, bx

2:                                          # The column whose first block is at DI.
    mov bx, [si + {column}]
    and bx, [si + {floor_mask}]
    add bx, [esp]
    movzx eax, byte ptr es:[bx]
    sub ax, [si + {top}]
    jle 25f
    dec ax
    div byte ptr [si + {size}]
    mov ah, 0
    inc ax                                  # the blocks that start above the floor
    cmp ax, [si + {rows}]
    jbe 3f
    mov ax, [si + {rows}]
3:
    mov cx, ax
    shl ecx, 16
    push si
    push di
    mov bl, [si + {u} + 1]
    mov dx, [si + {v}]
    mov bp, [si + {v_step}]
    mov al, [si + {grain}]
    mov ah, 0
    mov si, [si + {colours}]
    cmp al, {twos}
    jb 19f
    je 20f
    cmp al, {threes}
    je 21f
    cmp al, {stippled_twos}
    je 22f
    blocks_column 4, 1
    jmp 24f
22:
    blocks_column 2, 1
    jmp 24f
21:
    blocks_column 3, 0
    jmp 24f
20:
    blocks_column 2, 0
    jmp 24f
19:
    blocks_column 1, 0
24:
    pop di
    pop si
25:
    mov ax, [si + {u_step}]
    add [si + {u}], ax
    mov ax, [si + {size}]
    add di, ax
    add ax, [si + {column}]
    mov [si + {column}], ax
    cmp ax, [si + {end_column}]
    jb 2b

    pop cx
    pop es
    popad
    nop                                     # a 386 can fail on an address straight after POPAD
.purgem blocks_one
.purgem blocks_column
