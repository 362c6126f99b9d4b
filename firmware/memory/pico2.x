/* RP2350, with flash laid out as on the first Pico. The stack comes first, and MSPLIM guards it. */
MEMORY
{
  FLASH : ORIGIN = 0x10000000, LENGTH = 1984K
  SHELF : ORIGIN = 0x10000000 + 1984K, LENGTH = 32K
  HISTORY : ORIGIN = 0x10000000 + 2016K, LENGTH = 32K
  STACK : ORIGIN = 0x20000000, LENGTH = 48K
  RAM   : ORIGIN = 0x20000000 + 48K, LENGTH = 464K
}

/* The boot ROM looks for this in the first 4 KiB. */
SECTIONS
{
  .start_block : ALIGN(4) { KEEP(*(.start_block)) } > FLASH
} INSERT AFTER .vector_table;
_stext = ALIGN(ADDR(.start_block) + SIZEOF(.start_block), 8);

_stack_end = ORIGIN(STACK);
_stack_start = ORIGIN(STACK) + LENGTH(STACK);
/* Later releases look for the history here. No image has a part in it, so a new one leaves it be. */
_history_start = ORIGIN(HISTORY);
_history_end = ORIGIN(HISTORY) + LENGTH(HISTORY);
/* Likewise the saved matches. */
_shelf_start = ORIGIN(SHELF);
_shelf_end = ORIGIN(SHELF) + LENGTH(SHELF);
