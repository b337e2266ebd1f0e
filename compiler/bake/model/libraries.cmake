find_package(meshoptimizer REQUIRED)
pkg_check_modules(tinygltf REQUIRED IMPORTED_TARGET tinygltf)
pkg_check_modules(tinyobjloader REQUIRED IMPORTED_TARGET tinyobjloader)
target_link_libraries(kiln_compiler PRIVATE meshoptimizer::meshoptimizer PkgConfig::tinygltf
                                            PkgConfig::tinyobjloader PkgConfig::utf8proc)
