# Highway and xxHash are used as headers, so a game links only this library, and zstd if it is on.
function(kiln_find_header variable header library package)
  find_path(${variable} ${header})
  if(NOT EXISTS "${${variable}}/${header}")
    message(FATAL_ERROR "Kiln's runtime needs the headers of ${library}. Install them (${package} "
                        "on Debian), or set ${variable} to the folder that holds ${header}.")
  endif()
endfunction()
kiln_find_header(KILN_HIGHWAY_INCLUDE hwy/highway.h Highway libhwy-dev)
kiln_find_header(KILN_XXHASH_INCLUDE xxhash.h xxHash libxxhash-dev)
find_package(Threads REQUIRED)

kiln_sources(sources src)
add_library(kiln_runtime STATIC ${sources})
kiln_optimise_always(src/animation src/math src/pack/hash.cpp src/particles/kernels.cpp)
# The kernels are vectorised by hand. Left to itself, GCC packs their pointers into vectors too.
set_property(SOURCE src/particles/kernels.cpp APPEND PROPERTY COMPILE_OPTIONS
             -fno-tree-slp-vectorize)
add_library(kiln::runtime ALIAS kiln_runtime)
target_include_directories(kiln_runtime PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
                           PRIVATE src)
target_include_directories(kiln_runtime SYSTEM PRIVATE ${KILN_HIGHWAY_INCLUDE} ${KILN_XXHASH_INCLUDE})
target_compile_features(kiln_runtime PUBLIC cxx_std_20)
target_compile_options(kiln_runtime PRIVATE -fno-exceptions -fno-rtti)
# A game may link the runtime into a shared library. Its calls to itself stay direct even there.
set_property(TARGET kiln_runtime PROPERTY POSITION_INDEPENDENT_CODE ON)
target_compile_options(kiln_runtime PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
target_link_libraries(kiln_runtime PRIVATE Threads::Threads)

# The runtime with its inner headers, for the compiler and the tests.
add_library(kiln_runtime_internals INTERFACE)
target_include_directories(kiln_runtime_internals INTERFACE src)
target_link_libraries(kiln_runtime_internals INTERFACE kiln_runtime)

include(src/pack/libraries.cmake)
kiln_unite_targets()
