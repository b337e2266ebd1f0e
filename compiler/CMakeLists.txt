find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
pkg_check_modules(libyaml REQUIRED IMPORTED_TARGET yaml-0.1)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

# What reads schemas. It includes no generated header, so that it can generate them.
kiln_sources(front_sources diagnostics source types)
list(FILTER front_sources EXCLUDE REGEX "/generate_main.cpp$")
add_library(kiln_front STATIC ${front_sources})
target_include_directories(kiln_front PUBLIC . ../runtime_loader/include ../runtime_loader/src)
target_link_libraries(kiln_front PUBLIC fmt::fmt
                      PRIVATE PkgConfig::libyaml PkgConfig::utf8proc nlohmann_json::nlohmann_json)

# The runtime needs generated code, so the generator takes just the files of it that do not.
add_executable(kiln_generate EXCLUDE_FROM_ALL types/emit/generate_main.cpp
               ../runtime_loader/src/memory/system_allocator.cpp
               ../runtime_loader/src/pack/record_writer.cpp)
target_link_libraries(kiln_generate PRIVATE kiln_front)

kiln_sources(sources check bake rules build edit inspect preview snapshot unity cli)
list(FILTER sources EXCLUDE REGEX "/cli/main.cpp$|/cli/shell/|/bake/model/helper/")

add_library(kiln_compiler STATIC ${sources})
target_link_libraries(kiln_compiler PUBLIC kiln_front kiln_runtime_internals PRIVATE Threads::Threads)

find_package(CLI11 REQUIRED)
target_link_libraries(kiln_compiler PRIVATE CLI11::CLI11)
# The argument parser is slow to optimise, and takes no time to run.
set_property(SOURCE cli/command_line.cpp PROPERTY COMPILE_OPTIONS -Og)

include(../cmake/embed.cmake)
kiln_embed(kiln_compiler schema_files schema)
kiln_embed(kiln_compiler diagnostic_pages docs/diagnostics)
kiln_embed(kiln_compiler starter_files samples/starter)

add_executable(kiln cli/main.cpp)
target_link_libraries(kiln PRIVATE kiln_compiler)
add_executable(kiln::kiln ALIAS kiln)

kiln_optimise_always(bake/font bake/model bake/texture)

# A folder that needs libraries of its own names them.
file(GLOB_RECURSE folder_libraries CONFIGURE_DEPENDS libraries.cmake)
foreach(file IN LISTS folder_libraries)
  include(${file})
endforeach()

kiln_unite_targets()
