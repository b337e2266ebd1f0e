pkg_check_modules(freetype REQUIRED IMPORTED_TARGET freetype2)
target_link_libraries(kiln_compiler PRIVATE PkgConfig::freetype)
