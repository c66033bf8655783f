#include "case.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>

namespace conformance {

Case Case::parse(std::string_view text) {
    const llvm::Regex directive("^// ([a-z]+): *(.*)$");
    Case parsed;
    for (llvm::StringRef rest = text, line; !rest.empty();) {
        std::tie(line, rest) = rest.split('\n');
        llvm::SmallVector<llvm::StringRef> found;
        if (line.consume_front("//--- "))
            parsed.files.push_back({line.str(), ""});
        else if (!parsed.files.empty())
            parsed.files.back().text += line.str() + '\n';
        else if (directive.match(line, &found))
            parsed.directives.emplace(found[1], found[2]);
    }
    // A file may end without a line break on purpose.
    if (!parsed.files.empty() && parsed.files.back().text.ends_with('\n') && !text.ends_with('\n'))
        parsed.files.back().text.pop_back();
    return parsed;
}

Words Case::all(const std::string& directive) const {
    Words values;
    for (const auto& [name, value] : directives)
        if (name == directive) values.push_back(value);
    return values;
}

std::string Case::one(const std::string& directive, const std::string& otherwise) const {
    const Words values = all(directive);
    return values.empty() ? otherwise : values.front();
}

std::set<Mark> Case::marks(const std::string& severity) const {
    const llvm::Regex mark("// " + severity + ": ([a-z-]+)");
    std::set<Mark> marks;
    for (const File& file : files) {
        int number = 0;
        for (const llvm::StringRef line : llvm::split(file.text, '\n')) {
            ++number;
            llvm::SmallVector<llvm::StringRef> found;
            if (mark.match(line, &found)) marks.emplace(file.name, number, found[1]);
        }
    }
    return marks;
}

HookTable Case::hooks() const {
    HookTable table;
    for (const std::string& line : all("hooks")) {
        const auto [behaviour, names] = llvm::StringRef(line).split('=');
        const Words hooks = support::splitCommand(names);
        table[behaviour.trim().str()] = {hooks.begin(), hooks.end()};
    }
    return table;
}

} // namespace conformance
