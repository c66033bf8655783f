#include "catch.hpp"
#include "runner/project.hpp"
#include "support/paths.hpp"

#include <fmt/format.h>

#include <random>

namespace {

using support::Words;

constexpr std::string_view common = R"(//--- include/common.hpp
#pragma once
#include <solstrip/annotations.hpp>
SOL_EDITOR_ONLY void gone();
void pick(...);
void take(int);
struct Box;
namespace game {}
namespace tools { SOL_EDITOR_ONLY void pick(int); }
//--- include/toggle.inc
#ifdef M0
#undef M0
#else
#define M0 1
#endif
)";

support::Outcome strip(const conformance::Project& project, const Words& options) {
    Words command{support::solstripBinary(), "strip", "--diff", "--no-cache", "-p", "build"};
    command.insert(command.end(), options.begin(), options.end());
    return support::run(command, project.root);
}

/// Returns the statistics of the batches.
std::string compareWithSeparateParses(const std::string& files) {
    INFO(files);
    const support::Scratch scratch;
    const auto project =
        layOut(conformance::Case::parse(std::string(common) + files), scratch.path(), support::markersFolder());
    const support::Outcome together = strip(project, {"--stats"});
    const support::Outcome apart = strip(project, {"--no-batch"});
    REQUIRE_THAT(apart.said(), !containsText("[parse]"));
    CHECK(together.out == apart.out);
    CHECK(together.status == apart.status);
    return together.err;
}

/// Headers and sources whose edits show which macros and using-directives were in force at each place.
class Tangle {
public:
    explicit Tangle(unsigned seed) : random_(seed) {}

    std::string files() {
        std::string text;
        for (unsigned index = 0; index < headers; ++index) {
            text += fmt::format("//--- include/h{}.hpp\n", index);
            const std::string body = lines(index);
            text += below(2) == 0 ? "#pragma once\n" + body
                                  : fmt::format("#ifndef H{0}\n#define H{0}\n{1}#endif\n", index, body);
        }
        for (unsigned index = 0; index < sources; ++index)
            text += fmt::format("//--- s{}.cpp\n{}", index, lines(headers));
        return text;
    }

private:
    static constexpr unsigned headers = 5;
    static constexpr unsigned sources = 5;

    unsigned below(unsigned limit) { return random_() % limit; }

    std::string lines(unsigned includable) {
        std::string text = "#include \"common.hpp\"\n";
        for (unsigned count = 1 + below(2 + includable); count > 0; --count) text += line(includable);
        return text;
    }

    std::string line(unsigned includable) {
        constexpr std::array forms{
            "#undef M{0}\n#define M{0} {1}\n",
            "#undef M{0}\n",
            "#ifndef M{0}\n#define M{0} {1}\n#endif\n",
            "#if M{0}\nstatic inline void f{2}() {{ gone(); }}\n#endif\n",
            "#ifndef M{0}\nstatic inline void f{2}() {{ gone(); }}\n#endif\n",
            "#pragma push_macro(\"M{0}\")\n#undef M{0}\n#pragma pop_macro(\"M{0}\")\n",
            "using namespace tools;\n",
            "namespace game {{ using namespace tools; }}\n",
            "using tools::pick;\n",
            "namespace game {{ SOL_EDITOR_ONLY void take(long); }}\n",
            "namespace game {{ static inline void f{2}() {{ take(1); }} }}\n",
            "static inline void f{2}() {{ take(1L); }}\n",
            "namespace game {{ struct SOL_EDITOR_ONLY Box; }}\n",
            "namespace game {{ static inline void f{2}(Box*) {{}} }}\n",
            "#ifdef H{0}\nstatic inline void f{2}() {{ gone(); }}\n#endif\n",
            "#include \"toggle.inc\"\n",
            "using namespace game;\n",
            "SOL_EDITOR_ONLY void pick(char);\n",
            "static inline void f{2}() {{ ::pick('a'); }}\n",
            "namespace game {{ static inline void f{2}() {{ pick(1); }} }}\n",
            "static inline void f{2}() {{ pick(1); }}\n",
            "#ifndef __GNUC__\n#define M{0} 1\n#endif\n",
        };
        if (includable > 0 && below(5) < 2) return fmt::format("#include \"h{}.hpp\"\n", below(includable));
        const char* form = forms.at(below(forms.size()));
        const unsigned macro = below(2);
        return fmt::format(fmt::runtime(form), macro, below(2), ++functions_);
    }

    std::mt19937 random_;
    unsigned functions_ = 0;
};

} // namespace

TEST_CASE("a batch gives what separate parses give, however macros and using-directives are tangled") {
    const unsigned seed = GENERATE(range(0U, 40U));
    CAPTURE(seed);
    compareWithSeparateParses(Tangle(seed).files());
}

TEST_CASE("a header's macros and using-directives reach only the sources that include it, so all share one parse") {
    const std::string statistics = compareWithSeparateParses(R"(//--- include/loud.hpp
#pragma once
#include "common.hpp"
#define LOUD 1
#pragma push_macro("LOUD")
#undef LOUD
#pragma pop_macro("LOUD")
#ifdef __clang__
#define VENDOR 1
#endif
using namespace tools;
//--- a.cpp
#include "loud.hpp"
void a() { pick(LOUD); }
//--- b.cpp
#include "common.hpp"
#ifndef VENDOR
void b() { const int LOUD = 0; pick(LOUD); }
#endif
//--- c.cpp
#include "loud.hpp"
void c() { pick(LOUD); }
)");
    CHECK_THAT(statistics, containsText("parsed a.cpp and 2 more") && !containsText("but not"));
}

TEST_CASE("classes that each befriend a function of one name share a parse, in whatever order they are included") {
    const std::string statistics = compareWithSeparateParses(R"(//--- include/door.hpp
#pragma once
#include "common.hpp"
struct Door { friend int kind(Door*); int own() { gone(); return kind(this); } };
//--- include/gate.hpp
#pragma once
struct Gate { friend int kind(Gate*); int own() { return kind(this); } };
//--- a.cpp
#include "door.hpp"
#include "gate.hpp"
int kind(Door*) { return 1; }
//--- b.cpp
#include "gate.hpp"
#include "door.hpp"
int kind(Gate*) { return 2; }
)");
    CHECK_THAT(statistics, containsText("parsed a.cpp and 1 more") && !containsText("but not"));
}
