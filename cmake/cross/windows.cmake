# Windows on x86-64, with Debian's MinGW-w64. Programs run under Wine.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
# MinGW's own linker takes several seconds for each test program.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static -fuse-ld=lld -B/usr/lib/llvm-16/bin")
set(CMAKE_CROSSCOMPILING_EMULATOR wine)
include(${CMAKE_CURRENT_LIST_DIR}/portable_headers.cmake)
