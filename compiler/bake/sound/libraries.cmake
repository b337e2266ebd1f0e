pkg_check_modules(sndfile REQUIRED IMPORTED_TARGET sndfile)
pkg_check_modules(ogg REQUIRED IMPORTED_TARGET ogg)
target_link_libraries(kiln_compiler PRIVATE PkgConfig::sndfile PkgConfig::ogg)
