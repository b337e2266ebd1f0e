option(KILN_ZSTD "Let the runtime read packs that are compressed with zstd" ON)
if(KILN_ZSTD)
  find_path(KILN_ZSTD_INCLUDE zstd.h)
  include(${PROJECT_SOURCE_DIR}/cmake/kiln_find_zstd.cmake)
  if(NOT KILN_ZSTD_INCLUDE OR NOT KILN_ZSTD_LIBRARY)
    message(FATAL_ERROR "Kiln's runtime needs zstd. Install it (libzstd-dev on Debian), or set "
                        "KILN_ZSTD_INCLUDE and KILN_ZSTD_LIBRARY, or do without compressed packs "
                        "with -DKILN_ZSTD=OFF.")
  endif()
  target_include_directories(kiln_runtime SYSTEM PRIVATE ${KILN_ZSTD_INCLUDE})
  target_link_libraries(kiln_runtime PRIVATE kiln::zstd)
  set_property(SOURCE src/pack/decompression.cpp APPEND PROPERTY COMPILE_DEFINITIONS KILN_ZSTD)
endif()
