# Compiler settings for Kiln's own targets. None of them reaches a game that links the runtime.

if(MSVC)
  message(FATAL_ERROR "Kiln needs GCC or Clang, with GCC's command line. On Windows, use MinGW.")
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  find_program(KILN_CCACHE ccache)
  if(KILN_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # The base folder lets one checkout reuse what another compiled.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1
        ${KILN_CCACHE})
  endif()
  find_program(KILN_MOLD mold)
  if(KILN_MOLD AND NOT CMAKE_CROSSCOMPILING)
    add_link_options(-fuse-ld=mold)
  endif()
else()
  # A game that builds Kiln within its own tree passes on its settings. These would break it.
  add_compile_options(-fno-fast-math)
  set(CMAKE_UNITY_BUILD OFF)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

# A fused multiply-add rounds differently, so contraction would give each CPU its own results.
add_compile_options(-ffp-contract=off -fno-math-errno)
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers)
if(KILN_WARNINGS_AS_ERRORS)
  add_compile_options(-Werror)
endif()

if(KILN_SANITIZE)
  # The runtime has no RTTI, which the vptr check needs.
  add_compile_options(-fsanitize=${KILN_SANITIZE} -fno-sanitize=vptr -fno-sanitize-recover=all
                      -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${KILN_SANITIZE})
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # Instrumentation makes GCC's flow analysis report faults that are not there.
    add_compile_options(-Wno-maybe-uninitialized -Wno-array-bounds -Wno-stringop-overflow)
  endif()
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # These give false alarms inside std::string, depending on what is inlined (GCC bug 105329).
  add_compile_options(-Wno-restrict -Wno-array-bounds -Wno-stringop-overflow -Wno-stringop-overread)
endif()
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # GCC spills AVX registers as if Windows aligned the stack for them (GCC bug 54412).
  add_compile_options(-Wa,-muse-unaligned-vector-move)
  # It checks formats against Microsoft's printf, though C++ gets MinGW's own.
  add_compile_options(-Wno-format)
endif()

# Sets `variable` to every .cpp file below the given folders.
function(kiln_sources variable)
  list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE found CONFIGURE_DEPENDS ${patterns})
  set(${variable} ${found} PARENT_SCOPE)
endfunction()

# A sanitized build is compiled quickly, not well, but for these files and folders, in which its
# tests would spend minutes.
function(kiln_optimise_always)
  if(KILN_SANITIZE)
    kiln_sources(files ${ARGN})
    set_property(SOURCE ${files} ${ARGN} APPEND PROPERTY COMPILE_OPTIONS -O1)
  endif()
endfunction()
