// The way into every interrupt handler. A gate's own entry has pushed BX and loaded it with the
// gate's offset. Nothing else is known: not SS, DS, ES, the direction flag or the top of ESP.
.section .text.kernel.gate, "ax"

.global fronts_gate_enter
fronts_gate_enter:
    // An INT has done this already, but a handler that chains to us may have undone it.
    cli
    push ds
.Lload_data_segment:
    // `fronts_gate_prepare` writes the data segment over this operand.
    push 0x7FFF
    pop ds
    bts word ptr [bx + {busy}], 0
    jc .Lreentered

    // The interrupted stack may be a small one of DOS's, so the rest is saved on our own.
    mov [bx + {outer_stack}], esp
    mov [bx + {outer_stack} + 4], ss
    push ds
    pop ss
    mov esp, [bx + {stack_top}]
    push fs
    push gs

    // This builds a `Frame`, from its last field to its first.
    push es
    pushad
    mov si, [bx + {outer_stack}]
    mov fs, [bx + {outer_stack} + 4]
    push dword ptr fs:[si + 4]
    push dword ptr fs:[si]

    push ds
    pop es
    cld
    mov di, [bx + {stack_guard}]
    mov dword ptr [di], {guard_value}
    mov eax, esp
    mov ecx, [bx + {handler}]
    call __x86_indirect_thunk_ecx
    cmp dword ptr [di], {guard_value}
    jne .Loverflowed

    add sp, 8
    cmp al, {chain}
    popad
    pop es
    pop gs
    pop fs
    cli
    lss esp, [bx + {outer_stack}]
    mov word ptr [bx + {busy}], 0
    jb .Lreturn

    // Jump to the next handler with the stack and registers as the interrupt left them.
    je .Lonward
    add bx, {partner} - {previous}
.Lonward:
    push dword ptr [bx + {previous}]
    push bp
    mov bp, sp
    mov ds, [bp + 6]
    mov bx, [bp + 8]
    pop bp
    // RETF 4. The assembler's own `retf` is the 32-bit form.
    .byte 0xCA, 4, 0

.Loverflowed:
    movzx eax, di
    call {stack_overflow}

.Lreentered:
    // IRQ 5 cannot interrupt its own handler, so this is a fault in that handler. Dropping it
    // would only repeat it, and `faults.rs` comes next in the chain.
    cmp byte ptr [bx + {vector}], {segment_fault}
    je .Lonward
    // The handler's stack is in use, so this interrupt is dropped. An IRQ still needs its EOI.
    push ax
    mov al, 0x20
    cmp byte ptr [bx + {controllers}], 1
    jb 3f
    je 2f
    out 0xA0, al
2:
    out 0x20, al
3:
    pop ax
.Lreturn:
    pop ds
    pop bx
    iret

// A .COM has no relocations, so the data segment is filled in at run time.
.global fronts_gate_prepare
fronts_gate_prepare:
    mov word ptr cs:[.Lload_data_segment + 1], ds
    ret

.text
