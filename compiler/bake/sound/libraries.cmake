pkg_check_modules(sndfile REQUIRED IMPORTED_TARGET GLOBAL sndfile)
target_link_libraries(kiln_compiler PRIVATE PkgConfig::sndfile)
