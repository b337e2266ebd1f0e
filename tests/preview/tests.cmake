find_package(GIF REQUIRED)
target_link_libraries(preview_tests PRIVATE GIF::GIF)
