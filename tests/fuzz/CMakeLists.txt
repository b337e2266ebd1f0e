# The targets are plain functions. `fuzz_tests` replays inputs through them in every build, and
# `kiln_fuzz`, which only the `fuzz` preset can link, gives them to libFuzzer.
kiln_sources(sources targets)
add_library(kiln_fuzz_targets STATIC ${sources})
target_include_directories(kiln_fuzz_targets PUBLIC ..)
target_link_libraries(kiln_fuzz_targets PUBLIC kiln_compiler)
target_compile_definitions(kiln_fuzz_targets PRIVATE KILN_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(kiln_fuzz_targets PRIVATE -O0)

add_executable(fuzz_tests replay_test.cpp)
target_link_libraries(fuzz_tests PRIVATE kiln_fuzz_targets kiln_test_support)
add_dependencies(tests fuzz_tests)
add_test(NAME fuzz COMMAND fuzz_tests)

kiln_sources(sources driver)
add_executable(kiln_fuzz EXCLUDE_FROM_ALL ${sources})
target_link_libraries(kiln_fuzz PRIVATE kiln_fuzz_targets)

if(KILN_SANITIZE MATCHES fuzzer)
  target_link_options(kiln_fuzz PRIVATE -fsanitize=fuzzer)
  target_compile_options(kiln_fuzz PRIVATE -O0 -fno-sanitize=all)
  target_compile_options(kiln_fuzz_targets PRIVATE -O1 -fno-sanitize=undefined,fuzzer-no-link)

  # Instrumented code is slow to compile, so what no target reaches is left out.
  get_target_property(sources kiln_compiler SOURCES)
  list(FILTER sources EXCLUDE REGEX "compiler[/_](cli|edit|preview|snapshot|build[/_]pipeline)")
  set_property(TARGET kiln_compiler PROPERTY SOURCES ${sources})
  set(parts preview/png.cpp snapshot/snapshot.cpp)
  list(TRANSFORM parts PREPEND ${PROJECT_SOURCE_DIR}/compiler/)
  target_sources(kiln_compiler PRIVATE ${parts})
  target_sources(kiln_fuzz PRIVATE ../support/gltf.cpp)
  # So are the checks of each pointer, which tell little beyond ASan's where no pack is read in place.
  foreach(library kiln_front kiln_compiler)
    target_compile_options(${library} PRIVATE
                           -fno-sanitize=alignment,function,null,object-size,pointer-overflow)
  endforeach()
  target_compile_definitions(kiln_runtime PRIVATE "HWY_BROKEN_TARGETS=(HWY_SSE4|HWY_AVX3)")
  target_compile_options(kiln_runtime PRIVATE -Wno-unused-variable)
  foreach(library kiln_runtime kiln_front kiln_compiler)
    # The driver keeps an input for each place that UBSan reports, and goes on.
    target_compile_options(${library} PRIVATE -fsanitize-recover=undefined
                           -fsanitize-coverage-ignorelist=${CMAKE_CURRENT_SOURCE_DIR}/uncovered.txt)
  endforeach()
endif()

kiln_unite_targets()
