/* The words come last and own the rest of the flash, so that `wordhoard pack --into` can swap
   them. docs/embedding.md gives the layout of the label before them. */
SECTIONS
{
  .words : ALIGN(4)
  {
    KEEP(*(.words.label))
    LONG(_pack_start)
    LONG(_pack_limit)
    _pack_start = .;
    KEEP(*(.words.pack))
  } > FLASH
}
_pack_limit = ORIGIN(FLASH) + LENGTH(FLASH);
