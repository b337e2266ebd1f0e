# One test runs copies of the real programs.
add_dependencies(incremental_tests kiln)
target_compile_definitions(incremental_tests PRIVATE KILN_PROGRAM_FOLDER="$<TARGET_FILE_DIR:kiln>")
