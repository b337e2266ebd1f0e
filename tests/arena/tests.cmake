# These tests run the real programs, on a display of their own.
find_program(KILN_XVFB Xvfb REQUIRED)
add_dependencies(arena_tests arena kiln)
target_compile_definitions(arena_tests PRIVATE KILN_ARENA="$<TARGET_FILE:arena>"
                           KILN_PROGRAM="$<TARGET_FILE:kiln>" KILN_XVFB="${KILN_XVFB}")
set_property(TEST arena PROPERTY TIMEOUT 600)
