// The ways into the resident program. Nothing is known of the caller: not SS, DS, the direction
// flag or the top of ESP. Calls can nest, so each takes the next of several stacks.
.section .text.kernel.nbipx, "ax"

// Once a stack has overflowed, nothing here can be trusted, and a resident program cannot end. So
// this bit is set in the count of bytes taken, which turns every later call away.
.set .Lhas_overflowed, 0x8000

// INT 5Ch, with the NCB at ES:BX. Only AL changes.
.global fronts_nbipx_command
fronts_nbipx_command:
    cli
    cmp word ptr cs:[{stack_bytes_taken}], {all_stack_bytes}
    jae 2f
    push cx
    mov cx, offset {on_command}
    call .Lrun
    pop cx
    iret
2:
    mov al, {busy}
    je 3f
    mov al, {broken}
3:
    mov es:[bx + {return_code}], al
    mov es:[bx + {completion}], al
    iret

// IPX's service routine, for packets and for the clock. With no stack free it only leaves word,
// which the calls in progress look for before they return.
.global fronts_nbipx_event
fronts_nbipx_event:
    pushf
    cli
    mov byte ptr cs:[{has_news}], 1
    cmp word ptr cs:[{stack_bytes_taken}], {all_stack_bytes}
    jae 2f
    push ax
    push cx
    mov cx, offset {on_event}
    call .Lrun
    pop cx
    pop ax
2:
    popf
    // RETF. The assembler's own is the 32-bit form.
    .byte 0xCB

// Calls the function at CX with ES:BX as its argument, and returns its AL.
.Lrun:
    push ds
    push dx
    push ebp
    mov dx, ss
    mov ebp, esp
    push cs
    pop ds
    push cs
    pop ss
    mov esp, offset {stacks} + {all_stack_bytes}
    sub sp, [{stack_bytes_taken}]
    mov dword ptr [esp - {stack_bytes}], {guard_value}
    add word ptr [{stack_bytes_taken}], {stack_bytes}
    push dx
    push ebp
    push es
    push fs
    push gs
    pushad

    mov si, sp
    movzx ecx, cx
    mov ax, es
    shl eax, 16
    mov ax, bx
    push ds
    pop es
    cld
    call __x86_indirect_thunk_ecx
    // Where PUSHAD put EAX.
    mov [si + 28], al

    popad
    pop gs
    pop fs
    pop es
    sub word ptr [{stack_bytes_taken}], {stack_bytes}
    mov bp, sp
    // The caller's SS and ESP are still on this stack.
    cmp dword ptr [bp + 6 - {stack_bytes}], {guard_value}
    je 2f
    or word ptr [{stack_bytes_taken}], .Lhas_overflowed
2:
    lss esp, [bp]
    pop ebp
    pop dx
    pop ds
    ret

.text
