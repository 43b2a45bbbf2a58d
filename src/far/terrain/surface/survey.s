# twin::survey. In: EAX the heights above the shadow, EBX the shore above the first cell, DI the Row,
# ECX the Covers above the end for DI, and EDX the rock above the bare slope.

    pushad
    push ebx                                # [esp + 10]: the shore
    push ecx                                # [esp + 4]: the end; [esp + 6]: the covers
    push edx                                # [esp]: the bare slope; [esp + 2]: the rock
    mov bp, ax
    shr eax, 16
    mov fs, ax
    dec bl
    mov ch, fs:[bx]
    inc bl
    mov cl, fs:[bx]

# BX is the cell, CL its height, CH that of the one before, and BP the shadow.
2:
    movzx eax, bx
    imul eax, eax, {first_factor}
    mov edx, eax
    shr edx, 15
    xor eax, edx
    imul eax, eax, {second_factor}
    shr eax, 28
    mov [di + {noise}], al

    movzx si, byte ptr fs:[bx + 256]
    mov al, fs:[bx - 256]
    sub si, ax                              # the rise to the south
    inc bl
    mov al, ch
    mov ch, cl                              # from here on, CH is this cell's height
    mov cl, fs:[bx]
    movzx dx, cl
    sub dx, ax                              # the rise to the east
    lea ax, [esi + edx * 2]
    lea ax, [eax + eax * 2 + {level_light}] # the light
    test dx, dx
    jns 3f
    neg dx
3:
    test si, si
    jns 3f
    neg si
3:
    add dx, si                              # the steepness
    cmp dx, {cliff_slope}
    jl 3f
    mov byte ptr [di + {noise}], {mean_noise}
3:

    movzx si, ch
    sub bp, si
    jg 6f
    lea bp, [si - {shadow_drop}]
22:
    cmp ax, {deep_shade}
    jl 7f
23:
    add al, [di + {noise}]
    adc ah, 0
    sar ax, 4
    cmp ax, 15
    ja 8f
24:
    mov [di], al

    cmp si, [esp + 10]
    jb 25f
    mov al, [di + {noise}]
    shr al, 1
    add si, ax
    shr si, 3
    cmp si, 32
    adc si, -1                              # 32 becomes 31
    add si, [esp + 6]
    mov al, [si]
    sub dx, [esp]
    sar dx, 1
    jle 4f
    mov si, ax                              # A steep slope goes DX covers toward rock.
    sub si, dx
    add dx, ax
    mov ax, [esp + 2]
    cmp ax, si
    jge 3f
    mov ax, si
3:
    cmp ax, dx
    jle 4f
    mov ax, dx
4:
    shl al, 4
    or [di], al
5:
    inc di
    cmp di, [esp + 4]
    jb 2b
    jmp 9f

6:                                          # The cell is BP below the shadow's edge.
    mov si, 6
    cmp bp, si
    jge 3f
    mov si, bp
3:
    imul si, si, 7
    sub ax, si
    movzx si, ch
    lea bp, [bp + si - {shadow_drop}]
    jmp 22b
7:                                          # Deep shade.
    cwde
    imul eax, eax, {third}
    sar eax, 16
    add ax, {deep_shade} * 2 / 3
    jmp 23b
8:                                          # Too dark or too bright.
    sar ax, 15
    not ax
    and ax, 15
    jmp 24b
25:                                         # A pool. AL is its light.
    and si, {pool_depth} - 1
    add si, [esp + 6]
    cmp byte ptr [di + {noise}], {ripples}
    adc al, [si + {pool_light}]
    jns 3f
    xor al, al
3:
    cmp al, 15
    jbe 3f
    mov al, 15
3:
    mov [di], al
    jmp 5b

9:
    pop edx
    pop ecx
    pop ebx
    popad
    nop                                     # a 386 can fail on an address straight after POPAD
