# Refusals are tried on the real program, under a cap that no sanitizer's shadow memory fits in.
add_dependencies(limits_tests kiln)
string(COMPARE NOTEQUAL "${KILN_SANITIZE}" "" is_sanitized)
target_compile_definitions(limits_tests PRIVATE KILN_PROGRAM="$<TARGET_FILE:kiln>"
                           KILN_IS_SANITIZED=${is_sanitized})
