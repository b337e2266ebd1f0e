find_package(ZLIB REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET GLOBAL stb)
target_link_libraries(kiln_compiler PRIVATE PkgConfig::stb ZLIB::ZLIB)

find_package(astcenc REQUIRED)
target_link_libraries(kiln_compiler PRIVATE astcenc::astcenc)
