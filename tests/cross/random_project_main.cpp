// usage: random_project FOLDER
#include "particles/random_project.h"

int main(int count, char** arguments) {
  if (count != 2) {
    return 2;
  }
  kiln::test::write_random_project(arguments[1]);
}
