# twin::stretch. In: AX the sheet, BX the Stretch, ECX a far pointer to the floors, EDX the
# patch's height, and EDI its far pointer.

.macro stretch_pixel row
    mov bh, dh
    add dx, bp
    mov al, fs:[bx]
    mov al, [esi + eax]
    test al, al
    jz 9f
    mov gs:[di + \row * {stride}], al
9:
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
    mov bp, [si + {v_step}]

2:                                          # Each column.
    mov bx, [si + {column}]
    and bx, [si + {floor_mask}]
    add bx, [esp + 4]
    movzx ecx, byte ptr es:[bx]
    cmp ecx, [esp]
    jle 3f
    mov ecx, [esp]
3:
    movsx eax, word ptr [si + {top} + 2]
    mov edx, [si + {rows}]
    add edx, eax
    cmp ecx, edx
    jle 3f
    mov ecx, edx                            # the first row not to paint
3:
    mov dx, [si + {v}]
    test ax, ax
    jns 3f
    imul ax, bp                             # skip what lies above the patch
    sub dx, ax
    xor eax, eax
3:
    sub ecx, eax
    jle 6f
    imul di, ax, {stride}
    add di, [esp + 6]
    add di, [si + {column}]
    mov bl, [si + {u} + 1]
    xor eax, eax
    push si
    mov si, [si + {colours}]

# Four pixels a turn, then the rest one by one.
    push cx
    shr cx, 2
    jz 5f
4:
    stretch_pixel 0
    stretch_pixel 1
    stretch_pixel 2
    stretch_pixel 3
    add di, 4 * {stride}
    dec cx
    jnz 4b
5:
    pop cx
    and cx, 3
    jz 7f
4:
    stretch_pixel 0
    add di, {stride}
    loop 4b
7:
    pop si

6:
    mov eax, [si + {lean}]
    add [si + {top}], eax
    mov ax, [si + {u_step}]
    add [si + {u}], ax
    inc word ptr [si + {column}]
    mov ax, [si + {column}]
    cmp ax, [si + {end_column}]
    jb 2b

    add sp, 8
    pop es
    popad
    nop                                     # a 386 can fail on an address straight after POPAD
.purgem stretch_pixel
