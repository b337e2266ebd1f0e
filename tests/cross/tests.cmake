# The host's part in `./dev cross`. The emulated part is in CMakeLists.txt.
add_executable(state_hashes ${CMAKE_CURRENT_LIST_DIR}/state_hashes.cpp)
add_executable(random_project ${CMAKE_CURRENT_LIST_DIR}/random_project_main.cpp
               particles/random_project.cpp)
# Never built here, but so the linter knows its flags.
add_library(emulated_support OBJECT EXCLUDE_FROM_ALL ${CMAKE_CURRENT_LIST_DIR}/host_programs.cpp
            ${CMAKE_CURRENT_LIST_DIR}/standard_files.cpp)
target_compile_definitions(emulated_support PRIVATE KILN_HOST_PROGRAMS="")
foreach(target state_hashes random_project emulated_support)
  target_include_directories(${target} PRIVATE .)
  target_compile_options(${target} PRIVATE -O0)
  target_link_libraries(${target} PRIVATE kiln_compiler)
endforeach()
