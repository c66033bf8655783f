// Times solstrip on a generated project and on one of ten times its size.

#include "io/json.hpp"
#include "support/paths.hpp"
#include "support/scratch.hpp"
#include "timing.hpp"

#include <CLI/CLI.hpp>

namespace {

constexpr const char* engine = R"(#pragma once
#include <cstdio>
#include <map>
#include <memory>
#include <string>
#include <vector>
struct Gizmos { void label(const std::string& text) { std::puts(text.c_str()); } };
struct Behaviour {
    virtual ~Behaviour() = default;
    virtual void onStart() {}
    virtual void onUpdate(float) {}
    virtual void onDraw(Gizmos&) {}
};
inline Gizmos gizmos;
)";

constexpr const char* header = R"(#pragma once
#include "engine.hpp"
class Thing{0} : public Behaviour {{
public:
    void onUpdate(float dt) override;
    void onDraw(Gizmos& gizmos) override;
    int count() const {{ return static_cast<int>(parts_.size()); }}
private:
    struct Part {{ std::string name; float age = 0; }};
    std::vector<Part> parts_;
    std::map<int, std::string> notes_;
}};
)";

constexpr const char* source = R"(#include "thing{0}.hpp"
#include "thing{1}.hpp"
static std::string describe(int count) {{ return "thing {0} has " + std::to_string(count); }}
void Thing{0}::onUpdate(float dt) {{
    for (Part& part : parts_) part.age += dt;
    if (count() <= Thing{1}().count()) parts_.push_back({{notes_[count()], 0}});
    gizmos.label(describe(count()));
}}
void Thing{0}::onDraw(Gizmos& gizmos) {{ gizmos.label(describe(count())); }}
)";

void generate(const support::Scratch& project, unsigned sources) {
    constexpr const char* hooks = "[[hooks]]\nbase = 'Behaviour'\n";
    project.write("hooks.toml", hooks);
    project.write("strip.toml", fmt::format("{}[tags.gizmos]\nsymbols = ['Gizmos']\n", hooks));
    project.write("engine.hpp", engine);
    solstrip::Json commands;
    for (unsigned index = 0; index < sources; ++index) {
        project.write(fmt::format("thing{}.hpp", index), fmt::format(header, index));
        const std::string file =
            project.write(fmt::format("thing{}.cpp", index), fmt::format(source, index, index / 2));
        commands.push_back({{"directory", project.path()},
                            {"file", file},
                            {"arguments", {support::compiler(), "-std=c++20", "-c", file}}});
    }
    project.write("build/compile_commands.json", commands.dump());
}

void measure(unsigned sources) {
    const support::Scratch small;
    const support::Scratch large;
    generate(small, sources);
    generate(large, 10 * sources);
    const auto row = [&](const char* work, const Words& words, const char* config) {
        std::vector<double> times;
        fmt::print("{:28}", work);
        for (const support::Scratch* project : {&small, &large}) {
            Words command{support::solstripBinary(), words.front(), project->path(), "--config", *project / config};
            if (words.size() > 1) command.insert(command.end(), {words[1], *project / "build/mirror"});
            std::uint64_t megabytes = 0;
            times.push_back(secondsOf([&] { megabytes = run(command); }));
            fmt::print(" {:8.3f} s {:5} MB", times.back(), megabytes);
        }
        fmt::print(" {:6.1f}x the time\n", times.back() / times.front());
    };
    fmt::print("{:28} {:11} sources {:11} sources\n", "", sources, 10 * sources);
    row("cold analyze", {"analyze"}, "hooks.toml");
    row("cold strip", {"strip", "--out"}, "strip.toml");
    row("analyze, nothing changed", {"analyze"}, "hooks.toml");
}

} // namespace

int main(int argc, char** argv) try {
    unsigned sources = 200;
    CLI::App app("Times solstrip at two sizes. The variable SOLSTRIP chooses the binary.");
    app.add_option("--sources", sources, "Of the smaller project")->check(CLI::PositiveNumber)->capture_default_str();
    CLI11_PARSE(app, argc, argv);
    measure(sources);
} catch (const std::exception& error) {
    fmt::print(stderr, "growth: {}\n", error.what());
    return 2;
}
