include(support/python_tests.cmake)
kiln_add_python_tests(packaging)
