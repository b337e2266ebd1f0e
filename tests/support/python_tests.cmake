# Makes a test FOLDER_NAME of each NAME_test.py in a folder of tests/, and the target FOLDER_tests.
# They install Kiln, so a build that installs nothing has none of them.
function(kiln_add_python_tests folder)
  if(NOT KILN_INSTALL OR KILN_SANITIZE)
    return()
  endif()
  add_custom_target(${folder}_tests)
  add_dependencies(${folder}_tests installable)
  add_dependencies(tests ${folder}_tests)
  cmake_path(GET CMAKE_COMMAND PARENT_PATH tools)
  file(GLOB scripts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tests/${folder}/*_test.py)
  foreach(script IN LISTS scripts)
    string(REGEX REPLACE ".*/(.*)_test.py" "${folder}_\\1" name ${script})
    add_test(NAME ${name} COMMAND ${KILN_PYTHON} -B ${script})
    set_property(TEST ${name} PROPERTY ENVIRONMENT_MODIFICATION
                 PYTHONPATH=set:${CMAKE_CURRENT_FUNCTION_LIST_DIR} PATH=path_list_prepend:${tools}
                 KILN_BUILD_FOLDER=set:${PROJECT_BINARY_DIR} CXX=set:${CMAKE_CXX_COMPILER})
  endforeach()
endfunction()
