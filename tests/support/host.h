// What tests need of the machine that builds them, besides `run_kiln`. tests/cross/ has them for a
// test that runs in an emulator.
#pragma once

#include <string>

namespace kiln::test {

/// Returns its absolute path, which holds for the test and for `kiln` alike.
std::string make_temporary_folder();
void remove_temporary_folder(const std::string& path);

}  // namespace kiln::test
