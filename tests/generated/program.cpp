#include "program.hpp"

#include "expander.hpp"

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>

namespace generated {
namespace {

/// Indents by braces, for whoever has to read a saved program.
std::string indent(llvm::StringRef text) {
    std::string out;
    std::size_t depth = 0;
    for (llvm::StringRef line : llvm::split(text, '\n')) {
        line = line.trim();
        if (line.empty()) continue;
        out += std::string(4 * (line.starts_with("}") ? depth - 1 : depth), ' ') + line.str() + '\n';
        depth = depth + line.count('{') - line.count('}');
    }
    return out;
}

Kind kindOf(std::uint64_t seed) {
    if (seed % 10 == 9) return Kind::leaking;
    return seed % 10 == 8 ? Kind::hazardous : Kind::strippable;
}

std::string_view expectation(Kind kind) {
    if (kind == Kind::leaking) return "refuses";
    return kind == Kind::hazardous ? "either" : "strips";
}

std::string caseText(const Expander& expander, std::uint64_t seed) {
    std::string text = fmt::format("// about: generated from seed {}\n// expect: {}\n{}", seed,
                                   expectation(kindOf(seed)), indent(expander.places().at("directives")));
    for (const auto& [place, content] : expander.places())
        if (llvm::StringRef(place).contains('.')) text += fmt::format("//--- {}\n{}", place, indent(content));
    return text;
}

} // namespace

Program generate(const Grammar& grammar, std::uint64_t seed) {
    Expander expander(seed);
    const auto addOneOf = [&](const std::vector<std::string>& files) {
        expander.settle();
        expander.apply(files[expander.below(files.size())]);
        expander.apply(grammar.scene);
    };
    const Kind kind = kindOf(seed);
    for (const std::string& rules : grammar.core) expander.apply(rules);
    // Small programs show a fault plainly; large ones make features meet.
    for (std::size_t left = 1 + expander.below(5); left > 0; --left) addOneOf(grammar.features);
    if (kind == Kind::hazardous) addOneOf(grammar.hazards);
    if (kind == Kind::leaking) expander.apply("$>main($leak // error: leak)");
    expander.apply(grammar.finish);
    return {kind, caseText(expander, seed)};
}

} // namespace generated
