find_package(meshoptimizer REQUIRED)
pkg_check_modules(tinygltf REQUIRED IMPORTED_TARGET tinygltf)
pkg_check_modules(tinyobjloader REQUIRED IMPORTED_TARGET tinyobjloader)
target_link_libraries(kiln_compiler PRIVATE meshoptimizer::meshoptimizer PkgConfig::tinygltf
                      PkgConfig::tinyobjloader PkgConfig::utf8proc nlohmann_json::nlohmann_json)
# nlohmann's headers are slow to optimise, and few files need repair.
set_property(SOURCE bake/model/gltf_repairs.cpp PROPERTY COMPILE_OPTIONS -Og)

# Assimp and Draco run in a program of their own, which `kiln` looks for in its own folder.
pkg_check_modules(assimp REQUIRED IMPORTED_TARGET GLOBAL assimp)
pkg_check_modules(draco REQUIRED IMPORTED_TARGET GLOBAL draco)
kiln_sources(helper_sources bake/model/helper)
add_executable(kiln-import ${helper_sources} bake/model/triangulate.cpp
               source/system/confinement_posix.cpp
               ../runtime_loader/src/math/functions.cpp ../runtime_loader/src/math/transform.cpp)
target_include_directories(kiln-import PRIVATE . ../runtime_loader/include ../runtime_loader/src)
target_link_libraries(kiln-import PRIVATE PkgConfig::assimp PkgConfig::draco)
# A sanitizer reserves far more address space than the program's limit on memory allows.
target_compile_options(kiln-import PRIVATE -fno-sanitize=all)
target_link_options(kiln-import PRIVATE -fno-sanitize=all)
if(NOT KILN_SANITIZE MATCHES fuzzer)
  add_dependencies(kiln_compiler kiln-import)
endif()

string(REGEX MATCH "^([0-9]+)\\.([0-9]+)\\.([0-9]+)" assimp_version ${assimp_VERSION})
math(EXPR assimp_version "${CMAKE_MATCH_1} * 10000 + ${CMAKE_MATCH_2} * 100 + ${CMAKE_MATCH_3}")
set_property(SOURCE bake/model/assimp_import.cpp
             PROPERTY COMPILE_DEFINITIONS KILN_ASSIMP_VERSION=${assimp_version})
