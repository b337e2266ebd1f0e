# A game whose runtime lacks zstd: its own copy of the one file that differs is linked first.
add_executable(mount_without_zstd ${CMAKE_CURRENT_LIST_DIR}/mount_without_zstd.cc
               ${PROJECT_SOURCE_DIR}/runtime_loader/src/pack/decompression.cpp)
target_link_libraries(mount_without_zstd PRIVATE kiln_runtime_internals)
add_dependencies(pack_tests mount_without_zstd)
target_compile_definitions(pack_tests
                           PRIVATE KILN_MOUNT_WITHOUT_ZSTD="$<TARGET_FILE:mount_without_zstd>")
