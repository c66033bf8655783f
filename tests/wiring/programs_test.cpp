#include "catch.hpp"
#include "support/paths.hpp"
#include "wired_project.hpp"

TEST_CASE("two programs' classes of one name stay apart when a batch defers one") {
    const WiredProject project("add_executable(a a.cpp)\nadd_executable(b b.cpp)");
    project.write("solstrip.toml", "[[hooks]]\nbase = 'Base'\n[tags.icons]\nsymbols = ['Base::icon']\n");
    project.write("base.hpp", R"(#pragma once
#ifdef LOUD
#endif
struct Base { virtual void run() {} int icon; };
template <class T> struct Id { static bool dummy; virtual ~Id() {} };
template <class T> bool Id<T>::dummy = false;
struct Factory { template <class T> T* make() { new Id<T>; return Id<T>::dummy ? nullptr : new T; } };
)");
    const std::string main = "\nint main() { Factory().make<Door>(); }\n";
    project.write("a.cpp", "#include \"base.hpp\"\nstruct Door : Base {};" + main);
    project.write("b.cpp",
                  "#define LOUD\n#include \"base.hpp\"\nstruct Door : Base { void run() { ++n; } int n; };" + main);
    project.configure();
    const auto done =
        support::run({support::solstripBinary(), "analyze", project.source(), "-p", project.binary(), "--stats"});
    CHECK_THAT(done.err, containsText("but not b.cpp"));
    CHECK_THAT(done.out, containsText("2 behaviours with 1 hook,"));
}
