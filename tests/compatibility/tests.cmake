# Each folder of tests/frozen has a game, which is built as a user's would be.
file(GLOB frozen_sets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tests/frozen/[0-9]*)
foreach(frozen IN LISTS frozen_sets)
  cmake_path(GET frozen FILENAME number)
  kiln_sources(sources ${frozen}/game)
  add_executable(frozen_game_${number} ${sources})
  target_link_libraries(frozen_game_${number} PRIVATE kiln::runtime)
  target_compile_options(frozen_game_${number} PRIVATE -O0 -fno-exceptions -fno-rtti)
  add_dependencies(compatibility_tests frozen_game_${number})
  add_test(NAME compatibility_frozen_${number}
           COMMAND ${KILN_PYTHON} ${CMAKE_CURRENT_LIST_DIR}/frozen_test.py ${frozen}
                   $<TARGET_FILE:kiln> $<TARGET_FILE:frozen_game_${number}>)
endforeach()

# The first frozen project once its schema has grown. Writing the header also grows its lock.
set(frozen ${PROJECT_SOURCE_DIR}/tests/frozen/1/project)
set(grown ${CMAKE_CURRENT_BINARY_DIR}/grown)
add_custom_command(
  OUTPUT ${grown}/grown_types.h
  COMMAND ${CMAKE_COMMAND} -E copy_directory ${frozen} ${grown}/project
  COMMAND ${CMAKE_COMMAND} -E copy ${CMAKE_CURRENT_LIST_DIR}/grown_types.yaml
          ${grown}/project/types.yaml
  COMMAND kiln schema ${grown}/project --header ${grown}/grown_types.h --namespace grown
  COMMAND ${CMAKE_COMMAND} -E touch ${grown}/grown_types.h
  DEPENDS kiln ${CMAKE_CURRENT_LIST_DIR}/grown_types.yaml VERBATIM)
add_custom_target(grown_types DEPENDS ${grown}/grown_types.h)
add_dependencies(compatibility_tests grown_types)
target_include_directories(compatibility_tests PRIVATE ${grown})

# Every public header, among the macros of Xlib and Qt. tests/cross does so for windows.h.
set(public ${PROJECT_SOURCE_DIR}/runtime_loader/include)
file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${public} ${public}/*.h)
list(TRANSFORM headers REPLACE ".+" "#include <\\0>\n")
string(JOIN "" text
       "#if __has_include(<X11/Xlib.h>)\n#include <X11/Xlib.h>\n#endif\n"
       "#define emit\n#define slots\n#define signals public\n#define forever while (true)\n"
       "#define foreach(item, list) for (item : list)\n" ${headers}
       "#if __has_include(<X11/Xutil.h>)\n#include <X11/Xutil.h>\n#endif\n")
file(CONFIGURE OUTPUT among_macros.cpp CONTENT "${text}" @ONLY)
add_library(among_macros OBJECT ${CMAKE_CURRENT_BINARY_DIR}/among_macros.cpp)
target_link_libraries(among_macros PRIVATE kiln::runtime)
add_dependencies(compatibility_tests among_macros)
