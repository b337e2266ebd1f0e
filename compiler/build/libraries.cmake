pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
target_link_libraries(kiln_compiler PRIVATE PkgConfig::zstd)
kiln_optimise_always(build/pack_folder.cpp)
