/* A .COM program: code, statics and stack in one segment, after the 256 bytes of the PSP.
   `cargo xtask` passes __stack_bytes. An .EXE is laid out by tools/xtask/src/link instead. */

ENTRY(_start)

SECTIONS
{
    . = 0x100;

    .text : { KEEP(*(.text.kernel.start)) *(.text .text.*) } =0x90909090
    .data : { *(.rodata .rodata.* .data .data.*) }

    .bss (NOLOAD) : { *(.bss .bss.*) }
    __resident_end = .;

    /* Code that a resident program leaves behind. Where there is any, the file holds the zeroed
       statics before it, and start-up has none to clear. */
    .transient : { *(.transient) } =0x90909090

    __stack_bottom = ALIGN(16);
    __bss_start = SIZEOF(.transient) > 0 ? __stack_bottom : ADDR(.bss);
    __stack_top = __stack_bottom + __stack_bytes;
    __end_paragraph = (__stack_top + 15) / 16;
    __overlay_paragraph = __end_paragraph;
    __swap_paragraph = __end_paragraph;
    ASSERT(__stack_top <= 0xFFF0, "the program and its stack do not fit in one segment")

    .stored_text : { *(.stored_text) }
    ASSERT(SIZEOF(.stored_text) == 0, "only an .EXE can use text!")

    /DISCARD/ : { *(.eh_frame .comment) }
}
