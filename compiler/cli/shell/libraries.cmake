# The manual page and the completions are written from the commands' own declarations. Only a
# program that runs on this machine can do that.
if(KILN_INSTALL AND NOT CMAKE_CROSSCOMPILING)
  kiln_sources(describe_sources cli/shell)
  add_executable(kiln_describe ${describe_sources})
  target_link_libraries(kiln_describe PRIVATE kiln_compiler)
  target_compile_options(kiln_describe PRIVATE -O0)

  set(shell_files kiln.1 kiln.bash _kiln kiln.fish)
  list(TRANSFORM shell_files PREPEND ${PROJECT_BINARY_DIR}/shell/)
  add_custom_command(OUTPUT ${shell_files} COMMAND kiln_describe ${PROJECT_BINARY_DIR}/shell
                     DEPENDS kiln_describe VERBATIM)
  add_custom_target(kiln_shell_files ALL DEPENDS ${shell_files})
endif()
