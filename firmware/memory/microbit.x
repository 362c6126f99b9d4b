/* nRF51822. The stack comes first, so that overflow leaves RAM and faults. */
MEMORY
{
  FLASH : ORIGIN = 0x00000000, LENGTH = 256K
  STACK : ORIGIN = 0x20000000, LENGTH = 8960
  RAM   : ORIGIN = 0x20000000 + 8960, LENGTH = 16K - 8960
}
_stack_end = ORIGIN(STACK);
_stack_start = ORIGIN(STACK) + LENGTH(STACK);
