#include "catch.hpp"
#include "emit/depfile.hpp"

using namespace solstrip;

TEST_CASE("a prerequisite joins the first rule of a depfile") {
    Depfile depfile("a.o: my\\ game/a.cpp \\\n  it's.hpp\nit's.hpp:\n");
    CHECK(depfile.prerequisites() == std::vector<fs::path>{"my game/a.cpp", "it's.hpp"});
    depfile.add("#1 $tamp");
    CHECK(depfile.text() == "a.o: my\\ game/a.cpp \\\n  it's.hpp \\\n \\#1\\ $$tamp\nit's.hpp:\n");
    CHECK(depfile.prerequisites().back() == "#1 $tamp");
}
