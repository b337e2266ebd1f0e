find_package(ZLIB REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET GLOBAL stb)
target_link_libraries(kiln_compiler PRIVATE PkgConfig::stb ZLIB::ZLIB)
