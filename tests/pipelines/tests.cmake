# These tests run the real program under the real tools.
find_program(KILN_NGINX nginx HINTS /usr/sbin REQUIRED)
add_dependencies(pipelines_tests kiln)
target_compile_definitions(pipelines_tests PRIVATE KILN_PROGRAM="$<TARGET_FILE:kiln>"
                           KILN_NGINX="${KILN_NGINX}" KILN_CMAKE="${CMAKE_COMMAND}")
set_property(TEST pipelines PROPERTY TIMEOUT 600)
