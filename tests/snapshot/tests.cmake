# Each sample project has snapshots, which `./dev golden snapshot` rewrites.
file(GLOB projects CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/samples/*/kiln.yaml)
foreach(project IN LISTS projects)
  cmake_path(GET project PARENT_PATH folder)
  cmake_path(GET folder FILENAME name)
  add_test(NAME snapshot_of_${name}
           COMMAND sh -ec "exec \"$0\" snapshot \"$1\" --cache-dir \"$2\" \${KILN_UPDATE_GOLDEN:+--update}"
                   $<TARGET_FILE:kiln> ${folder} ${CMAKE_CURRENT_BINARY_DIR}/snapshot_caches/${name})
endforeach()
add_dependencies(snapshot_tests kiln)
