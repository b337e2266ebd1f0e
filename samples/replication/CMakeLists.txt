# A server and a client that play the starter project over TCP on this machine.
foreach(end server client)
  add_executable(replication_${end} ${end}.cpp loopback.cpp)
  target_link_libraries(replication_${end} PRIVATE kiln::runtime)
  target_compile_options(replication_${end} PRIVATE -fno-exceptions -fno-rtti)
endforeach()

add_test(NAME samples_replication_plays
         COMMAND sh -ec "sh \"$0/run.sh\" \"$1\" > said.txt; diff \"$0/expected.txt\" said.txt"
                 ${CMAKE_CURRENT_SOURCE_DIR} $<TARGET_FILE_DIR:kiln>)
