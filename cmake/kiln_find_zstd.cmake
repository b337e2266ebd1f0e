# Defines kiln::zstd if the library is there. Kiln's own build and its installed package both use
# this. A game only links it, so the library's versioned name serves too: that needs no -dev package.
find_library(KILN_ZSTD_LIBRARY NAMES zstd libzstd.so.1)
if(KILN_ZSTD_LIBRARY AND NOT TARGET kiln::zstd)
  add_library(kiln::zstd UNKNOWN IMPORTED)
  set_property(TARGET kiln::zstd PROPERTY IMPORTED_LOCATION "${KILN_ZSTD_LIBRARY}")
endif()
