# Each folder of tests is one doctest program, NAME_tests.
find_package(doctest REQUIRED)

kiln_sources(support_sources support)
add_library(kiln_test_support STATIC ${support_sources})
target_include_directories(kiln_test_support PUBLIC .)
target_link_libraries(kiln_test_support PUBLIC kiln_compiler doctest::doctest)
target_compile_definitions(kiln_test_support PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS
                           PRIVATE KILN_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# Tests spend their time in the code under test, so their own is compiled quickly, not well.
target_compile_options(kiln_test_support PUBLIC -O0)

add_custom_target(tests)
file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
list(REMOVE_ITEM folders CMakeLists.txt bench cross frozen fuzz golden support)
foreach(folder IN LISTS folders)
  kiln_sources(sources ${folder})
  if(sources)
    add_executable(${folder}_tests ${sources})
    target_link_libraries(${folder}_tests PRIVATE kiln_test_support)
    add_dependencies(tests ${folder}_tests)
    add_test(NAME ${folder} COMMAND ${folder}_tests)
  endif()
endforeach()

# A commit hook runs the real program.
add_dependencies(edit_tests kiln)
target_compile_definitions(edit_tests PRIVATE KILN_PROGRAM_FOLDER="$<TARGET_FILE_DIR:kiln>")
# Debian's Python modules are for its own interpreter, which may not be the first on the path.
find_program(KILN_PYTHON python3 HINTS /usr/bin REQUIRED)
add_test(NAME emit_outside_tools
         COMMAND ${KILN_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/emit/outside_tools_test.py
                 $<TARGET_FILE:kiln> ${CMAKE_CXX_COMPILER})
add_dependencies(emit_tests kiln)

if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/bench/CMakeLists.txt)
  add_subdirectory(bench)
endif()

add_subdirectory(fuzz)

# The tests of models compress their own files.
find_package(meshoptimizer REQUIRED)
target_link_libraries(model_tests PRIVATE meshoptimizer::meshoptimizer PkgConfig::draco)

# A second opinion on Kiln's reading of YAML.
find_package(yaml-cpp REQUIRED)
target_link_libraries(source_tests PRIVATE yaml-cpp)

# Decodes the ASTC that Kiln bakes.
find_package(astcenc REQUIRED)
target_link_libraries(texture_tests PRIVATE astcenc::astcenc)

# A folder that needs more says so itself.
file(GLOB additions CONFIGURE_DEPENDS */tests.cmake)
foreach(file IN LISTS additions)
  include(${file})
endforeach()

kiln_unite_targets()
