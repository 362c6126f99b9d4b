/* STM32F405RG. The stack comes first, so that overflow leaves RAM and faults. */
MEMORY
{
  FLASH : ORIGIN = 0x08000000, LENGTH = 1024K
  STACK : ORIGIN = 0x20000000, LENGTH = 40K
  RAM   : ORIGIN = 0x20000000 + 40K, LENGTH = 88K
}
_stack_end = ORIGIN(STACK);
_stack_start = ORIGIN(STACK) + LENGTH(STACK);
