find_package(GIF REQUIRED)
find_package(PNG REQUIRED)
target_link_libraries(kiln_compiler PRIVATE GIF::GIF PNG::PNG)

kiln_optimise_always(preview)
