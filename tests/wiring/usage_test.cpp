#include "catch.hpp"
#include "support/paths.hpp"
#include "wired_project.hpp"

namespace {

/// Why the configure fails.
std::string refusal(const std::string& commands, const std::string& profile = "production") {
    const WiredProject project("add_executable(game main.cpp)\n" + commands);
    project.write("main.cpp", "int main() {}\n");
    const support::Outcome outcome = project.tryConfigure({"-DSOLSTRIP_PROFILE=" + profile});
    CHECK(outcome.status != 0);
    return support::unwrapped(outcome.err);
}

} // namespace

TEST_CASE("there is no default profile") {
    CHECK_THAT(refusal("solstrip_target(game)", ""),
               containsText("is not set") && containsText("debug, editor, production"));
    CHECK_THAT(refusal("solstrip_target(game)", "prodcution"), containsText("'prodcution', which is no profile"));
}

TEST_CASE("solstrip_target refuses what it cannot strip") {
    CHECK_THAT(refusal("solstrip_target(gaem)"), containsText("there is no target 'gaem'"));
    CHECK_THAT(refusal("solstrip_target(game CONFIG lost.toml)"), containsText("lost.toml, does not exist"));
    CHECK_THAT(refusal("solstrip_target(game REGISTRY Registry)"), containsText("Usage: solstrip_target("));
    CHECK_THAT(refusal("add_library(part STATIC main.cpp)\nsolstrip_target(part)"), containsText("Name the program"));
    CHECK_THAT(refusal("add_library(part SHARED main.cpp)\nsolstrip_target(part)\ntarget_link_libraries(game part)"),
               containsText("'game' is not stripped, but links 'part'"));
}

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
