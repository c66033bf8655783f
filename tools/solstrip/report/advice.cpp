#include "report/advice.hpp"

#include "io/process.hpp"
#include "report/columns.hpp"

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>

namespace solstrip {

namespace {

constexpr std::string_view starter =
    R"(# solstrip.toml says what code is. A profile says which tags a build leaves out; production strips editor, gizmos,
# introspection and icons. Everything here is optional: take the # from the lines that you want.

# Names that are never stripped by inference, such as functions that only a script calls.
# keep = ["game::pluginEntry"]

# Hook bases. A class that derives from one is a behaviour, and the virtual methods that it overrides are its hooks:
# 'solstrip analyze' lists them, and 'solstrip check' holds them to hooks.lock. Under a base, a line such as
# methods = ["on*"] narrows its hooks.
{}
# Code that you cannot mark with SOL_EDITOR_ONLY or SOL_ONLY(tag). In a name, * is any text. A table, even an empty
# one, also declares a new tag for your own profiles to strip.
# [tags.editor]
# symbols = ["game::Inspector", "game::*::drawGizmos"]   # qualified names, with all their overloads
# paths = ["src/editor/**"]                              # all that these files declare
# values = {{ "game::isEditing" = "false" }}               # what kept code gets in its place
)";

/// Such as "12 classes override onUpdate, onStart, onHit and 2 more".
std::string evidence(const LikelyBase& base) {
    constexpr std::size_t mostNamed = 3;
    const auto named = llvm::ArrayRef(base.methods).take_front(mostNamed);
    const std::size_t more = base.methods.size() - named.size();
    return fmt::format("{} {} {}{}", base.classes, base.classes == 1 ? "class overrides" : "classes override",
                       llvm::join(named, ", "), more == 0 ? "" : fmt::format(" and {} more", more));
}

/// With a space before it, and nothing for the current folder.
std::string argument(const fs::path& folder) {
    return resolve(folder) == resolve(".") ? "" : " " + shellWord(folder);
}

} // namespace

std::string formatLikelyBases(const std::vector<LikelyBase>& bases, Positions& positions) {
    if (bases.empty()) return {};
    std::string text = "Likely hook bases:\n";
    const std::size_t width = widest(bases, &LikelyBase::name);
    for (const LikelyBase& base : bases) {
        const Position position = positions(base.place);
        text += fmt::format("  {:{}}  {}{}\n", base.name, width, evidence(base),
                            position.file.empty() ? "" : fmt::format("  ({}:{})", position.file, position.line));
    }
    return text + "\n";
}

std::string formatNextSteps(const Progress& progress) {
    const std::string folder = argument(progress.folder);
    std::vector<std::string> steps;
    if (!progress.configured) steps.push_back(fmt::format("Run 'solstrip init{}' to write a solstrip.toml.", folder));
    if (progress.suggested) steps.emplace_back("Name your hook bases under [[hooks]] in solstrip.toml.");
    if (!progress.strips) {
        steps.push_back(fmt::format("List editor-only code under [tags.editor] in solstrip.toml, or mark it "
                                    "SOL_EDITOR_ONLY.\n     'solstrip strip{} --diff' then shows what goes.",
                                    folder));
    }
    if (!progress.wired) {
        steps.emplace_back("Add find_package(Solstrip REQUIRED) and solstrip_target(YOUR_PROGRAM) to CMakeLists.txt, "
                           "and\n     configure with -DSOLSTRIP_PROFILE=production. Without CMake, use 'solstrip "
                           "strip --out FOLDER'.");
    }
    std::string text = steps.empty() ? "" : "Next:\n";
    for (std::size_t index = 0; index < steps.size(); ++index)
        text += fmt::format("  {}. {}\n", index + 1, steps[index]);
    return text;
}

std::string starterConfig(const std::vector<LikelyBase>& bases) {
    std::string hooks = bases.empty() ? "# [[hooks]]\n# base = \"game::Behaviour\"\n" : "";
    for (const LikelyBase& base : bases)
        hooks += fmt::format("\n# [[hooks]]\n# base = \"{}\"   # {}\n", base.name, evidence(base));
    return fmt::format(starter, hooks);
}

} // namespace solstrip
