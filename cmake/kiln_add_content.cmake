# kiln_add_content(<target> PROJECT <folder> [OUTPUT_DIRECTORY <folder>] [OPTIONS <flag>...])
#
# Adds a target, built by default, that bakes a Kiln project whenever one of its files is edited,
# added or removed. Packs go to OUTPUT_DIRECTORY, by default <target> in the current binary folder,
# which the target's KILN_OUTPUT_DIRECTORY property gives too. OPTIONS are passed to `kiln build`.
#
# The compiler is KILN_EXECUTABLE if that is set, else the target kiln::kiln unless the game is
# cross-compiled, else `kiln` on the path.
include_guard(GLOBAL)
cmake_policy(VERSION 3.25)

# Turns down a program that is for another machine, or whose libraries are missing.
function(kiln_require_runnable result program)
  execute_process(COMMAND "${program}" --version OUTPUT_VARIABLE version ERROR_QUIET)
  if(NOT version MATCHES "^kiln ")
    set(${result} FALSE PARENT_SCOPE)
  endif()
endfunction()

function(kiln_add_content target)
  cmake_parse_arguments(PARSE_ARGV 1 content "" "PROJECT;OUTPUT_DIRECTORY" "OPTIONS")
  if(NOT DEFINED content_PROJECT OR DEFINED content_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "usage: kiln_add_content(<target> PROJECT <folder> "
                        "[OUTPUT_DIRECTORY <folder>] [OPTIONS <flag>...])")
  endif()
  if(NOT DEFINED content_OUTPUT_DIRECTORY)
    set(content_OUTPUT_DIRECTORY "${target}")
  endif()
  cmake_path(ABSOLUTE_PATH content_PROJECT NORMALIZE)
  cmake_path(ABSOLUTE_PATH content_OUTPUT_DIRECTORY BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}"
             NORMALIZE)

  if(NOT KILN_EXECUTABLE AND TARGET kiln::kiln AND NOT CMAKE_CROSSCOMPILING)
    set(compiler kiln::kiln)
  else()
    find_program(KILN_EXECUTABLE kiln NO_CMAKE_FIND_ROOT_PATH VALIDATOR kiln_require_runnable)
    if(NOT KILN_EXECUTABLE)
      message(FATAL_ERROR "kiln_add_content needs a `kiln` that runs on this machine. Put one on "
                          "the PATH, or set KILN_EXECUTABLE to its path. A game that fetches Kiln "
                          "and is not cross-compiled can also build it: -DKILN_BUILD_COMPILER=ON.")
    endif()
    set(compiler "${KILN_EXECUTABLE}")
  endif()

  # Only kiln.yaml knows which packs there are, so the rule's output is a stamp.
  set(state "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.kiln")
  # The Makefile generators add each depfile to a list that never forgets, and so would bake for
  # ever once a file has been removed.
  set(old_prerequisites
      "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/compiler_depend.internal")
  add_custom_command(
    OUTPUT "${state}/stamp"
    COMMAND "${compiler}" build "${content_PROJECT}" -o "${content_OUTPUT_DIRECTORY}"
            --cache-dir "${state}/cache" --stamp "${state}/stamp" --depfile "${state}/stamp.d"
            ${content_OPTIONS}
    COMMAND "${CMAKE_COMMAND}" -E rm -f "${old_prerequisites}"
    DEPENDS "${compiler}"
    DEPFILE "${state}/stamp.d"
    COMMENT "Baking ${target}"
    VERBATIM)
  add_custom_target(${target} ALL DEPENDS "${state}/stamp")
  set_property(TARGET ${target} PROPERTY KILN_OUTPUT_DIRECTORY "${content_OUTPUT_DIRECTORY}")
endfunction()
