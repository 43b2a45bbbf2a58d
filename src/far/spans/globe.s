# twin::globe_row. In: AX the screen, BX the GlobeRow and DX the sheet.

# BL and the top of EDX are U, and DX is V. CH and EBP are their steps.
.macro globe_texel into
    mov bh, dh
    mov \into, fs:[bx]
    add edx, ebp
    adc bl, ch
.endm

.macro globe_cell
    globe_texel al
    mov ah, al
    mov es:[di + {stride}], ax
    stosw
.endm

    pushad
    push es
    mov es, ax
    mov fs, dx
    mov di, [bx + {offset}]
    xor si, si

2:                                          # Each facet.
    mov ecx, [bx + {half_width}]
    imul ecx, [bx + si + {end}]
    sar ecx, 8
    add ecx, [bx + {centre}]
    add ecx, 8
    sar ecx, 4
    cmp ecx, [bx + {end_cell}]
    jle 3f
    mov ecx, [bx + {end_cell}]
3:
    mov ebp, [bx + {cell}]
    sub ecx, ebp
    jle 7f
    add [bx + {cell}], ecx
    shl ebp, 4
    add ebp, 8
    sub ebp, [bx + {centre}]                # across

    mov edx, [bx + {half_width}]
    imul edx, [bx + si + {bulge} + 4]
    add edx, [bx + {origin} + 4]
    mov eax, [bx + si + {slope} + 4]
    imul eax, ebp
    add edx, eax                            # V
    mov eax, [bx + {half_width}]
    imul eax, [bx + si + {bulge}]
    add eax, [bx + {origin}]
    imul ebp, [bx + si + {slope}]
    add eax, ebp                            # U
    shl edx, 8
    shrd edx, eax, 16
    shr eax, 16
    push ax

    mov ebp, [bx + si + {slope} + 4]
    add ebp, 8
    shl ebp, 12
    mov eax, [bx + si + {slope}]
    shl eax, 4
    shrd ebp, eax, 16
    shr eax, 16
    mov ch, al
    pop ax

    push bx
    cmp byte ptr [bx + {is_coarse}], 0
    mov bl, al
    jne 5f
    shr cl, 1
    jnc 4f
    globe_texel al
    stosb
    test cl, cl
    jz 6f
4:                                          # Two pixels a turn.
    globe_texel al
    globe_texel ah
    stosw
    dec cl
    jnz 4b
    jmp 6f
5:
    inc cl
    shr cl, 1
    jnc 8f
5:                                          # Two cells of four pixels a turn.
    globe_cell
8:
    globe_cell
    dec cl
    jnz 5b
6:
    pop bx
7:
    add si, {facet_bytes}
    cmp si, {facets_bytes}
    jb 2b

    pop es
    popad
    nop                                     # a 386 can fail on an address straight after POPAD
.purgem globe_cell
.purgem globe_texel
