# The runtime's tests, for a platform that runs in an emulator. The compiler is not built for it:
# they bake their content with the host's `kiln`, which is in KILN_HOST_PROGRAMS.
set(tests ${PROJECT_SOURCE_DIR}/tests)
set(compiler ${PROJECT_SOURCE_DIR}/compiler)

set(folders actor_kinds actors animation director math memory model_actors mounting pack particles
    prefabs replication scene scenes sequence world)
set(left_out
    # These call into the compiler.
    pack/compression_test pack/damage_test pack/output_folder_test pack/patch_test pack/server_test
    particles/random_project particles/schema_test support/host
    # These would try nothing but the host's `kiln`.
    director/rules_test particles/warnings_test world/simulate_scenes_test world/simulate_test)

function(emulated_sources variable folder)
  kiln_sources(found ${tests}/${folder})
  list(JOIN left_out "|" names)
  list(FILTER found EXCLUDE REGEX "/tests/(${names})\\.cpp$")
  set(${variable} ${found} PARENT_SCOPE)
endfunction()

add_library(emulated INTERFACE)
target_include_directories(emulated INTERFACE ${tests} ${compiler})
target_include_directories(emulated SYSTEM INTERFACE ${KILN_PORTABLE_HEADERS})
target_compile_definitions(emulated INTERFACE DOCTEST_CONFIG_SUPER_FAST_ASSERTS FMT_HEADER_ONLY)
# An unoptimised test has more sections than a plain Windows object can hold.
target_compile_options(emulated INTERFACE -O0 $<$<PLATFORM_ID:Windows>:-Wa,-mbig-obj>)
target_link_libraries(emulated INTERFACE kiln_runtime_internals)

emulated_sources(sources support)
add_library(kiln_test_support STATIC ${sources} host_programs.cpp standard_files.cpp
            ${compiler}/source/path.cpp)
target_link_libraries(kiln_test_support PUBLIC emulated)
target_compile_definitions(kiln_test_support PRIVATE KILN_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                           KILN_HOST_PROGRAMS="${KILN_HOST_PROGRAMS}")

foreach(folder IN LISTS folders)
  emulated_sources(sources ${folder})
  add_executable(${folder}_tests ${sources})
  target_link_libraries(${folder}_tests PRIVATE kiln_test_support)
  add_test(NAME ${folder} COMMAND ${folder}_tests)
endforeach()

if(NOT KILN_ZSTD)
  target_compile_definitions(mounting_tests PRIVATE KILN_WITHOUT_ZSTD)
endif()

add_subdirectory(${PROJECT_SOURCE_DIR}/samples/scenes scenes)
target_link_libraries(scenes_tests PRIVATE scenes_game)

file(GLOB frozen_sets CONFIGURE_DEPENDS ${tests}/frozen/[0-9]*)
foreach(frozen IN LISTS frozen_sets)
  cmake_path(GET frozen FILENAME number)
  kiln_sources(sources ${frozen}/game)
  add_executable(frozen_game_${number} ${sources})
  target_link_libraries(frozen_game_${number} PRIVATE kiln::runtime)
  target_compile_options(frozen_game_${number} PRIVATE -O0 -fno-exceptions -fno-rtti)
  add_test(NAME frozen_${number}_play COMMAND frozen_game_${number} play ${frozen}/packs/game.kpak)
  add_test(NAME frozen_${number}_stored COMMAND frozen_game_${number} stored ${frozen})
endforeach()

file(GLOB simulation CONFIGURE_DEPENDS ${compiler}/inspect/simulation*.cpp)
list(FILTER simulation EXCLUDE REGEX "_report\\.cpp$")
add_executable(state_hashes state_hashes.cpp ${simulation})
target_link_libraries(state_hashes PRIVATE emulated)

if(WIN32)
  # Every public header, after <windows.h>. GCC's library turns its `min` and `max` off, and others'
  # do not, so they are put back.
  set(public ${PROJECT_SOURCE_DIR}/runtime_loader/include)
  file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${public} ${public}/*.h)
  list(TRANSFORM headers REPLACE ".+" "#include <\\0>\n")
  string(JOIN "" text "#include <bits/stdc++.h>\n#include <windows.h>\n"
         "#define min(a, b) (a < b ? a : b)\n#define max(a, b) (a > b ? a : b)\n" ${headers})
  file(CONFIGURE OUTPUT after_windows_h.cpp CONTENT "${text}" @ONLY)
  add_library(after_windows_h OBJECT ${CMAKE_CURRENT_BINARY_DIR}/after_windows_h.cpp)
  target_link_libraries(after_windows_h PRIVATE kiln::runtime)
endif()

kiln_unite_targets()
