#pragma once

#include "wired_project.hpp"

/// main.cpp and size.cpp. The game prints the size that each sees of a class with a stripped field, and two file names.
inline void writeGame(const WiredProject& project) {
    project.write("door.hpp", R"(#pragma once
#include <solstrip/annotations.hpp>
struct Door { SOL_ONLY(icons) int icon; int angle; };
inline const char* doorFile() { return __FILE__; }
int sizeElsewhere();
)");
    project.write("size.cpp", "#include \"door.hpp\"\nint sizeElsewhere() { return sizeof(Door); }\n");
    project.write("main.cpp", R"(#include "door.hpp"
#include <cstdio>
int main() { std::printf("%zu %d %s %s", sizeof(Door), sizeElsewhere(), doorFile(), __FILE__); }
)");
}

inline std::string fileNames(const WiredProject& project) {
    return (project.source() / "door.hpp").string() + " " + (project.source() / "main.cpp").string();
}
